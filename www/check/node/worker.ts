import { serveLane } from "../sandbox/serve.js";
import type { Project } from "../source.js";

serveLane(async ({ project }: { project: Project }) => ({ input }) => ({
  ending: "finished",
  output: String(new Function(`${project.code}; return solution`)()(input)),
}));
