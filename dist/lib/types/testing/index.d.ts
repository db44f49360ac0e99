export { makeTestHost, type TestHost, type TestHostOptions, type ToolCallAnswer } from "./host.js";
export { type MockFile, type MockResult, mockDiscovery, mockProcessRunner } from "./mocks.js";
