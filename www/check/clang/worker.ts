import { Refusal } from "../refusal.js";
import { serveLane } from "../sandbox/serve.js";

serveLane(async () => {
  throw new Refusal("unsupported");
});
