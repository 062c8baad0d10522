// A floating-point number that does not fit its integer type, as in `(int)log10(0)`. clang is asked to give the
// nearest value that fits, as g++ does for a constant. For any other number, x86-64 gives its most negative integer.

const CONVERSION = /@llvm\.(fpto[su]i\.sat\.i(?:8|16|32|64)\.f\d+)/g;
const DECLARATION = /^declare i(\d+) @x86\.(fpto([su])i\S+\.(f\d+))\((\w+)\).*$/gm;

/** From 2^63 on, an unsigned 64-bit integer is right as far as it fits, and then zero. */
const upperHalf = (float: string) => `%end = fadd ${float} %limit, %limit
  %isBelowEnd = fcmp olt ${float} %x, %end
  %upper = select i1 %isBelowEnd, i64 %nearest, i64 0
  %isUpper = fcmp oge ${float} %x, %limit
  %machine = select i1 %isUpper, i64 %upper, i64 %converted`;

function definitionOf(_: string, bits: string, name: string, sign: string, suffix: string, float: string) {
  // The processor converts only to signed integers of 32 and 64 bits.
  const width = Number(bits) + Number(sign === "u") > 32 ? 64 : 32;
  const [result, wide, least] = [`i${bits}`, `i${width}`, -(2n ** BigInt(width - 1))];
  return `define internal ${result} @x86.${name}(${float} %x) alwaysinline {
  %nearest = call ${result} @llvm.${name}(${float} %x)
  %signed = call ${wide} @llvm.fptosi.sat.${wide}.${suffix}(${float} %x)
  %limit = uitofp ${wide} ${least} to ${float}
  %fits = fcmp olt ${float} %x, %limit
  %wide = select i1 %fits, ${wide} %signed, ${wide} ${least}
  %converted = ${result === wide ? "bitcast" : "trunc"} ${wide} %wide to ${result}
  ${sign + bits === "u64" ? upperHalf(float) : `%machine = freeze ${result} %converted`}
  %isConstant = call i1 @llvm.is.constant.${suffix}(${float} %x)
  %result = select i1 %isConstant, ${result} %nearest, ${result} %machine
  ret ${result} %result
}`;
}

/** `ir` is LLVM's text, not yet optimised. */
export const withX86Conversions = (ir: string) =>
  ir.replace(CONVERSION, "@x86.$1").replace(DECLARATION, definitionOf);
