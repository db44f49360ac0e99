import { resolve } from "node:path"
import { runExtension } from "zot-cluade-hooks"
import { policyDiscovery } from "./policyDiscovery.js"

// zot starts an extension in its own directory, so the default is the policy/ that ships with it.
runExtension(policyDiscovery(resolve(process.env.HOOKS_POLICY_DIR || "policy")), { name: "policy-directory" })
