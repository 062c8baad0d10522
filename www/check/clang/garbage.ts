// A variable that was never set holds whatever the machine left there, so no output that depends on it is a
// verdict. clang can fill such variables with zero, and marks where it does. Here those places read
// `__garbage` instead, so that one build can be run with two fillings.

const FILLING = /^ {2}(?:store (i8|i16|i32|i64) 0,|(call void @llvm\.memset\S+\(.*?,) i8 0,)(.*!annotation .*)$/gm;

/** `ir` is LLVM's text, not yet optimised. */
export function withVariableGarbage(ir: string) {
  let count = 0;
  const changed = ir.replace(FILLING, (_, type = "i8", memset, rest) => {
    const value = `%garbage.${count++}`;
    // Being invariant, the load goes wherever the variable is surely set.
    return `  ${value} = load ${type}, ptr @__garbage, !invariant.load !{}\n  ${memset ?? "store"} ${type} ${value},${rest}`;
  });
  return `${changed}\n@__garbage = externally_initialized global i64 0, align 8\n`;
}
