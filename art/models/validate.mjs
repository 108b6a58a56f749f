// Runs Khronos's glTF validator on every model, and fails on any error or warning.
import { readdirSync, readFileSync } from "node:fs";
import { validateBytes } from "gltf-validator";

const folder = new URL("../../models/", import.meta.url);
const names = readdirSync(folder).filter((name) => name.endsWith(".glb"));
// panda3d-gltf needs a skinned mesh and its joints under one parent, which the validator warns of.
const options = { ignoredIssues: ["NODE_SKINNED_MESH_NON_ROOT"] };
let faults = 0;
for (const name of names) {
  const { issues } = await validateBytes(new Uint8Array(readFileSync(new URL(name, folder))), options);
  for (const { code, message, pointer } of issues.messages.filter(({ severity }) => severity <= 1)) {
    console.error(`${name} ${pointer}: ${code}: ${message}`);
    faults += 1;
  }
}
console.log(`${names.length} models, ${faults} errors and warnings`);
process.exitCode = faults > 0 || names.length === 0 ? 1 : 0;
