// The lessons' solution files, as text.

import clocksJava from "../../lessons/solutions/clocks/Solution.java" with { type: "text" };
import clocksCpp from "../../lessons/solutions/clocks/solution.cpp" with { type: "text" };
import clocksPython from "../../lessons/solutions/clocks/solution.py" with { type: "text" };
import digitsJava from "../../lessons/solutions/digits/Main.java" with { type: "text" };
import digitsCpp from "../../lessons/solutions/digits/solution.cpp" with { type: "text" };
import digitsPython from "../../lessons/solutions/digits/solution.py" with { type: "text" };
import elevatorJava from "../../lessons/solutions/elevator/Main.java" with { type: "text" };
import elevatorCpp from "../../lessons/solutions/elevator/solution.cpp" with { type: "text" };
import elevatorPython from "../../lessons/solutions/elevator/solution.py" with { type: "text" };
import remoteJava from "../../lessons/solutions/remote/Main.java" with { type: "text" };
import remoteCpp from "../../lessons/solutions/remote/solution.cpp" with { type: "text" };
import remotePython from "../../lessons/solutions/remote/solution.py" with { type: "text" };

export const SOLUTIONS = {
  clocks: { java: clocksJava, cpp: clocksCpp, python: clocksPython },
  digits: { java: digitsJava, cpp: digitsCpp, python: digitsPython },
  elevator: { java: elevatorJava, cpp: elevatorCpp, python: elevatorPython },
  remote: { java: remoteJava, cpp: remoteCpp, python: remotePython },
};
