#!/usr/bin/env node
import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
var Tx=Object.create;var q0=Object.defineProperty;var Nx=Object.getOwnPropertyDescriptor;var Ix=Object.getOwnPropertyNames;var Bx=Object.getPrototypeOf,jx=Object.prototype.hasOwnProperty;var Z=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,n)=>(typeof require<"u"?require:t)[n]}):e)(function(e){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var Ox=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(r){throw n=[r],r}};var j=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},Dx=(e,t)=>{for(var n in t)q0(e,n,{get:t[n],enumerable:!0})},Px=(e,t,n,r)=>{
if(t&&typeof t=="object"||typeof t=="function")for(let o of Ix(t))!jx.call(e,o)&&o!==n&&q0(e,o,{get:()=>t[o],enumerable:!(r=Nx(t,o))||r.enumerable});return e};var R0=(e,t,n)=>(n=e!=null?Tx(Bx(e)):{},Px(t||!e||!e.__esModule?q0(n,"default",{value:e,enumerable:!0}):n,e));var Cn={};Dx(Cn,{createGlue:()=>zx,packedWasm:()=>Ux,searchWorker:()=>Kx});function zx(){var e=(()=>{var t=Object.defineProperty,n=Object.getOwnPropertyDescriptor,
r=Object.getOwnPropertyNames,o=Object.prototype.hasOwnProperty,i=(c,s)=>{for(var x in s)t(c,x,{get:s[x],enumerable:!0})},a=(c,s,x,l)=>{if(s&&typeof s=="object"||
typeof s=="function")for(let p of r(s))!o.call(c,p)&&p!==x&&t(c,p,{get:()=>s[p],enumerable:!(l=n(s,p))||l.enumerable});return c},u=c=>a(t({},"__esModule",{value:!0}),
c),f={};i(f,{ClocksSearch:()=>R,answer:()=>ge,choose:()=>z0,default:()=>Lx,diagnose:()=>js,editClocks:()=>Os,editDigits:()=>Ds,editElevator:()=>Ps,editRemote:()=>Fs,
elevatorFloors:()=>Ks,elevatorHistogram:()=>zs,elevatorJump:()=>Us,explainClocks:()=>Hs,explainDigits:()=>qs,explainElevator:()=>Rs,explainRemote:()=>Vs,initSync:()=>Ex,
judge:()=>Qs,mostMoves:()=>Gs,open:()=>Ys,parse:()=>Ws,planAdvice:()=>Xs,planAfter:()=>Js,planMoves:()=>Zs,practice:()=>$s,readMarks:()=>ex,readMoves:()=>tx,readPaste:()=>nx,
samples:()=>rx,searchClocks:()=>ox,shrink:()=>sx,solveClocks:()=>xx,solveDigits:()=>ix,solveElevator:()=>ax,solveRemote:()=>cx,surprise:()=>lx,testCases:()=>fx,
traps:()=>ux,viewClocks:()=>dx,viewDigits:()=>px,viewElevator:()=>mx,viewRemote:()=>gx});var g={};i(g,{addClocks:()=>X,addDigits:()=>F,addElevator:()=>S,addPlainDigits:()=>q,
addRemote:()=>v,setExpected:()=>M});var b=Array.from({length:100},(c,s)=>BigInt(s)),d=c=>b[c]??BigInt(c),h=(c,s)=>c.push({input:s,expected:null});function A(c,s){
let x=new Array(c);for(let l=0;l<c;l++)x[l]=s(l);return x}function S(c,s,x,l,p){h(c,{floors:d(s),width:x,flips:l,current:d(p)})}function v(c,s,x,l){let p=A(x.length,
y=>"+-"[x[y]-10]??x[y]);h(c,{target:d(s),broken:p,start:d(l)})}function F(c,s,x){h(c,{target:d(s),tiles:A(x.length,l=>x[l])})}function q(c,s){h(c,{target:d(s),tiles:[
1,1,1,1,1,1,1,1,1,1]})}function X(c,s,x,l){let p=s.length/x,y=A(x,C=>A(p,E=>s[C*p+E]));h(c,{board:y,positions:l})}function M(c,s,x){c[s].expected=d(x)}var R=class{__destroy_into_raw(){
let c=this.__wbg_ptr;return this.__wbg_ptr=0,hn.unregister(this),c}free(){let c=this.__destroy_into_raw();m.__wbg_clockssearch_free(c,0)}best(){return m.clockssearch_best(
this.__wbg_ptr)}fraction(){return m.clockssearch_fraction(this.__wbg_ptr)}constructor(c,s,x){let l=+x,p=P(s,m.__wbindgen_malloc,m.__wbindgen_realloc),y=B,C=m.clockssearch_new(
c,p,y,l);if(C[2])throw w(C[1]);return this.__wbg_ptr=C[0],hn.register(this,this.__wbg_ptr,this),this}run(c){return m.clockssearch_run(this.__wbg_ptr,c)!==0}};Symbol.
dispose&&(R.prototype[Symbol.dispose]=R.prototype.free);function ge(c){let s,x;try{let y=m.answer(c);var l=y[0],p=y[1];if(y[3])throw l=0,p=0,w(y[2]);return s=l,
x=p,J(l,p)}finally{m.__wbindgen_free(s,x,1)}}function z0(c,s,x){let l,p,y,C;try{l=P(s,m.__wbindgen_malloc,m.__wbindgen_realloc),p=B,y=P(x,m.__wbindgen_malloc,m.
__wbindgen_realloc),C=B}catch(H0){throw y&&m.__wbindgen_free(y,C*1,1),l&&m.__wbindgen_free(l,p*1,1),H0}let E=m.choose(c,l,p,y,C);if(E[3])throw w(E[2]);let K;return E[0]!==
0&&(K=J(E[0],E[1]),m.__wbindgen_free(E[0],E[1]*1,1)),K}function js(c,s){let x=kx(s,m.__wbindgen_malloc),l=B,p=m.diagnose(c,x,l);if(p[2])throw w(p[1]);return w(p[0])}
function Os(c,s){let x=m.editClocks(c,s);if(x[2])throw w(x[1]);return w(x[0])}function Ds(c,s){let x=m.editDigits(c,s);if(x[2])throw w(x[1]);return w(x[0])}function Ps(c,s){
let x=m.editElevator(c,s);if(x[2])throw w(x[1]);return w(x[0])}function Fs(c,s){let x=m.editRemote(c,s);if(x[2])throw w(x[1]);return w(x[0])}function Ks(c,s,x){
let l=+x,p=P(s,m.__wbindgen_malloc,m.__wbindgen_realloc),y=B,C=m.elevatorFloors(c,p,y,l);if(C[2])throw w(C[1]);return w(C[0])}function zs(c){let s=m.elevatorHistogram(
c);if(s[2])throw w(s[1]);return w(s[0])}function Us(c,s){let x,l;try{let p,y,C,E;try{p=An(c,m.__wbindgen_malloc),y=B,C=An(s,m.__wbindgen_malloc),E=B}catch(H0){throw C&&
m.__wbindgen_free(C,E*1,1),p&&m.__wbindgen_free(p,y*1,1),H0}let K=m.elevatorJump(p,y,C,E);return x=K[0],l=K[1],J(K[0],K[1])}finally{m.__wbindgen_free(x,l,1)}}function Hs(c,s,x){
var l=V(x)?0:P(x,m.__wbindgen_malloc,m.__wbindgen_realloc),p=B;let y=m.explainClocks(c,s,l,p);if(y[2])throw w(y[1]);return w(y[0])}function qs(c,s,x){var l=V(x)?
0:P(x,m.__wbindgen_malloc,m.__wbindgen_realloc),p=B;let y=m.explainDigits(c,s,l,p);if(y[2])throw w(y[1]);return w(y[0])}function Rs(c,s,x){var l=V(x)?0:P(x,m.__wbindgen_malloc,
m.__wbindgen_realloc),p=B;let y=m.explainElevator(c,s,l,p);if(y[2])throw w(y[1]);return w(y[0])}function Vs(c,s,x){var l=V(x)?0:P(x,m.__wbindgen_malloc,m.__wbindgen_realloc),
p=B;let y=m.explainRemote(c,s,l,p);if(y[2])throw w(y[1]);return w(y[0])}function Qs(c,s,x){let l,p;try{let E=m.judge(c,s,x);var y=E[0],C=E[1];if(E[3])throw y=0,
C=0,w(E[2]);return l=y,p=C,J(y,C)}finally{m.__wbindgen_free(l,p,1)}}function Gs(){return m.mostMoves()>>>0}function Ys(c){let s=m.open(c);if(s[2])throw w(s[1]);
return w(s[0])}function Ws(c,s,x){let l=m.parse(c,s,x);if(l[2])throw w(l[1]);return w(l[0])}function Xs(c,s){let x=m.planAdvice(c,s);if(x[2])throw w(x[1]);return w(
x[0])}function Js(c,s,x){let l=P(x,m.__wbindgen_malloc,m.__wbindgen_realloc),p=B,y=m.planAfter(c,s,l,p);if(y[2])throw w(y[1]);return w(y[0])}function Zs(c,s){let x=m.
planMoves(c,s);if(x[3])throw w(x[2]);var l=be(x[0],x[1]);return m.__wbindgen_free(x[0],x[1]*4,4),l}function $s(c,s,x){let l=m.practice(c,s,x);if(l[2])throw w(l[1]);
return w(l[0])}function ex(c,s){let x=P(s,m.__wbindgen_malloc,m.__wbindgen_realloc),l=B,p=m.readMarks(c,x,l);if(p[3])throw w(p[2]);var y=be(p[0],p[1]);return m.
__wbindgen_free(p[0],p[1]*4,4),y}function tx(c,s){let x=P(s,m.__wbindgen_malloc,m.__wbindgen_realloc),l=B,p=m.readMoves(c,x,l);if(p[2])throw w(p[1]);return w(p[0])}
function nx(c,s,x,l){let p=m.readPaste(c,s,x,l);if(p[2])throw w(p[1]);return w(p[0])}function rx(c){let s=m.samples(c);if(s[3])throw w(s[2]);var x=be(s[0],s[1]);
return m.__wbindgen_free(s[0],s[1]*4,4),x}function ox(c,s){let x=m.searchClocks(c,s);if(x[2])throw w(x[1]);return w(x[0])}function sx(c){let s=m.shrink(c);if(s[3])
throw w(s[2]);var x=be(s[0],s[1]);return m.__wbindgen_free(s[0],s[1]*4,4),x}function xx(c){let s=m.solveClocks(c);if(s[2])throw w(s[1]);return w(s[0])}function ix(c){
let s=m.solveDigits(c);if(s[2])throw w(s[1]);return w(s[0])}function ax(c){let s=m.solveElevator(c);if(s[2])throw w(s[1]);return w(s[0])}function cx(c){let s=m.
solveRemote(c);if(s[2])throw w(s[1]);return w(s[0])}function lx(c,s){let x=m.surprise(c,s);if(x[2])throw w(x[1]);return w(x[0])}function fx(c,s,x){let l=m.testCases(
c,s,V(x)?Number.MAX_SAFE_INTEGER:x>>>0);if(l[3])throw w(l[2]);var p=be(l[0],l[1]);return m.__wbindgen_free(l[0],l[1]*4,4),p}function ux(c){let s=m.traps(c);if(s[3])
throw w(s[2]);var x=be(s[0],s[1]);return m.__wbindgen_free(s[0],s[1]*4,4),x}function dx(c,s){let x=P(s,m.__wbindgen_malloc,m.__wbindgen_realloc),l=B,p=m.viewClocks(
c,x,l);if(p[2])throw w(p[1]);return w(p[0])}function px(c,s){let x=P(s,m.__wbindgen_malloc,m.__wbindgen_realloc),l=B,p=m.viewDigits(c,x,l);if(p[2])throw w(p[1]);
return w(p[0])}function mx(c,s){let x=P(s,m.__wbindgen_malloc,m.__wbindgen_realloc),l=B,p=m.viewElevator(c,x,l);if(p[2])throw w(p[1]);return w(p[0])}function gx(c,s){
let x=P(s,m.__wbindgen_malloc,m.__wbindgen_realloc),l=B,p=m.viewRemote(c,x,l);if(p[2])throw w(p[1]);return w(p[0])}function gn(){return{__proto__:null,"./bindin\
gs_bg.js":{__proto__:null,____________________________0:function(s,x){return BigInt(J(s,x))},___________________________1:function(s,x){return Error(J(s,x))},____________________________2:function(s){
return Number(s)},____________________________________________3:function(s){let x=s,l=typeof x=="boolean"?x:void 0;return V(l)?16777215:l?1:0},_____________________________________________4:function(s,x){
let l=_n(x),p=P(l,m.__wbindgen_malloc,m.__wbindgen_realloc),y=B;te().setInt32((s>>>0)+4,y,!0),te().setInt32((s>>>0)+0,p,!0)},__________________________________________5:function(s){
return typeof s=="bigint"},_________________________________________6:function(s){return!s},____________________________________________7:function(s){return typeof s==
"function"},________________________________________8:function(s){return s===null},__________________________________________9:function(s){let x=s;return typeof x==
"object"&&x!==null},_________________________________________10:function(s){return typeof s=="string"},____________________________________________11:function(s){
return s===void 0},______________________________________________12:function(s,x){return s==x},__________________________________________13:function(s,x){let l=x,
p=typeof l=="number"?l:void 0;te().setFloat64((s>>>0)+8,V(p)?0:p,!0),te().setInt32((s>>>0)+0,!V(p),!0)},__________________________________________14:function(s,x){
let l=x,p=typeof l=="string"?l:void 0;var y=V(p)?0:P(p,m.__wbindgen_malloc,m.__wbindgen_realloc),C=B;te().setInt32((s>>>0)+4,C,!0),te().setInt32((s>>>0)+0,y,!0)},
_____________________________________15:function(s,x){throw new Error(J(s,x))},__________________________________16:function(s){s._wbg_cb_unref()},____________________________17:function(s){
return s.aborted},______________________________18:function(s,x,l,p,y){X(s,Ee(x,l),p>>>0,y)},______________________________19:function(s,x,l,p){F(s,x,wn(l,p))},
________________________________20:function(s,x,l,p,y){S(s,x,l>>>0,p,y)},______________________________21:function(s,x,l,p,y){v(s,x,Ee(l,p),y)},__________________________22:function(s,x,l){
return Array.of.apply(s,Ee(x,l))},___________________________23:function(s,x){return BigInt.asIntN(s,x)},___________________________24:function(s,x){return Object.
assign(s,x)},_________________________25:function(){return we(function(s,x,l){return s.call(x,l)},arguments)},_________________________26:function(s,x){return Array.
prototype.every.call(s,x)},_________________________________27:function(s){return clearTimeout(s)},____________________________28:function(s){return Object.entries(
s)},__________________________________29:function(){return we(function(s){return String.fromCodePoint(s>>>0)},arguments)},_________________________30:function(s){
return Array.from(s)},________________________31:function(){return we(function(s,x){return Reflect.get(s,x)},arguments)},________________________32:function(){return we(
function(s,x){return Reflect.get(s,x>>>0)},arguments)},________________________33:function(s,x){return s[x>>>0]},__________________________________34:function(s,x){
return s[x>>>0]},___________________________________________35:function(s){let x;try{x=s instanceof AbortSignal}catch{x=!1}return x},___________________________________________36:function(s){
let x;try{x=s instanceof ArrayBuffer}catch{x=!1}return x},___________________________________________37:function(s){let x;try{x=s instanceof String}catch{x=!1}return x},
__________________________________________38:function(s){let x;try{x=s instanceof Uint8Array}catch{x=!1}return x},____________________________39:function(s){return Array.
isArray(s)},___________________________40:function(s){return ArrayBuffer.isView(s)},_______________________41:function(s,x){return Object.is(s,x)},_________________________42:function(s){
return Object.keys(s)},___________________________43:function(s){return s.length},___________________________44:function(s){return s.length},___________________________45:function(s){
return s.length},___________________________46:function(s){return s.length},________________________47:function(s){return new Uint8Array(s)},________________________48:function(s){
return new Float64Array(s)},________________________49:function(){return new Array},________________________50:function(s,x){return new Error(J(s,x))},________________________51:function(){
return new Object},___________________________________52:function(s,x){return new Uint32Array(wn(s,x))},______________________________53:function(s,x){try{var l={
a:s,b:x},p=(C,E)=>{let K=l.a;l.a=0;try{return _x(K,l.b,C,E)}finally{l.a=K}};return new Promise(p)}finally{l.a=0}},________________________54:function(s){return s.
now()},_____________________________________55:function(s,x,l){Uint8Array.prototype.set.call(Ee(s,x),l)},_____________________________________56:function(s,x,l){
Float64Array.prototype.set.call(wx(s,x),l)},_________________________57:function(s,x){return s.push(x)},___________________________________58:function(s){return s.
queueMicrotask},___________________________________59:function(s){queueMicrotask(s)},___________________________60:function(s){return s.reason},____________________________61:function(s){
return Promise.resolve(s)},________________________________62:function(s,x,l){M(s,x>>>0,l)},_______________________________63:function(){return we(function(s,x){
return setTimeout(s,x)},arguments)},________________________64:function(s,x,l){s[x>>>0]=l},________________________65:function(s,x,l){s[x]=l},________________________________________________66:function(){
let s=typeof globalThis>"u"?void 0:globalThis;return V(s)?0:he(s)},___________________________________________67:function(){let s=typeof global>"u"?void 0:global;
return V(s)?0:he(s)},_______________________________________________68:function(){return Number.isInteger},_________________________________________69:function(){
let s=typeof self>"u"?void 0:self;return V(s)?0:he(s)},___________________________________________70:function(){let s=typeof window>"u"?void 0:window;return V(s)?
0:he(s)},_________________________71:function(s,x){return s.then(x)},_____________________________72:function(){return we(function(s,x){return s.toString(x)},arguments)},
__wbindgen_generic_0000000000000001:function(s,x){return yn(s,x,bx)},__wbindgen_generic_0000000000000002:function(s,x){return yn(s,x,hx)},__wbindgen_generic_0000000000000003:function(s){
return s},__wbindgen_generic_0000000000000004:function(s){return s},__wbindgen_generic_0000000000000005:function(s,x){return Ee(s,x)},__wbindgen_generic_0000000000000006:function(s,x){
return J(s,x)},__wbindgen_generic_0000000000000007:function(s){return BigInt.asUintN(64,s)},__wbindgen_init_externref_table:function(){let s=m.__wbindgen_externrefs;
s.set(0,void 0),s.set(1024,void 0),s.set(1025,null),s.set(1026,!0),s.set(1027,!1)}},"./snippets/digits-and-dials-wasm-fa99decfb7b29685/src/api/parsed.js":g}}function hx(c,s){
m.wasm_bindgen__convert__closures_____invoke__h2daa64b64ff55b70(c,s)}function bx(c,s,x){let l=m.wasm_bindgen__convert__closures_____invoke__he26a8df561fe28e1(c,
s,x);if(l[1])throw w(l[0])}function _x(c,s,x,l){m.wasm_bindgen__convert__closures_____invoke__ha1e930b35befe7a0(c,s,x,l)}var hn=typeof FinalizationRegistry>"u"?
{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(c=>m.__wbg_clockssearch_free(c,1));function he(c){let s=m.__externref_table_alloc();return m.__wbindgen_externrefs.
set(s,c),s}var bn=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(c=>m.__wbindgen_destroy_closure(c.a,c.b));function _n(c){
switch(typeof c){case"number":case"boolean":case"undefined":return`${c}`;case"string":return JSON.stringify(c);case"bigint":return`${c}n`;case"symbol":return c.
description!==void 0?`Symbol(${c.description})`:"Symbol";case"function":return typeof c.name=="string"&&c.name!==""?`Function(${c.name})`:"Function";case"object":{
if(c===null)return"null";if(Array.isArray(c))return"["+Array.from(c,_n).join(", ")+"]";if(c instanceof Error)return`${c.name}: ${c.message}
${c.stack}`;let s=toString.call(c),x=/\[object ([^\]]+)\]/.exec(s)?.[1];if(x===void 0)return s;if(x==="Object")try{return"Object("+JSON.stringify(c)+")"}catch{return"\
Object"}return x}}}function wx(c,s){return c=c>>>0,yx().subarray(c/8,c/8+s)}function be(c,s){c=c>>>0;let x=te(),l=[];for(let p=c;p<c+4*s;p+=4)l.push(m.__wbindgen_externrefs.
get(x.getUint32(p,!0)));return m.__externref_drop_slice(c,s),l}function wn(c,s){return c=c>>>0,Ax().subarray(c/4,c/4+s)}function Ee(c,s){return c=c>>>0,_e().subarray(
c/1,c/1+s)}var xe=null;function te(){return(xe===null||xe.buffer.detached===!0||xe.buffer.detached===void 0&&xe.buffer!==m.memory.buffer)&&(xe=new DataView(m.memory.
buffer)),xe}var Le=null;function yx(){return(Le===null||Le.byteLength===0)&&(Le=new Float64Array(m.memory.buffer)),Le}function J(c,s){return c=c>>>0,Cx(_e().subarray(
c,c+s))}var Te=null;function Ax(){return(Te===null||Te.byteLength===0)&&(Te=new Uint32Array(m.memory.buffer)),Te}var Ne=null;function _e(){return(Ne===null||Ne.
byteLength===0)&&(Ne=new Uint8Array(m.memory.buffer)),Ne}function we(c,s){try{return c.apply(this,s)}catch(x){let l=he(x);m.__wbindgen_exn_store(l)}}function V(c){
return c==null}function yn(c,s,x){let l={a:c,b:s,cnt:1},p=(...y)=>{l.cnt++;let C=l.a;l.a=0;try{return x(C,l.b,...y)}finally{l.a=C,p._wbg_cb_unref()}};return p._wbg_cb_unref=
()=>{--l.cnt===0&&(m.__wbindgen_destroy_closure(l.a,l.b),l.a=0,bn.unregister(l))},bn.register(p,l,l),p}function An(c,s){let x=s(c.length*1,1)>>>0;return _e().set(
c,x/1),B=c.length,x}function kx(c,s){let x=s(c.length*4,4)>>>0;for(let l=0;l<c.length;l++){let p=he(c[l]);te().setUint32(x+4*l,p,!0)}return B=c.length,x}function P(c,s,x){
if(x===void 0){let E=Ie.encode(c),K=s(E.length,1)>>>0;return _e().subarray(K,K+E.length).set(E),B=E.length,K}let l=c.length,p=s(l,1)>>>0,y=_e(),C=0;for(;C<l;C++){
let E=c.charCodeAt(C);if(E>127)break;y[p+C]=E}if(C!==l){C!==0&&(c=c.slice(C)),p=x(p,l,l=C+c.length*3,1)>>>0;let E=_e().subarray(p+C,p+l),K=Ie.encodeInto(c,E);C+=
K.written,p=x(p,l,C,1)>>>0}return B=C,p}function w(c){let s=m.__wbindgen_externrefs.get(c);return m.__externref_table_dealloc(c),s}var Je=new TextDecoder("utf-8",
{ignoreBOM:!0});Je.decode();var vx=2146435072,U0=0;function Cx(c){return U0+=c.length,U0>=vx&&(Je=new TextDecoder("utf-8",{ignoreBOM:!0}),Je.decode(),U0=c.length),
Je.decode(c)}var Ie=new TextEncoder;"encodeInto"in Ie||(Ie.encodeInto=function(c,s){let x=Ie.encode(c);return s.set(x),{read:c.length,written:x.length}});var B=0,
Sx,Mx,m;function kn(c,s){return Mx=c,m=c.exports,Sx=s,xe=null,Le=null,Te=null,Ne=null,m.__wbindgen_start(),m}function Ex(c){if(m!==void 0)return m;c!==void 0&&(Object.
getPrototypeOf(c)===Object.prototype?{module:c}=c:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let s=gn();c instanceof
WebAssembly.Module||(c=new WebAssembly.Module(c));let x=new WebAssembly.Instance(c,s);return kn(x,c)}var Lx=async({module_or_path:c})=>kn(await WebAssembly.instantiate(
c,gn()),c);return u(f)})();return e}var Kx,Ux,Sn=Ox(()=>{Kx=`#!/usr/bin/env node
import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
"use strict";(()=>{var K=Object.defineProperty;var Q=(t,_)=>{for(var e in _)K(t,e,{get:_[e],enumerable:!0})};var I={};Q(I,{addClocks:()=>O,addDigits:()=>T,addEl\
evator:()=>W,addPlainDigits:()=>__,addRemote:()=>C,setExpected:()=>j});var Z=Array.from({length:100},(t,_)=>BigInt(
_)),a=t=>Z[t]??BigInt(t),y=(t,_)=>t.push({input:_,expected:null});function M(t,_){let e=new Array(t);for(let n=0;n<t;n++)e[n]=_(n);return e}function W(t,_,e,n,r\
){
y(t,{floors:a(_),width:e,flips:n,current:a(r)})}function C(t,_,e,n){let r=M(e.length,i=>"+-"[e[i]-10]??e[i]);y(t,{target:a(_),broken:r,start:a(n)})}function T(t\
,_,e){
y(t,{target:a(_),tiles:M(e.length,n=>e[n])})}function __(t,_){y(t,{target:a(_),tiles:[1,1,1,1,1,1,1,1,1,1]})}function O(t,_,e,n){let r=_.length/e,i=M(e,c=>M(r,s\
=>_[c*
r+s]));y(t,{board:i,positions:n})}function j(t,_,e){t[_].expected=a(e)}var w=class{__destroy_into_raw(){let _=this.__wbg_ptr;return this.__wbg_ptr=0,L.unregiste\
r(this),_}free(){let _=this.__destroy_into_raw();o.__wbg_clockssearch_free(
_,0)}best(){return o.clockssearch_best(this.__wbg_ptr)}fraction(){return o.clockssearch_fraction(this.__wbg_ptr)}constructor(_,e,n){let r=+n,i=U(e,o.__wbindgen_\
malloc,
o.__wbindgen_realloc),c=E,s=o.clockssearch_new(_,i,c,r);if(s[2])throw q(s[1]);return this.__wbg_ptr=s[0],L.register(this,this.__wbg_ptr,this),this}run(_){return\
 o.
clockssearch_run(this.__wbg_ptr,_)!==0}};Symbol.dispose&&(w.prototype[Symbol.dispose]=w.prototype.free);function e_(){return{__proto__:null,"./bindings_bg.js":{\
__proto__:null,____________________________0:function(_,e){return BigInt(h(_,e))},___________________________1:function(_,e){
return Error(h(_,e))},____________________________2:function(_){return Number(_)},____________________________________________3:function(_){let e=_,n=typeof e==\

"boolean"?e:void 0;return f(n)?16777215:n?1:0},_____________________________________________4:function(_,e){let n=V(e),r=U(n,o.__wbindgen_malloc,o.__wbindgen_re\
alloc),
i=E;b().setInt32((_>>>0)+4,i,!0),b().setInt32((_>>>0)+0,r,!0)},__________________________________________5:function(_){return typeof _=="bigint"},______________\
___________________________6:function(_){
return!_},____________________________________________7:function(_){return typeof _=="function"},________________________________________8:function(_){return _=\
==
null},__________________________________________9:function(_){let e=_;return typeof e=="object"&&e!==null},_________________________________________10:function(\
_){
return typeof _=="string"},____________________________________________11:function(_){return _===void 0},______________________________________________12:functi\
on(_,e){
return _==e},__________________________________________13:function(_,e){let n=e,r=typeof n=="number"?n:void 0;b().setFloat64((_>>>0)+8,f(r)?0:r,!0),b().setInt32\
(
(_>>>0)+0,!f(r),!0)},__________________________________________14:function(_,e){let n=e,r=typeof n=="string"?n:void 0;var i=f(r)?0:U(r,o.__wbindgen_malloc,o.__w\
bindgen_realloc),
c=E;b().setInt32((_>>>0)+4,c,!0),b().setInt32((_>>>0)+0,i,!0)},_____________________________________15:function(_,e){throw new Error(h(_,e))},__________________\
________________16:function(_){
_._wbg_cb_unref()},____________________________17:function(_){return _.aborted},______________________________18:function(_,e,n,r,i){O(_,m(e,n),r>>>0,i)},______\
________________________19:function(_,e,n,r){
T(_,e,$(n,r))},________________________________20:function(_,e,n,r,i){W(_,e,n>>>0,r,i)},______________________________21:function(_,e,n,r,i){C(_,e,m(n,r),i)},__\
________________________22:function(_,e,n){
return Array.of.apply(_,m(e,n))},___________________________23:function(_,e){return BigInt.asIntN(_,e)},___________________________24:function(_,e){return Objec\
t.
assign(_,e)},_________________________25:function(){return g(function(_,e,n){return _.call(e,n)},arguments)},_________________________26:function(_,e){return Ar\
ray.
prototype.every.call(_,e)},_________________________________27:function(_){return clearTimeout(_)},____________________________28:function(_){return Object.entr\
ies(
_)},__________________________________29:function(){return g(function(_){return String.fromCodePoint(_>>>0)},arguments)},_________________________30:function(_)\
{
return Array.from(_)},________________________31:function(){return g(function(_,e){return Reflect.get(_,e)},arguments)},________________________32:function(){re\
turn g(
function(_,e){return Reflect.get(_,e>>>0)},arguments)},________________________33:function(_,e){return _[e>>>0]},__________________________________34:function(_\
,e){
return _[e>>>0]},___________________________________________35:function(_){let e;try{e=_ instanceof AbortSignal}catch{e=!1}return e},___________________________\
________________36:function(_){
let e;try{e=_ instanceof ArrayBuffer}catch{e=!1}return e},___________________________________________37:function(_){let e;try{e=_ instanceof String}catch{e=!1}r\
eturn e},
__________________________________________38:function(_){let e;try{e=_ instanceof Uint8Array}catch{e=!1}return e},____________________________39:function(_){ret\
urn Array.
isArray(_)},___________________________40:function(_){return ArrayBuffer.isView(_)},_______________________41:function(_,e){return Object.is(_,e)},_____________\
____________42:function(_){
return Object.keys(_)},___________________________43:function(_){return _.length},___________________________44:function(_){return _.length},___________________\
________45:function(_){
return _.length},___________________________46:function(_){return _.length},________________________47:function(_){return new Uint8Array(_)},___________________\
_____48:function(_){
return new Float64Array(_)},________________________49:function(){return new Array},________________________50:function(_,e){return new Error(h(_,e))},_________\
_______________51:function(){
return new Object},___________________________________52:function(_,e){return new Uint32Array($(_,e))},______________________________53:function(_,e){try{var n=\
{
a:_,b:e},r=(c,s)=>{let u=n.a;n.a=0;try{return r_(u,n.b,c,s)}finally{n.a=u}};return new Promise(r)}finally{n.a=0}},________________________54:function(_){return \
_.
now()},_____________________________________55:function(_,e,n){Uint8Array.prototype.set.call(m(_,e),n)},_____________________________________56:function(_,e,n){\

Float64Array.prototype.set.call(o_(_,e),n)},_________________________57:function(_,e){return _.push(e)},___________________________________58:function(_){return\
 _.
queueMicrotask},___________________________________59:function(_){queueMicrotask(_)},___________________________60:function(_){return _.reason},________________\
____________61:function(_){
return Promise.resolve(_)},________________________________62:function(_,e,n){j(_,e>>>0,n)},_______________________________63:function(){return g(function(_,e){\

return setTimeout(_,e)},arguments)},________________________64:function(_,e,n){_[e>>>0]=n},________________________65:function(_,e,n){_[e]=n},__________________\
______________________________66:function(){
let _=typeof globalThis>"u"?void 0:globalThis;return f(_)?0:x(_)},___________________________________________67:function(){let _=typeof global>"u"?void 0:global\
;
return f(_)?0:x(_)},_______________________________________________68:function(){return Number.isInteger},_________________________________________69:function()\
{
let _=typeof self>"u"?void 0:self;return f(_)?0:x(_)},___________________________________________70:function(){let _=typeof window>"u"?void 0:window;return f(_)\
?
0:x(_)},_________________________71:function(_,e){return _.then(e)},_____________________________72:function(){return g(function(_,e){return _.toString(e)},argu\
ments)},
__wbindgen_generic_0000000000000001:function(_,e){return z(_,e,n_)},__wbindgen_generic_0000000000000002:function(_,e){return z(_,e,t_)},__wbindgen_generic_00000\
00000000003:function(_){
return _},__wbindgen_generic_0000000000000004:function(_){return _},__wbindgen_generic_0000000000000005:function(_,e){return m(_,e)},__wbindgen_generic_00000000\
00000006:function(_,e){
return h(_,e)},__wbindgen_generic_0000000000000007:function(_){return BigInt.asUintN(64,_)},__wbindgen_init_externref_table:function(){let _=o.__wbindgen_extern\
refs;
_.set(0,void 0),_.set(1024,void 0),_.set(1025,null),_.set(1026,!0),_.set(1027,!1)}},"./snippets/digits-and-dials-wasm-fa99decfb7b29685/src/api/parsed.js":I}}fun\
ction t_(t,_){
o.wasm_bindgen__convert__closures_____invoke__h2daa64b64ff55b70(t,_)}function n_(t,_,e){let n=o.wasm_bindgen__convert__closures_____invoke__he26a8df561fe28e1(t,\

_,e);if(n[1])throw q(n[0])}function r_(t,_,e,n){o.wasm_bindgen__convert__closures_____invoke__ha1e930b35befe7a0(t,_,e,n)}var L=typeof FinalizationRegistry>"u"?{\

register:()=>{},unregister:()=>{}}:new FinalizationRegistry(t=>o.__wbg_clockssearch_free(t,1));function x(t){let _=o.__externref_table_alloc();return o.__wbindg\
en_externrefs.
set(_,t),_}var N=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(t=>o.__wbindgen_destroy_closure(t.a,t.b));function\
 V(t){
switch(typeof t){case"number":case"boolean":case"undefined":return\`\${t}\`;case"string":return JSON.stringify(t);case"bigint":return\`\${t}n\`;case"symbol":return t.\

description!==void 0?\`Symbol(\${t.description})\`:"Symbol";case"function":return typeof t.name=="string"&&t.name!==""?\`Function(\${t.name})\`:"Function";case"object\
":{
if(t===null)return"null";if(Array.isArray(t))return"["+Array.from(t,V).join(", ")+"]";if(t instanceof Error)return\`\${t.name}: \${t.message}
\${t.stack}\`;let _=toString.call(t),e=/\\[object ([^\\]]+)\\]/.exec(_)?.[1];if(e===void 0)return _;if(e==="Object")try{return"Object("+JSON.stringify(t)+")"}catch{r\
eturn"\\
Object"}return e}}}function o_(t,_){return t=t>>>0,i_().subarray(t/8,t/8+_)}function $(t,_){return t=t>>>0,c_().subarray(t/4,t/4+_)}function m(t,_){return t=t>>\
>0,S().subarray(t/1,t/1+_)}var l=null;function b(){return(l===null||l.buffer.
detached===!0||l.buffer.detached===void 0&&l.buffer!==o.memory.buffer)&&(l=new DataView(o.memory.buffer)),l}var v=null;function i_(){return(v===null||v.byteLeng\
th===
0)&&(v=new Float64Array(o.memory.buffer)),v}function h(t,_){return t=t>>>0,u_(S().subarray(t,t+_))}var A=null;function c_(){return(A===null||A.byteLength===0)&&\

(A=new Uint32Array(o.memory.buffer)),A}var k=null;function S(){return(k===null||k.byteLength===0)&&(k=new Uint8Array(o.memory.buffer)),k}function g(t,_){try{ret\
urn t.
apply(this,_)}catch(e){let n=x(e);o.__wbindgen_exn_store(n)}}function f(t){return t==null}function z(t,_,e){let n={a:t,b:_,cnt:1},r=(...i)=>{n.cnt++;let c=n.a;n\
.
a=0;try{return e(c,n.b,...i)}finally{n.a=c,r._wbg_cb_unref()}};return r._wbg_cb_unref=()=>{--n.cnt===0&&(o.__wbindgen_destroy_closure(n.a,n.b),n.a=0,N.unregiste\
r(
n))},N.register(r,n,n),r}function U(t,_,e){if(e===void 0){let s=F.encode(t),u=_(s.length,1)>>>0;return S().subarray(u,u+s.length).set(s),E=s.length,u}let n=t.le\
ngth,r=_(n,1)>>>0,i=S(),c=0;
for(;c<n;c++){let s=t.charCodeAt(c);if(s>127)break;i[r+c]=s}if(c!==n){c!==0&&(t=t.slice(c)),r=e(r,n,n=c+t.length*3,1)>>>0;let s=S().subarray(r+c,r+n),u=F.encode\
Into(
t,s);c+=u.written,r=e(r,n,c,1)>>>0}return E=c,r}function q(t){let _=o.__wbindgen_externrefs.get(t);return o.__externref_table_dealloc(t),_}var R=new TextDecoder\
(
"utf-8",{ignoreBOM:!0});R.decode();var s_=2146435072,D=0;function u_(t){return D+=t.length,D>=s_&&(R=new TextDecoder("utf-8",{ignoreBOM:!0}),R.decode(),D=t.leng\
th),
R.decode(t)}var F=new TextEncoder;"encodeInto"in F||(F.encodeInto=function(t,_){let e=F.encode(t);return _.set(e),{read:t.length,written:e.length}});var E=0,f_,\

a_,o;function l_(t,_){return a_=t,o=t.exports,f_=_,l=null,v=null,A=null,k=null,o.__wbindgen_start(),o}function H(t){if(o!==void 0)return o;t!==void 0&&(Object.g\
etPrototypeOf(t)===Object.prototype?{module:t}=t:console.warn("using deprecated parameters for \`initSy\\
nc()\`; pass a single object instead"));let _=e_();t instanceof WebAssembly.Module||(t=new WebAssembly.Module(t));let e=new WebAssembly.Instance(t,_);return l_(e\
,
t)}var d;async function X(t,_,e,n,r){let[i,c]=[t.ClocksSearch,JSON.stringify(_)],s=d?.type===i&&d.key===c?d.search:void 0;s&&(d=void 0);let u=s??new i(_.setup,_\
.moves,
_.affordable),B=performance.now()+60;for(;n();){let J=performance.now()+e,p=!1;for(;!p&&performance.now()<J;)p=u.run(1<<19);if((p||J>B)&&(r({fraction:u.fraction\
(),
best:u.best(),ended:p}),B=performance.now()+150),p)return u.free();await new Promise(Y=>setTimeout(Y))}d?.type===i&&d.search.free(),d={type:i,key:c,search:u}}va\
r d_=40,P=t=>self.postMessage(t),G=0;self.onmessage=async({data:t})=>{try{if("module"in t){H(t);return}let{id:_,job:e}=t;G=_,e&&await X({ClocksSearch:w},e,d_,
()=>G===_,r=>P({id:_,report:r}))}catch{P({failed:!0})}};self.onmessageerror=()=>P({failed:!0});})();
`;Ux="H4sIAAAAAAACA6RYBXzbRhd/dyedrDjlQbmhMiTmlMbM28eoKrGSuk2sfJZLvy9LOmZmZmZmZi6NmZmZ95589i9UUPN3tbvHcCAtYHutDADYwzI3j3d2wjyGj+ikGZKsk+Y0aDiQlOZ6Z4EAks2TPkUyt6\
iHI+DDO13fot135c4DX0h6Luq5aKNcURgkRUHqD5pbZHCXOOStgzJzXbIiKVEdlAagDvpH00IAitYxz+gsAMgDK+WJMzRDV+gPtdAhuUBr0nL9/FHIunpglISfDKVNCTA/XAf5InVkt5MaldZOLFLBR7j+rINq52\
htKoeqYlUYTlTiqN9emnUWZyo0uSUnOoqKQg3n7aI461SzooWvw/0WKn3WUWp5B02of8hEIlxKTS03pkK65FaNSEsaiUF9KPBpRBInNOBIXFQmx+3+Zunw202N8kkS+rJ20qe5aktHQa2DchPogHVtGMUuJs7byZ\
iTP5+7b1HcoSZoTMkpie4LKHZJgIySQkmg1gTQP+0E3cUWIIUjVUV9VZsJ1BoA6ZOqQBIHrMnlr1XtPXhGbUMmm85kmz2roXnGAm+UtTZEk1DZS33k2rTj9TBkw7WTCZjfS3uMtQ5EIdLLYOw6DTChQCHiCSjrZR\
CxgiFZDxOCRU32EXXqhgfEpAPFi8Yg08tgxNqSi/SxBcatM59UFMYEa0A8YAXxuj4MpgdYo1gKygKcg3i0j41UswFh4n10omp9VtE6WNDLqmI9NhFYGNQmMhNatp1R62UzbW1O3qtNZ5ozeW+6nU1PT2fsFm/6En\
z9Tm+yZ85MO41NDamG6MxkfaLWyzXW2m2Z2jY75zlpDDPQTqf3arEz2e18B9AaOJF6yAY72ZG+1m/ihp2WJEQDbbZkXZBrLVEHg4KdxjhM7GVQvd4yoqmN25KRJMSCvAES4AYoPt7HFV25vvsyFvC6sPpq8eh1tC\
oKbRteQwzTCdCgRKqP+3HKhr8soCz4BZGMQryX1fgN2ftRGNS/exPfNUFPdyKmggbOFl/fwa6FZAQt+lNfMgXlvRxErYBIJvvwMnlDrev7+W5L1UF5Pz4nkjPRPNDLOLbxd3ECosFWODYTygKc5QhMDKAdDXTyU8\
p58H09E2JB7i8rAoMCfIXP7OPzs84KhEgUKvu1B62+9sS0AOb9PQSxJDkI/nqMzoTp/Uk8EocB/bKPoX0//l8Aj0c/zCP9/a62UkGOZzLex3tsRqCNGtnouyeSAOhfcKuvtR5nWUuI0+xkrUw2k7ecpXknl805TV\
bebmhxYHRfH3slE3ycXKbRqusOdQMENYtunFkM/rcxZnFIbIxZYuOSTAa6FNXXctAgKUgE+PqNwATxlPmEyTUhBCfo+iSuTxJVwwQI/AfE1jSukQwQXDDGBIp8sCJAlKYk7UINHIhaUihIWRKQdcGB5FwKLib7tp\
wpFQWlI4YxjckpKSlAapKspZAIPycGCEEODa5TovjgpATACnxUkyrSBhZVP3PW7E18zJmrxBoKDTAQOj26ruGAbrfAOcJghsFN0zB1cqDr5pZbbUbYehtdYdupUzcngAC2qY+xiO0wXz9bqkVITSAGUuYMukIU/g\
lOIz4lSFEDPnjhp3PQqQoFrlOSOsdHB8Lw4VQkKXDSXzfGAUIvqQ0HQxSy4dzQdC64ZuIMI2BPdA2boG3PmN+iHXQExyfsxw3rCmqiVQltRz5s2JSdhA+MIimK5Kg9fvz4oUOH7jwUscuuuw0oYQRh95GEadP22H\
Mv2Q3TRTdwTl753gY3ON9nxgyttPiEUbSoRqnHnDNOgFFQ1BhH5ddANTJqfRGlKAUUMVx1aLggHkN7jY8aVfsnbhCUEwaSVqi8XO35cDhMuuXlOk3ACEvD5LqAsGCjxZ8lG83ZaMakgQ3yNzuXuDkFF6OE0InBMA\
EOjEuuIQw9bPKwwUEvLALUYGdBCKbTJpbC8PEXfGhzSiErKgB44UgUml5h0I7Fh9JAd3oPmHLgXwcOpFM48G9cHWkJalOYBlA2mgAmkcmHSU1UcC5QpbygKQXTACb/ncvwP7j5z7o6zvV//ZsZXPxHFg9f2DTDuu\
T/1Q2p69VUIesO05pnl4iqYeGGxrTT1MzKEZICSx/+KkhWCDuwwGP+iLQPVB+thXkbexF/LhwY0gWDIXKE6GRbL19+L4Q7YesPvr7fH9d8g6PxZWiObHVa3dwyDpvT7dpsNba4jQs9z7FzjfOtppzjwEGmtLPeEi\
cHVwvZON91PQe+4EO6KTY4Xh5+0DftYW035jNuFh4Qg7sJss4SOLQHL7coCzcZoXTGbs5ShCd4mZPO5Lf1deAs4VPqD1Zni3Kitm9xFtt5NwfnFqT7YCV5B84RAx0l2aHFdXMeHCaGFDk7Zby825yzW+FydKKYuy\
xqbYNjxQBnaRv9WUzFPKLEUGGPFIMUoxT56JKOCn6U0BcswjcUPMzNVtfL7+4udjw4rUxz25wsXCZ0/69w8BAvQ6vs1unFmUYHzhCmTzXlscmHFwhlKEJt1EXSeoabOcdO727nMLlHFeFrPVkg9rI9zOAYYXh2a1\
sL8q8S5YXuqorOFNKbn8tkF8KVIuy5LYsdJbhEkarQi8UAnyyVeZGSqyIvFSFvUa4tl8FKThdmHhd/W9vDgI9wPZ+z2zy4QpQtzjhLlPvHuE8p74/zcqJKzp8uSJXvp/ggy7Ib3Fzemm9n0y1OTrBNLfw08/J2tt\
GxsEWtmaydd9KCz6U/eFrFTwKr0c0udtCO9jDm53gWAi0XuwsdC71FnJmxuoZYosFpclJ2HXygB3PgRJN2fbopkYw0OdF6JwIrAmYQTdt2Mt6QjDc1JRINqTr4lA/p8k3Tardgv+AYY2gXZs4pcK83B3Xh+gfzB7\
FJF5azNGt52E8HPjE3t3p+xloFLxcYm3YzUToeYyO78NO4oDl3WbEK+E6M6O0wrRI739isqzCdc9ssr4U27NF8cBenuH65POxoXiQYbM3CL7Dl+Nuf7bLnauN6/Rx2E1tp3MxuZLt9ErqVvSLOZrvfyE7UT9C/lJ\
/ynXf93vzOPL3sU/Ns9qzR/BK/g10Wei30Suj10KuhN8VzxifiRv2S0MWhb8Q95ov8dvaVsYp9Kj4Tl4Z2eou/Zn7I3zRfN1/D2QrzNfy9zt8x3zXf5q8j91XzXb7CXG2+Yb6N0g/4J0h9wleZH/GVSL/J30DOW+\
b7/GO0Jk/v8Xf4y/xe80XR/oW8Vv/c/Nzcj90v7hWnlp0nvgrt29byoXGPuMM4VZ4fetlYbl7Kcpn3kPO++FB8oH3N3jcO5Afy7+X38kdxvPYS+0n8LE7QXma/iM4jQ0+HrmCH439Xh44IrQpdLleE1oTON1eGOn\
4wrmKrtdvlrfIK82Z5o7iQXaPfKW5hH4mPxfXsPHaDfp2+77nsA3GzcaHY39yfr+J3GacZZxinGqcbB5pXhA42DzUPMy8PvcheYIeY+5nvix+1G9gHxnXiFLnwPnFG2cPyIfmAfFA+Jh+VT8nHZTk/mZU9+NvoJ8\
wTL2WiqlPvYP+vhq1XyIVVogYqxNbLEUuT/EFRISr4JL5bkt8rkA2z2alahdgGUvxYjegk/0UgTer3IvMbX2kWfCEKwk+KwsEp/o4oGL6gZCuU7grl8FEcfy2HHvg1zG+lSG98cR9M5lA1KcWXE/0B0pOQHpfkh2\
qFzM6lkc+C02lkSX4kjji7Vyyo0pL8TOKqsi4kCfJuVJqvEI3jCzRiamuI/41YUDkcx1u1BZVj+FYVbHttq4rhfiIVfPDlZjkLo3SNvqByLI6P4ljBt6Kf2ArlP/1BejVA2ZIk0cyqLL2q6q7+GPUislbjmYMxc9\
B/bdt4veoeHKxt27tHa9s2j9a2bd8bmV39eoyPl4yo4I3I2sOOB+NTfn8xfY452PoZL8j+UZB9PTgdYe7rq2D0NgTxpTIwMpsfYczoguwTF45eD/+zG6G5wUZvxYoJdj4akLdivWmVp6F4M9B4R8mM2Jtgw3qdrv\
UZ7pLp4cr0w4+4YV9iA6dOOc/29VTnYHqsCvYGmxAtl/LY7LkuZH4Z8lmZ+Vpa30C6xhdS+wrcnUpb+RJ8LISDIAUEwf0iWG/x31E3SMQhqVZStdCsQ5D9bxSgjLhzw0se+Ui3sdoriRQLKpKPlPhascVnOq/WR4\
pSSjUfIU8LI9Am+RGIARAwvDCDWlDDc0S0jgXHP+dr9ObwiUa1/nsuRXDnzseOJMvSSXWiWZIuLJ1kO6wQKzUGc2zmMMAsJjJ/lYN0y0JqO2cuQMAWy2UadbRRktHQBddbpSx0jYUbfBsO9g10wQfBAKZNkQMTr8\
HHNR1ZhYd7hz1wCG/63UcNzSbV2ljS1TQAdDI9v9gEu+4bqblXZ48IsHFvDgoWvjxlDTMIhJPlkEvD/awFxxwHLdhka+S1jx7nrZE23A6fLoaP7bIpfjR6rEB2qtoibQpY4/Bjs89gPOOViOxn2uOyj2ABVbv1sU\
auczGTTjPxCwV0LjPoyi85b6BinhyK3CtwYhj7xUeCuTFu8CxLZzyx4bQNb2Hyq2/4BsP37I0gahPKc8Vu+oImJkm+QJKBRCxubCrh7+31qBxounMXKFyiwP6uc5GivzcbJM4nYtzlzUrMOoJ4JHJQF5PTHR2SjH\
BTzMXMIRj5IaubgzMjRcrVUlqpUubWvmwJL/lcnHKD70vmxLfM8OwcJ6/BCWLzPflo3COwfgvWhjsfyIdbc3xHHoP6LXkhlpn8L1Jmp6e/j8D/i/hLiteQJ2bhlVs83wCeSXqsXpkrduXDAzl+pFBwUICC/x5ZcH\
4I4Oy4/O8uIlifaGe89HU3/JSC4eao6fUZd6N+KXIa9cYninF5uCfCmIsvOL+f5qbzB2oyunH32b1TDZ3fIwc66CK7FbkQESBSzKLXdsdoGI04RMOoTsL0LjdizO9OfjfcxRUbOj198PV4aicf82I+XdxsibbNjf\
qiTTrtlgOjPohcv1f1KfwQ1fCrUS1vEfqPZRV888dedvhxOBErq3O/FAwRE1ZfZYyKKKpXH/ErjJtgYn7LiuLFLuYaL6wxs1cXYd7RAw3XTXDA6q5UnFk50XygxLjEsMW4yuxi3qVk/CAkesvycflHNOXELuZah7\
Sccq3ZmWt6NuWak4a5xryIuVYw19ymb6Zcm0iSzR1NScKUa04KzbWJwm1RFBfONSXGXd7sUq6VhJkp1+p9Gr0p19xWrjnmWkPzVDAP8Dtaj64Yfux6p5N7cvQl+JSytNYXUhJr6/DQCWv/89eEtfXaWFwIa0suSi\
m00gR7kv0xLb732Oz7lK9jYSAu8OxEo9A4S97Zqwrr+RfS+jMcBzRa6d5HOL6QiU/lhh9q2L1QszXm6Uvz4Z4E3sq7ha+v8uvbXxZE13WBGS7UsO1/jZr0/M3wkUdlcErIimDbKJu4KXJ2yraaZLNRNqkomwZyHp\
55AfmemY+OUM46m3sjnTrniQpsZrgd95+YoOqpOG/ZiKXD22dJr8fmqOYhuwFjJUVJ+Hs2VxTJx0Yq8OkUJTLUv00mE2Fz1TeEY04MiSptPuLcCc+aOWoj+w1ZGx2vG2xiAjH2CFbDzc/eSqeQoWMtLujUK+9QzL\
5coj34Ofd+n0Xj8fcD5Vz2DD+tqdfvqVcPlbQ9ycYKEcvYq87uix1Ykfon2aUoUe1ACdztclihz4g7nObS4hzyua5oF9tXySNUj20U/oxvTVjBWp00mUmL1ipV5VZtW8lsEUZK2uCiS7aeXahku6lkuwuXbCW5pJ\
LtLlSyI4W75JJdEkYqluzLCiMFYcS1rNoVK3M0cUsDtMzRAszY/7s5YvOR01MDj4uCzxU314pjhtc0tPP3kXX8WMZvYPffVbeipfHnbtQLv3YjVLs/KgZXP3Z+0FrtGOi+Yo99cOZ8x8FM1RaLeqzZQYdseJZLJW\
lXLEkBbVseq9VYSg04KKFb7QvpNJKg51HWnGQMfaVqh4FGAOH6qOhWw1LtuKIPwNHgW4KfbvhaJSsQK3IyUk7cDB5h5DZEbtkObm0Wn0Xo+thq1mi3vY2eYPRob8g0dcknBAiozJ96uDnLnyVrhjq7UeW3QtRZCT\
ZyclsKxjQhs4I5kvRbUMwFxh+vcwp+OZ93fSaw47q3SrtN53qj6HDQieYzigIpqzsYQxM9tX3JsQzNTuqkQzZ8oG5ll5Tqoxfk0kuHiwOnVYDSlSwxsEjVsB4ZaTQ6+brlj0u32WGqNNQiijRIg8OOh63WhmLdtx\
pX2qJcQ3YNP21MSyjQelGSMTEvwYc2qXYn0wtAjY1Qc6GGhPheYk6UdnNU1f/mMSnkqgKXDO+GZNITgm+y6mMRK3wRhfSNtpiFN3ip2PDxn38MhtbS/Dx9nZi0xXcdts7Gnk5/D9Of0/oyfajhh8QBQN9Wxw+M9d\
a72kqxbZv0Cm+3nt1r466e77aaz7O3utF8ZGxYL08PGfbMVDPNds00+qhL7xiT0L/WalDL1VKF8VUy3EzcyB4BXeuyOLb0FcItWpYYbQ/KT+fbbAvK8XA4SNwOIOfVWAR/ns1xsxQ3/MIpUGTeKHBkLTLcxeSxc9\
I6qa8HPsv6ep8JluvjynxckqtJPfzV9mahU1xJqP8+WOQr1SLqQ2rHzmeIpXSPzJhR6Y07wX1BuO8muC+24b5IcF9JR7hnvEe47wn31abvqBhJ8okkwX1FxCZhgvtKeoX7iWKC+36CexLnEzHuRrj/PzVfAWQ3kq\
RdpSeV9ATPst1uj7u98Zc0zDNB3ljWRHTP72NmCr7oPnLPMS6v95hvmZmZGY9vmZmZmXz5fZlP/Z67pxcm6HZn+gmqSlmlzKz8vkxNth1XxLjM3WfE1tlQAFur7xS+puGInYwGW6u58uXgFHj0onKCd0XF8u32x9\
a5rcpizGLoM+4Ehk+C+MiuBtiKVVy9sYfiXbV5ps8JbjECdGCI7WsTuQKVewqpEtAepSDunjf8WoVbr0mrLjWYVrP58B55/7WEKqH9itxBo/cks4k8X5Ykg+HeJKPt0CUaB4OQoRyuEjMrxTl+QoJZ8TyPzptpXU\
qXpqin4joaaF+xTc2BByjVi280MK+3yDPpjD+FzhU0z4mOq6OAK0DkkIj6wXHlFXTuBxkbYwWaia4MNios9muSLUxU48A3JOAX2OI1iT6S7v5fv4Mn/iuf6JF8JIZN9fITUkbHunnIllft4p+YmqvmaL+9BW9tke\
vZoplgydQTefNMpeBa/F6y139M8VIwwU1syeZJGGelJk0NRTOJcmlU091muhOFM7KzQddsU8nhcXPq0SU3xLP9xT+CYO/iR4v2X/JodkyXOqZ7OwJU/XDjF0K8WMTS9hno6yiln0uIPaa2FtVIvxJHPhW/4TainV\
w/mYQ6hMfgt1DOdHxQpSN3h+pQDXexw6zie/5Aanr+GqijqPa+OLq2Taow/EzdJjHg6S2jn0fySaVRwvANx+g9hcuUk80m3UOFip9gMzwx2ZLDKG2gTHKPD6IKJRX82fCcRDHIx1LSLAmlDSrHC5IeFBiZMDgdPL\
KXp3A8zBC+nmFZLLY6+Mxa/ITJDp0YpPvo6VPxNhyBnl7O6a1N6HTu6Z8iEvcxo8A0ocTonaRCkFLElBEs7CEHHx1ryMexTTp6ITfnX6fERjXCpYKwdZshOq5t0uHgsOAG79YrcWR/MiLgp80RcAAxsdn7fVDwNH\
qBU3jrMuAPmieQWeMQV2kItR+VQkagX8A5QFcqYREuHlfl3Ecrp6qVg4dW4jq0ckwoiEbC9abULgTjt9JgpHdxKvGH6dcxC4pL07ND0BnVwR5xuzU7rNF248zKD5+eiwvWOtKZ5/EEOFH5gRcqMe+jIx86xdyPxp\
xw0iZPfRyJsWMabgxQOUQsFMvb852JF9TbLC0JZo5QQW0OKLa3lRg8lGkdRspGASfSXWRpEMVZqGQb2opo6bENU0/PNwNMkeJHg+L2OVNzhKswA7jGfoapzwSadOlCtL66Jdih95qVgF34ofhdOS+/f3hwEf3vwp\
YkCuGmxMh1DBsfI1a3Gmft23Ksx2OSYXK6CxXWh/CniWVXTfQlNJv9lNFFhUyPx0/aHzE8KpePLLJdy7FMhWAZCtYAGRw/gPnKDma+CFnbEbK2xnxl35b5ykbmq90DWbVHe7PMVzYyX8e3+uPfHWSdiHEWc+ZreN\
3HXqrB9RFG0h6wiV5iJsOsSKer3Qr241VmZLCbHBMOIZayfHh3Yws5LisVITbElcNDkq1dkCK7u+ET6G8yJPAClYblcXW+k4bhz26KU/GyE5KX812rfGI89sQb4j3v3l0a866ToOiu0HTO5vwxar/EYtBcD+kWhI\
15JKlfMSI1Q277wbRLH9010pucMu1ujh+SCpf/P1IisbEnmyVrIq9fJLppyfB5Frldqht649Tiu1VzB61tw3lsYHgOP45m5Re4OxdTqvgSPecMe6Sq8sMVC9mWh6TMtjAUtTDF7cmshAMyK2G/zEo56ny5P01zYG\
al3KPz2qP8Dmia6cGZlXKu8+ViZmW6y9FgFbCmeHiIEvLrMhQInEqua4lcQkbMxxvJ/EYmAomXLHWRejfcCaqB9cBgaDqZN3U30/TQ2DRdbMqGQ34Gk63GP122kBcd6iXbrufzzMA0zFmP6GPYRswhZ5he2ReKRl\
JZN6S0tof7nxObv6J9UNaIn46rI55dHfFsXIUC9E72b+wxUQ6K2Ej0qQzUgLxw09VjOrvuPagJjxQKBPNQ38P4cR0zC4xzw1Z3RE5KeBiBTeFmga+LRxiylAcC38u2hjIeGXHvVepbLmMs5AidZXzCbGZQEAuNA6\
PFZIiC8thMpQntzwy36jLd2S5inhNHMToA+DHCq2L7w6JveawAGZSSknOywi/INCv+HGN9n5FZeGJs7xPs/mPs/iPs/CFmuw+wdveZU+kXbGGLHpn0C3rESaa8uHCyCyMfvesiCiPvp+odRv7Z/F5cpd/jk99jv6\
/hL7zG8GdmVp7uemiXyfyWWeHYnm78+GQd6QAJ7AkmiT1pj0SMuovlxxV9JrvLbmay7sMsmTiAW61/uHJ7Nkl8Yhe6VH6tZuHKzZ5bIJxGj90LK0ddJMQMT7yh/NNeEFWIF4tDfnSTKEa8TsySGaVYnu4yxZcj2i\
ylxkIaikyk5HSssSMeiwZ+uVftKvwfbqisE/3JYJyHDRWjcRVLDAoNlIFlsu0GidX20xNESsSRuUjQfof8pXRZA3XRlVoUEeTQaA7uKgkP0t7RBseJmN2l+8wAqokHm8E5hUpjvgtBXKZkJXO+w2SzC5VViWSaPT\
kbmP2g/sfcuHBn+j9T/Y8N9J98+VlkRZ6ix/+Yban9DE8Ic6P4crGbzMZe+oQwBPjIcR8nNzoS324v8b0mNUUueUL4ZoX5dCc1KHgMxFwT8fAL8fALpJXZtju5XKZwagKVxgAi7zcrJFFbmI4lbiAERIRgL5gLdh\
nGOrmpuXVpdHLwlPGlCQOM0K3BuNa2OOoLKFacoNVWfxJyGXvOMhIOpmTp2dCLEmAbXJNbi1cm3O3SqvMQ+j6hu5xpuCBTRWZOHsi0W0AuNnrjkqGda/EkKl662mCOXOlKkJcjCa/YQVFC7/FT9O0iSAgjSFB8BJ\
CQLYCEQJCQ7oKEFCAhNZCQAiSY6hfKTcuRsV+Dt0hlmG6Dt/vBdY7ixRk48QYVuTxWOqFeqBrJceyMxS5Hgr39dJNTKfdmuUaayMd2q9dQqxUrgUAMGbzVpBAt+MXICfcSuxe9RU5uX7TgLA5Cl8nYZbE2AR0tcn\
LLaMFbTcoyWvCL9QpjTYpHWNAXB6AFP48o/IgWSkYOee+Zg8C67qK1MX4PYwRcIgFTxpqtwzzRcFF0mmhIuzULvk7W6fm9oXGxYkIEYf3acOc/FfJ2p1ujZgGSKs1++ankLF6K2MPdM7XTO9tW8g2rz0PVCcH+GM\
wn1fzBEAI015rperUbwo9FeLHrKgoIGvxfU2lRWgujHx6SzpFEv4oauMXQ3wL/kck6MTINYjDJlvog9UhWDNX+isxtirIsLknSNzSgpC+Hv/ysxGoTsLNuTXSsEUH+xi7RpkoEnKkciQNsoD4OoWuukCWfl8E0V7\
sUZTA+5iiDCdALOWQZDG5mY5wtTcJQ466VwYRRrdAwjA0lPn33uXPuzPBStz2c+H6qfDomQBSEXLsAQu5cW8lXGZutvjIt9LsApDgAgODeHtAdRjMKe0E3uxwEusMeAKI9wsGguwAA8XsAyHcEunsXK+IPC2D/Nt\
niC2U9F3yKusu/TSz0HM4CQdNdJ8M7XXuflI496T1v028nS+n5l2R7HFdlyIrJ+VvOdOTjouffA9OR3wzTkX+XTIfhIWRrDlh2V8GPhDnXUdnUXQzST+zFGcojLoOpdAo1IN4+0/7lxVkz6GLLvbP9rcXJouEEDQ\
+YpEpeMZnxPveDCliLKgJzFYLBsMfKQYW8vhWptht9dhv3lZThkmznGmr/bRjLsRFpIbmCioO/xPGJ82pQLrDI26IsGi5dJiLxPVWBVi0YG6jedF5qJ/L+ymkkE1Msko9TW4uprp7tXSlWRJZbC+yyxcq66XJlXe\
/k+iscCk7f86+OI7vhC3JEyvSGx8GPpKcYLd7wcJxkpxgqDndOkO9tLCz8hdiwZCjpJXY9yhKhpJtFD8KQlHITj2oKoSlr5DwWeNqqwuVioRp5trUc3O9TYI3YGdarVbFWEesqdB4HLqs4I0BBO8WoCl6mburkHs\
42+1TxqkNauDDIwjxCgeg8V8hCtCKabWglhVRjHF4gYC9iKmgdxQPpD8MOygrDYBBYwFLH0jpSY0uB9zmH6AuaDGzTb/YVqvty7m+Tvpb2ElsRU2A5uX6GkC9kzJ/GjBm8SV+ud4e5DEqsb/crnULbrC8UyRawjS\
Iekjw08YvpFqiXVCmUGfgXRXsv6b3yKKlRLn7eZLJPk0NjE2mQosF+FAsR46FtQr0rNgHIwDzeBLuVcvoilshffP8Z4LFKjNXjxul4WDruqZwtZqnzWQJs1wQsy/CPn7PsakzP4KWnBgv+K28CIoxDkNkN12ADcc\
NtQCR8p101ezYZr0aectBrZZ4f/2ByE4ZPhrP+pp0Nq9AeLt+U4eRssVuTkAprkn2f68ampD3jyvDP8xZNyfP7nHd+v91zLMowwSCH9xVLRFkYn7gXIzxgHMHx/EG751zoFYTteutyS5yn8cgO0tuYyUZT895tcE\
9W9jCXquG1yPYN6wf9Fi/59pz6Vd81LDBGDhmleOfd/4Ld/4yvU5Ze2P3E7n/C7n8EG76odjNg0e0AYdiQikHDfU7oEvhC3v2vbhuMr2iw9J7KZlF1U7WezhOOypFaXueImuWISar8tPhcoMu7A8WzfKyBlyAwD/\
Jk3PtKuqGeboKbKS7dB5pDHcIlzBVujC42/j/D4pedmtxH9+nhLbL2sqPiBjYUObs8cbgtRLs6XDLt6M3BuZLCWdxGjpUJYDGzR3SDOxbd8KMKB4gpwrebdPWTbU3Sd75arE5nNJz2s3mywcHXtz9uB2B8rQQull\
iEHG42G/5ozFb+yxcsW5nt921EjpM8BuVPdZfTFPMUFHyfKjsCyf4HSeW9NVFYXnRGNYbfklYQi1lllvZ5eR87ja6laMyxeIKl9E6oswOKR40qsyJRgxu+d0bZud1Y+1/t7lu8pTVe4+fsw/tTapJH6ahX9ExV8v\
oSQnQ9p+FHWhSNosdNB7frqGmBt5vN9Y56/68yfojI6QDZ+D4n0vF9iXfiWRYDL4/NY3wfYb/3EZg53v99eA2bgRdu1MVzGuCMH5OdDbhopGtzM6TrtUa6NueRro0p+tRI12sXSNeXeCOYbP1e4vvWdPYVvjuitO\
cnMv0s7T34fYKI9Jns1N4vXJCD/Ij9kght7b21URKVxwxFVKQ4WiZoalkkZK2LrmQBYq18X+eZlsvgyZBz6VCfc0y2q6UUzlsOSOG8ZTGY35vC2RPMo8tBwfy+KRwkTw4M5sdK2wKKvBDMt98umNcyEzGZoq/6VF\
dncPBihSzGsXl2p/Zqw0dEyGPQbVrutZuqQyu3cS8xvzbHSM6s5t5HbutfklnlotnPH9YZCKRaFeqTWfRkYSXv0ImaVp1ciDmqnJRM6xWhBfJ7HCYlv1cLv4cmiMRZxds7EjL4agwW1krQjRnfu0CB7ITcK5SdtO\
tI543FixCJda2kvj1IictB4V2ss+EXHxeL/gXUC1XKbmutd2M0/G33+xhrqg6HPrVP8S4Z7jNynP7fzBVC0XIzsjGLJqpwAOfluLpYrnSxqNtVRuvOCDScsZwvCV1FvxCqzluxaxV9+9kcSrj//wlIMkYwhufSXv\
bUor/41IQITjfYszyUhIt4Jju8yJhzJ+TwijDO98nwhp0NS163z6EWiYNWUPOnNzK8G088juqhkiNe9I1m6Lugw+Ck6EtLsgTGp2OShRewGFjdeZIFyyf9yogQezHNkiEaCQuYRSRfhB6qTpa56DLDLMEwS6JZi4\
yYZbljYh3xiohZwkIdObfCCQFaDDeCufvhM0qnBHPrpABAnZ3eab9eKJkC32WxtL7GljUzz/FbRlOS0u4d61JImAe1y86qLp/jh2xTqaX2G4imGA0FcPBegTilhV4m7SdzvhJRT80/esBKqgWWzFQipvQK+ILSVX\
qxm87Vpz9qCjQ8xW/xI0L8SdtP5Swh9RIPIjwaLsIyHR1Wfm1Y2eYGzHjwqC741PirFZFBVMp1VyC/gyMmHly8Ar/UPJmuM20UOhfL1cZ0Memk8KLdRilODjPjUWjfmm+ozjlG56jw8axYhqgppaIEnWO9j9/gO5\
xS5h4pY+6C0y5V8+Vg6MWtoe44Bj90QccoHwZOkVqxNelnXJW+tXV5iKwLXtIstiJYU+JugT91+xMNQXKKrRjrg8hlqnIFed6w8hvciF17rySVH51mjgN69Pb1nrmFyiazqJAzPM8adTWf2TXYzvnkvoQGNkguLq\
b2Kkvt1YuDQcLM2ua7xaPTTfW4+eYZibys00KWI2O9DUEILMDDi2FJBkcl9YR5a7YqVZfjKaSj09jusOQeRGX7Ri8mg4Y4ea5ntb3TubXn/Lisch0euEYSMp8vdQ7CUx8MExLpduRNZXj+3+Kl7DRlXdDircAP21\
N6avkjs4qhcAUPK8spjqefYkkL6XJr+l2rGrt1V5q949oX8xGeJ95l7E6JN+ADNncMIOWRBUy7+SUkp3Lkl8ijy+FylgneMCcHuZteGmpAAl9PK7nGrIX51jq3EEFIBbmfYpMJegXLNFkqWuIXPhMiyclY46eN9T\
+ZgP3+bDgljaCxumCfQUmvq7h9pSyPw9r0OdzEQlQ/hYgOR9Sc2aaG9NctLt/13UgA4vS63nHK3nn45JjHbL3xbP8WkAQGflKF7wFj454YfixB4V1gbjVp7w/QOS6/rDtkZQ7OvN6kSZZWAveptPSfFcFIRv+JO9\
WQcOfxsoR4KCZ0SDQZa8aJ0jZOr2veyNnX9gHu6/v5tT1qToKOf+8Vyzqng9xeN3QQBo8TQATDujL2bHDty6HPHmNYeKabgr0tzBIa3ou0O1xrXaICx0WsZSvYGuDzK3PBoU81ZPQLNXOjgwwLDvKsB0jC0UPhfi\
nvjbeRk0S8OoYH/dutos4mwuN2LbC3PabssG5kKvtaHBnYlN29A9uWA5lqQoj0NZwnPXXYwDPv7IfsRrzTgFxumCzaiuViaSvnZWTT1GtGtpmMthKgiMGiq8JgX2laV1/t2uhjcWYn5QWU0p4m05jLtiA+jqmMMh\
6VShzAagf6t8StPqjk4TzJf4aCJyp4vix4gOCBgod9BA/LgucQPNcdD74VO0jGHQSO77he6YKWWfAs7QvxsH3OZjAmkYTVqriMIzTJSJ/iFKLzYxqcCNqWyYlRcyqDFye8NoQO9A7WCT3VmvlCcMHy69/Zm0mS+Z\
vx570ZKycTIy5kXnjnDEzTU4aWVuCLzbb3WoUVO+737maREcEMfjHDj+NsXMXjPvBOn5k2Xi2ObWMsNqBLJNU2QbMCf+r2G6l935Ut1GeyaRe0cecsMWKYL4zfe/BMUx67X3643cGx6XniOfBsFs3RU3n75g+rMH\
q4T6d1qBg+NAm5rz6jd7MGGLY/zIF7Aaft53OrQ3H84nAxNzykQ2HfafC8L4CWyJalCK3oFQoeuVhgMU/gB2BNRylshJgpN3gCGoLavZVETrRgfYaC6pzVDBzC7VLZkDQzFECgF0YUoBdA9ENZDAUERQFZDN85Cq\
j2QwGVoYDqABRQLaGAai8KwC64QpeLaoUiNsRxxh2DDIbkiQhJWm1COyRZR5+/DXBExcAFUAXSBsSdFb3xpfPCtinULB5WbRoNAh+zpviw4gQeEvPv3HQKbuMxxGNUiRiWa3yHu6a39ZrKi2H+/MN8uIk2Dp2oEA\
HDqQLKEkk8NFoT9MqpCu6xJxnH2X62bF70FRfMAZFW+PBBET2sDHtCgt1R5R1NGvFm0I8q/6AL+Pl9xBnqxd3ov137PwhUQL+75c0QXc50DX5+qyvMv6hbU7RT0MO5IWzy9fI6hS2sjbkd/izaN71ubOKqFNv1bh\
2KFIsoBxlpe7gLGUnviLPnnWoosJMuStE3s1SjJA7dOM53JhNqEnVuuTo3NzQS/7CI1EkMxfL5jJkwNuOysGGlE8u4VdgRS/Re63gGJD9jxMPeeB4fzT2BoYzYk3jSde70zZDCk3HuTh0bYzZrtJHyCNG6DFV2BS\
0vj9UGNs4K7uP4ws6SYWdx2FmcrfvencXZzpJhZ8nicewsxxn/IpCctV/3sV3H4rR3TrgLxJkEPH2BKBOLPYraLaWk+aIoLqdQBwaeDCdzOsFeBjcs2sjMpGUhz8L+nOMRxKbyS/c5LkTMsMbBiHwoX2ygtLIWkc\
r3K4LwZZ7rtjJoHt1OkyPcW2VmQtNoNX42+FYyFSeM4rhlcbL9xdGd/yMOBuug+gRKv4rng8ivugLPxPrJKcJgcWZyLRlfW21Xp6IQFXYgaoJSjxYYQ2/miH0IUKJPfPZp7/zTTraLQchmomzKfhkpoHN3+YakTo\
vfl+sX/L6e7fTWR7RqeMBLE4RlMVzrUujCb+PlSz35uXMTWTPc5kdlw58NDOJPr1fygueRfa0mGoP02xFf8vW0TngPsU8szPh/tOMy/IiAZ3wWFkyJEZBispa6oalvwxK9A0TT92DoYLOxMBwxFIbGkhgkEl/Hyc\
u4lu7QdQyLcmaYWVAZcfVO24y5Ym0+ykPCOwHQdj7WYFZcPGLFcsP/svcfcJcd1Z0ouivscM4+X/cWNHYPX9uus2/btzVu7LbdpjVCg7Xbim5phGd4Hgec7nP8Po0GCVkXnoVagBCZwQPO4QLGyElke0gztBjZYA\
Y8gLPJGZzIzrZe/de/qnbtc87XLYmX30U/+jvn7F1Vq9ZatWrVqhXGhF/Y7+UIspgeeHiyXVZU4+vgYQRDlsWfNrMJWPo/N6ec9fMdHh+CfFue82oYRxb408Dh0XOnHAbkcmEO2wNfU9En0zJrR7QnyP25yi0QQF\
LJEYaCEYozB0Z9sIRXwBr+AIkvQCY4N5NIAW64HZQ/3j+VGMXNoBcwFjE5gPb1igsoyJbcQDEKFO/L2mz+CNEusV3zHOFE01LZXKz07w37uSllhvdneP8Bcnby5zODc6ClqsFESDMPMiGt1yHdOiekW6uQVlBOss\
jcBUSAXO7UhodgunPvhgEqxsPrG71G8smTOKJPJ5119QCoXFf3hZ+HpmP7bEthdjyWt0FbLehFqfAHB0c9PPt53r54hdPwvb/EaRhZJP/IQ/VFrdjK8Jqk25IukGfiQNAFXl/R9h02e7lxjjo6tEAGS/VV1BeYQc\
ymSGjlxhjwlEcoZoSzq5HYyUJLX58X0Vy/7IGUkLCxCBpK+IGLpc9CRhVCRs8ZoWXbgv+lbGaELmYzA4RoI3NsmQevvZorkx4/c9cmjx/dMv8LR5VHeHF3mHsXBP8F0aVMsaPAjiENhRyFiqk96IsTIlejYZOA+J\
IdiYG0sIa8zHSvrIEdK3frkD7Machb9+D4usnKBESYHItUDk3m/fr2audw0f6EUua0zwjaxYSgFnNTTif/7yYywqIfJQ2yAmq5ZdX3wvWbkhsSUoP7NfrYBbLI1TZpmxKl4sEo25/RygIut9sLRy/I0Y3T4jD2qd\
kJU+Anhwu2AyGIfH+Lnwa6dXbxYsvwYkseaT7KLlANM56ZlYxnZqHYmWGLtftTM014NjawbHCWfGcGLypXeJ3/IIw6q56QHlRafxkVhl3JxASZrVPtPVpVwM2x3aUWwazIwSqpBYFSYn4GUXQ8YvYK3VKBkeu3I8\
Sro9w45PTwt882Hi6P59v+05NuvfWurzmhO//lyf7Lmb/yXxox3SP1Kb3m/cuHo9N8QUzLI81HTiVMF8R0McU0Y6fRwqQWU0wXU0yPDSwb5JhWU0wXeNE4Fe8Pj9J/xWBxHQCqNcKUFLCtgG1FbMd0pEwcAVfqmL\
nH7G+Hon2/UuXpxHPChEznCm2rN0eBCnFHpUbtGd4Ed1QzxQboIu6omsiQNzXfXMVCdEfVQIK8aORFPc7e5LPnO3RH1d1rZv7F9xXeSO60ZxxmmIU26rV+YTbO0SlosmX7x2AxrG7hI/BjgytzmaGlb5/hDI3MEM\
YJzrCcrqzKGc6w4gzlTc03V1cUZ0iXbr7IGVZrOWDYhu9ghlYDEHeZM/4YM5TicAr7pzfY4AlEUjV8mYABk1U1+OwlFm88xOuRC4sh3OUC5LHw4P0Fn3B+3mT00WHQHmULk/8E6YbtoUYaGgtvF+saBk7hgIKVUO\
/y8k95FsT93wusqrF4L/bL73ABRXlnKIYj/9jSIW6K8FIQfm/QXRPdNqLbMgfPOrpT7p2Abg/yCrrtXil3ekOv3i1NtPMst4r4dLYjAQqi3xL9VmLTgH5F9DOPnfVdcHIJ1+IDWeKRJ0kRSRKOE0cvX+ITFK4pNb\
Z0ihSywCQhFitQiQhhLUsLliczzK8Rih/fcQq7s6yBhxRfh7TAnioXFl/j5BD0NQ8rtmDKPb5U+OF8fcEJfcB/4q4wtBcWCOBFxuBBMRVfxdhH7W18JgTYgfSuJG9wQ5e3PN3nhfgXz/BC5U8hfk9+pVZ2uvg05G\
0vRjFNZmBIM51mSzh4aW51vaXTLLiBxAyvmA2v7E+vgKB8Yd2v1rSbiEzyktyrJFYksQkktpHEeABy6khOCticgFR2p5xA6qldGhaU0wGLrgpLC+vqSaWXWMRWFVaS5DUGxfFHXNYajwrdW6BQcz3psJ5sWE82rC\
fjNLcrzfUku5W5Qd7U4U2uJ0MkOc31ZLhL4UWup2x7QhuT2sg7WEe9dnZ3594IsZIoLoHi0qNYEHz5DVwWJWVY6TFM/IYH68tKbZJhmjsALnEG5hbHTwyqr8h71R68VwXGqqe8V4+8t/4Kea9OvFd9QbxXC2J4IV\
Gv8V5N3qvvJ+9Zp3dxXAMyiSayn3VNEu6NCPeXQ5sOS9YV+jQiHcFwTsFm4ux0AZ+OSLT5Ai6nSCzjK2bDK/vTK87uuYBLZ9rhwt3hR/wBF5NRu222bt6tsG60AL0bUhhrZ/saAlkv6wVceGX36u1anE25tm4qOo\
o1Mc6mGSqYWeTN6bqpABve57qpXEP3sLRumrV1wzbyDtaNm0nCMFfC6Ld5t32jxm5LhyOZIjI1HAZFoexaoOCg/2PoKmOaJHWXRuwOJgSGOjBa7iWHR5qPnFmfO1XcNHlMBy1MarGKA6q4RELWwLJBjguzggu8WE\
OPm4kv5pGhAOw4SWGjtrIXwWqBzpbGVaMfZoO8Ub1x86CxzIjDWcLhTHD4K9AFeRQrgUM5cJXA4MKVwCAs6cafxyLySp4MLM9giomwgTY+0nzkVEJbTbTVU7QJ70kLk1pM0VZP0TY2sGyQo01N0VbjRayFvuEprI\
rJMOUMRvvMTPhsaXm1XocU0w2wqf3ah5aRnLsqoOqvtGoCqniaPrDjtKRtVSF6/WB03T5AzyRxZO5opTgEjBrWINDiMakBgxK4ymVN3Xs1PfqyWlMGG2epe9tM927IaFNlsAE28D4XYRN07+osujfb8B3q3iJ3Zf\
X5wfCHyfuwCJMNxY5KcsnkEJU8lzXbvXKGtCZRriI5BXBQwFzTnNBM8XG42B8yZcydlTDkov2w1uVpdUtatcSNWCGZLoRcFzmt3ISX8gaxDifmKpmvJaKkjCghNtb4qQzYaAEE73ZquWBVhQK7pHAwJYIVQpqXqm\
Q3LQqxXKrOwqWqCnejNS9VJQ+cQt/+uO/gqjbz16r2al6qipoT9mt2mdqXaK9je0wId6tWeuq14LoavsYfBa8E011DtsHNLWhQkqsbcPVv2sjVYDyRmJSlM0gCS03YUiBYCgQrAgHRj+OppqEShvFFUnV4IBfSFA\
7ySPOR0+lcU1EPq3KzQU16SAuTWkzPN1XKLUqFLDWwbJDrZXpyzmHkW4Ndv4X8hXygCg7ZoJ0mF6OnpabFgIfneonoYE1OZjgAZVLjZlSkLM3WJRAnK7mCIsDfdfi9CmoTUDM/02tu9nPqA/KmCW/qPd7cn9602Z\
tuc9hcBSg1q9lIHgHObx7nV7l5lpWodg12mmUtGmc/S0ca3C+mjaOVjeOpSqkVM4l4oGHeigqQ4gwQooJJqDQJFaar4wtm7YX96QWxaW1WfVTrTR/tbVppWjlx6MZFKe9jLVNPNKf4eTHMwq9bW/IWb0BVoXgZcy\
+nYKdTsGtTsNMp2HNNgQabLVoLYNFiJFuFzbzBP4vBoZQIXaYEUHy23Q9gn6toU63bl86SMlQCCxLAeuQym6KCmS9b/tAKbo4Wyovvb+IXiedh0Ds/i7xo+6YPitJ8p28h/WOSGyPmC9MXawaMai1Ae7bJXjTDNr\
MaoD0DWvA+BfQsCugUoL0e+s82fAd7lnEVzhQVK4B4m1jlTQowiFnEGhiqlW1QkmwLzDA0sblGFitUBAndzArlGFz5hUzAjZfzEtCIu29c6Cr0Efd06mfCR71ZC5NlvJYJMbD1NEy2Try0/ko6UpGb+MLGMFmLyV\
ucCW66BoVSjtJ3tkQiLQUmR5qlI8hTUMJjvMEfB+RxrzELoAS6IoOkdW9gx2ExqoSPwvFN2QRNDL8wrkQuLDWMAxziAAchdhWQX4PFdwXv5MqUXQxkMIaRaB5qOF6MjNjbkCmg9Aw/HHW1pBRD1x325XCX70oqH0\
33rRJ9U4aLDRUXAR0BcYcQ1jmVCKFOr3EW4krf29iiBpNewOpZtbWoDUu9Z9YOGyxsUGJ52Y8N96jTw62nYSNVPOfi8RnlIzOPDlpQenRnUDdg7lhL8i42/uqmJfSHe+pTYuvVFxYPcVK0gE1NbKpvgDHtZv+VGq\
UycsT+qxDdpwCPLHBDpYN9fZX0xeHYsxoWNw2Plr5t7Nvc4Gd9YVHIN//+P/6ljwC2TPeOrkCJ702Fw0C8Y5BWfsMo2l+l4gGxbQ/H6JiUNnjLgMOCbcfEXMGassmMag6tT/8o0hsMgctKMoTwq6h6C5DbQECoQU\
N7UB6fcKcLgxYU+LTp01lN0bSfyzAjMn9JJhnt+gbUGKXY1Gykgtko2fWLdbt+MTEb9ZpMgvlH+z7tIdB35aosMsEMANyEkEMYuvaLbI+ssxi0H63hUAtySmim8PY9Jrx+YbHlLLiGrQy0ULSSR/vkEdvJi4AbTI\
BXLdSH1s1AfuDYP3sl0n6XQn5RWX8UlMqY7tV/PTKdikxHGjIFi3gElmQXnH3jheFLrVoEXinBP6ABXB81/iz6GRQb/6mDsAG5K5B77iqQu3UVyL0wIp9DZJzYAvL7QzzSfOT09JajTveHdX5/iBYmtdjr/pD5RV\
IDGxrUU/V0en+oXAX1tBH1tKMdDHc8BjvaXKxkp4OdDDK6JF9EQsH3DnyhnSFXYEHnXLEAvg24wiZmwtvgiiRLtnCmyLkCooGaMlH3qc8P0p5J8P0LwVgvVIxfYJM3LXvcJz1yOPZvpsw0b90WZYkw06c+j2wCwk\
yMwuKpsRFbPBP5N66KCjlu7sQMLyzTPtEoGxhGQ7iIhre22LnKC1rBwjrvrazzXpajU0y/NL0gFo1oIU+Zfslsvg1mrhQuXk0iFUQA7/wgwTEwySTX5+BUhR0yEowiCMQqRwpDNnAJs5EOjYBW7cpENrSVF0x6YZ\
+8wH74epFRAeJGiUTHApS2/vnHP+EpsRBKaOky/QaJq5PExdrFgGHR3qOUGWkgTqIoFoIjbDscRIA0wzkL/LF+9Z5nQIqIKiXDC37I5wl3KuAOTzosM005NkGbDmizm9FG8ZZwNrI6GsrT/SPC7J4IC+jAZ9V2v1\
QCgQEBRftCIGAdfEPwdQJfYRyFCRN8OU+trs8EO1/XeJ2tCDta8ZHhI7yRAMeLCXC+CqiL9mmw/zGa1GJvQzJysKwUmMTHTj6aweLLrdZ7BPYV3kfym1PWN5VYytdq6aN0usUHnC2x6Dj1ce8pk96SKFcCtkQ50R\
oU5l7ndFNh7nxf4302qzl3NOMzw2danrE931Rp8qSZwuwJvT/PNkPRfkpFVEAbHlHRm7Mho+4eJzOWhpy2EdZO0HPONs05AW9X5zwKSHmdcx4nZNmsnMzZcM6Wr5T3as6VqzHn9rP3c8Z3zv6/csok8zcrzTljTd\
07hjeexiqbcvdDYks3ocf3lWoOQff+IlqGD/Pa+buYGxgJj/sGf45230YD8cFei7mzV8NRpr+hsfhRTFvxrfS1eyR/fARd465ifdYr+OwSPruY3y5yBia6C/jK8ZgQ+DgT9IrR1Z424UYte+Jnk6r+LQbDuxZ7KU\
sLfh2NAYX/JH8xTKrbcFw6GYrucclLlRZt46/Z4cU6F/uAXttuqYQJdZLlVtG9QWXuDSU1Vc03p+bbqFeXdG/Ai+vuDXpiw+1Vcm/Q0KuhbziFGj+hpMVFy1ZmlK2C8mw8segeh2YXSFve75aXbpB1VVoElrLOum\
pd1lWxVZUWAd/XeJ/NMlnHZ4bP8Eou6+zKIrBhEaC+2GJHHEf1xB5/UbLHHz+h5ZfDruk+J8eCAtrUP1dqH21L5G+aEvTJF8JZz3bfyXMUGwpfO5S3mFkwAKzJ/ku9wge0ZgSVq6LKZScqV53fB/lXbK5y5YSuJ5\
c/MAmKwgh+LWQUmDQXWBnINW6gIFuoTPuchbq1f7hoOXc1Q9fpc30mmGym/FkR8N7n1ERUaLpg4O0nibl6b5qzrXJtypZRrVyHVuvXoWpyHepHn8N+P6cVA8eBkscBWHc0AS+533KtHk2SEbls5aToyqBqmtzEUL\
r9oqSDE0cbA9/micCAgx4CBkrWBQQFLjSOeMqAok+Lla1L6v0h7a5iRRn28FXSA7tnfyUZlTaF0m21rsMJAKTyz277ZDpOoiqRRKixEo7GV3xhyiZY5OC93TDxhXKVXJlkTBDrVDcO1zM02fMQ4ZrMFZjyGr/11s\
1Qea1KTE6ZKrJb1ti2CHBX+U+SKaqRhx2v/y6ExRbSlamTEhxAhMhaNIGPtwpHGh5woAxrppxhvPdhMZXcXqXj7+wwTluYj4Y9eD70+GD7hR+63/IadDjmYFi6n0YnGeNiQuSG1QF0LHOP6YoLhw+hL5hB8QXqSl\
cP/WVIMfvuAlh2hodnTUdl8XDnwana4MFWhRVQTT3YmmgAbnjRI29qvrmXBxtuf/nimudAld/s8B0slcZpgIdEecYXFbHdHTNEUHvDf1/iz6KvcAGHearLiC9e34nXibPczCx1bRszszibGEW1mQMXX9Mxl6TO3n\
JzaYauJQBl0dvzbEFPlKKVBfsEWbBzXkKDfhgNDSs3AyeiAXoSpxg57yn6quCXjr9o/iL7k+H+5OQ3hXImsqGZpOKwHT5mr7d0St4HjjfhAF/6lU8uyTECzgcPGJFvvXZFvnzKrO6BciVRU6bC8+WIG1cuA3607C\
XEj0zWgamBiiW8cj1SZzxQte3XKnUaLahyN0sDqzv1MiO90OEu182+JjahznruNu3/xbeIKXYKnozMrtPM6+1bx7OOGHXABfy3ODsc/5sy7BXLu7eD9v5ekxFOhf7L7r9l/ZOzgOo4An0PQQ0OIm0E8B9YGcLuOc\
TQMJn92Yexm4d5Gk+1OXJURI4agW8zaJeWMomxvEruoXlbDJHnIc1rzPKeAO8QMiA4vkrrr0ADUL5PIHEqHMH6MkC0YUAJurBAzT+CpUoZRN6cDMLdZzKIUyqfrk7T1TLdtj18lheYVuxcL/n/5KVHYz5KzJLDgc\
t7O2lwKrxu2WfAs6wrvG1PE+GacQI4JIlp5fxCnSiUGFmK5qFFIxIE53TM7aNatblddTNROeAqYTHOFM8aLStP8OWcOG+dEWM9Nroaf5A4zzdg5IqkuFjwM/zRKilwq2JquKpX+7SW4EA0nA2KcqWkfy2iSiz8bk\
pA1eAPbzbxaYEQKlAeaQ6FgdG7XPwLx8Ejt6E7g4ViCf5rBWLmM2QfW64RVxSHHAfkBpmETKh7BX0OZNbsTSMjmH9MFgJ+ozmyG3GL0oP/sd2f/eA17en3z5vp9+c37XmQv+kXGJoOidls0q//hzK0/Rd8KD9lzf\
6ibv9X/yNTZWbdx7g1LhQcDFbfI5j34b1u5b3j2Xs8RXf/OZ/R7yh2fq5Gt92nRhlEHjP4p+teViE4dtoI2Nz8uifz3g9BucNneSgDdc9S7fny/CD+OdS9vDpLdw/NugOoU7hTH/xyGP8c8V82gdjhnwOA/2iUPb\
0aY8bU5vHbfzUKKnK5DOhbPmHS0qHjKZouPOcwCaT97UhSjPowNB2p1uuxAx3LZ1sJbVun99HUFu9SwfgmcdEd1PRVp0mINHAOFL8ckrkBo98RYx0IEtM4mkJNIRdLrTcI/ayaTuns073yvveNy8DuaWq1p++lss\
JY/xz3j3E4bG8jx6Buzz5n1ythJllbQIHyCwsDdT+t2vbbzjmC0sUKVL5xpDvTxnWfUTKicHDIeNJ+4zrP8oUIF6Hil6P451j4cgH+uQgjDUWGR4Ky1g/hIhkEjc9W4yeunFAUfxWK9jqy9BRfV3VvUjlGjqxhRC\
uCkYCOCDlKhFwUEXIR/rk4IqT91xuH65VTxDsOhoVjqhtCcpfCTI7sdD+l0h7B+WKP+KK4a/STn7tsEchu9KCCb01//TL+yqEW3QvqNoPtvRWfp++UTnz5EF5uL0qKtHhGDQevhrOsU/709pyfaa7fxpli9MGacp\
Bo4QRqVfLYJHnWHnXx0cG1R4fwqD0y9soH3G6THGuwf3ri+TQEgPrg8KXoQKT4iwhiM8iBbyozD0665WaM4N72S8ID26vp9oUl1i73fBoiZvkGp8rR+EYzvnGr0uq0uvls/AgcUwzEpXP8Gmr5V1Db5/K5pCdLIr\
pRKgBv7zKTEdcob+j2eXvEJYX871PfAOVTt1+Op5NXXHG+6V6Lf5vX/mL3S7PufzbtBdyVk8izgtju16twvxkQjFwSU/G+XUwa/DjXLt+nKZ8I5L5Beutdsavo4YhPG9H4Dg1HJU+wo+dw5ayMtlR6SpInV0sdiI\
L1qNtFEb9+3Mh2AkaByfWrLvN2LEs4+EZCiSnaA2yWflzgx7Gv36uzL+/Iv3zMZF9uVe23FVHdLmRqwQWYmEUFofYyErUJwcBsvLM7aPHdI/rGaQ/6FDMxtf8ySh+xWUWZrq7rKbt3R8Ygw294NTFsBwLQ+3184w\
DEwlec6w1Pmxeq9uv5Wlxlf6U1JnwacyOrAXio71TOh4Oy3o6hlXDHi9U5Gjg0oHkA2mr3c+dq8PFCWnwdWsi+/Oa1FhTRaBHKWw7H0Eb2UJ6rVJQdipKGs44/H0w/n7vnw9LzOxCsrNm4pxWC0kK6xdkNLGf8Wu\
5RgopmDJijGIWicUBTLUmp42EdLXZp18WhGelu3qZ4bFfhtL5QkjoenfGxHN+T3zSNr5F6QXm7VwShPjdBVidLj3I9/ub4G5YV+Tvujd3/UPmPO+lHHuNdsWknxTYajAm0yfIMzBBDwzk6TY08ZjkwAN9g6UxlNn\
FJAgRxvRjFtUw+fXtwABNia6KFtO2XjuAGPKEUvQB7Rp318X8/++M3nP3xf/OPT+JalJwEO6HkBe48qvCFpGMq2hWlYXj7P3l7/Vf6krVt+1UYAVegn256bq/BmgDPjtRC3vglT/XvVjrsc4adWtLlJ2u6jfCQEo\
wyoOqkFwN7hxXhZK+Ju5bTWRzcMfTPlRYd1snySQtw+rpeaHNqGxb3HTSAnxrfxku7w+K6pVpN2qiRWkvLvZCeptZS2HHhdL8VXao3HF+caf8diYGAIbHELE0+mpOJSFrHO0VnlRLbJzBrMBaerXUKgaPDmYiUJK\
RM4wHCaYRV6qGUUBX/bc4MQQhxwc0oO6R0MFm/gFZrxuQUTFY0ShwiFI7sSsSMiSbBn5ixk50+RffSkIoH6POHqSim/9g3kKiiJu0TT/n/1ddsGbKlbmUf80auA/gQV3tgZaafVv5h0cp99fNN91LTFjxnovdlfC\
FclUgKjX5jP90vNi1Y4l+utZVGSy4dec+DAlnYPqCYBEZ0T2jWfrq1aa+JLYfbmB+Hz5KwkZWFZHDULY8UPo/Xe//rk+rLyqFoaWwbdeZnNe03xkUUdoxdb2Sm+AqeVthcGWkUEmJEMd3IALAzfbeyXCiJoEmj4s\
rERQHlIz4VjEhimuLuzbUTSy41knD+zgWlbR+pDPunVnVQhKzmXkODFc+CCgYklbXlRqBjVpx0VIew/OYkPXSYOg0HHgOWGNjQd3IhzlEQum8fpUwmj4jMtxfXAXHO+M7XuoTK8dPKKf/W3n37h+j8qnvRefeM/0\
d29uvV2TtrztLZ51Y7+3GcPj53Nsg+t2dnd6929pOY5t1n6+xu6WxImzPN0IlvptNb25V1mts3nK2HHwcYF+zVwQXnbP90tD+0ub0dDp2z/fPQ/vhe7Y+fs/0z0f7oXu2Pov3le7cnK/Nkfc5+Tm7sB0cRgvIigH\
Jwry4OoovvSJxB+4zchly3FJ+uy0NvFFw8wFDHBGxOr6leiVOcQt/fhb55M8K+jcCl7eqKDUp4J19opk3Ckcy0UBFyk5bb1Wfp3veAHo/jnwuoKYbuLt5d7e2M9HabCuL20cAiPtxMlNyIxXIB14qN8oaHYLJrS3\
5dXTWPdSbyK7FSXT8enHn+H3/yHeDX9hHhRMMoVvQSzhE34y8CL7yvGEbMO1Sxw4vHDv08pcM7x0PJgocSHbS6oNeLsqZEWesVTiYDXjGn+nJ7achc8lwI7srtXkeBDrQ7BQ0v51wacdTQrGDEMB9xfrPCiea7Un\
uN0jlHF0sT66tgV2Oimbd8AIEtTvN+RbKGciP3ZdjlzhCghqP+BXAiiGEcwaODj2I7M2oCBrNkr+2XKySVYBwitYBse4EBTZSnb1Qm5o8xwbbGsGIqzaPVe0QGwzsx1i4zQP3bZObglKnv0CYGvbkdbv3cG8fbwA\
LnQv8NYP/tZ99YyD/nm+Kk8lrp7U8+YTxYl/suqWyyW1J6eNldZxAR9OKaJwmshuff7X+qwk+6XaogHjBT2nTGfmr20yAlcuqkdhKDHHvAd3QcvpvUY80ev3fS44w9zn2bOvU4c/NsBI3v2QgG37MRbBphJiMgzx\
7DyziECusnJm3T06RtIRWwiuKNJ3rNHG544V/jKn4oOMhCmGbkR5440lmjj2G9WypWF9mfcsldDTIDhmAfUr2JNSVCnr5luEHDEHnHPMTYQrKzivPn5Yj4ReaiyBrDN7BWqOk+XPcanurXbPcWnCLM25cbuMXe6c\
8uzO1Hf6jwyZX4Y9t0QmSehHSIK3lat7t4XLTPUKqmUpw0vsvGY108ceJxha8WnI8CE1Rky5gnDsNInjjgQ1Tj7NqoZoZ/A6e2a50sJh7ickcFnAtkLSXdHtgmXkPyIcOspJFWpyDofH5i6xukg1uvQxO63rQ/Br\
9spKiLYtNylmUoTzOoaIMW2oYNyfAoIxKGtOXMksmiGlomWBffUmSQDutbUVSHRL08E3evCVmLeUY7KmyzSCMX3Vt5cMahgszZPX3uCrH8z4v4ivg98LlOZXc9aUEpocZQdD/Cew+ZKt+Uz7QAvG3WRr+GtxfX7s\
jejAt98Ea4ZH+hVm3mfk1szCjK55xZmTTQo9ex+wPcjDq6ghVwoQX7iheY/8tJuqXM7TCwWDiDHbflQnKoIkVzcvCvw2hQTRaA0YbkX0Gbal0rT/gjXbWPg8NcQVfsl86kLFEq8suAV/qpAOalbjEmNYF1dS3f9C\
Crgq4W/Xdd017uMczwyjB/S0MgsHPNVjzQgdcFb/z4GIeO62t3kegTrF60P5DCqtRhWonyVWjBUzQS+aTXMDQoxrQj6TKEXzOUl8HAAIOSLADIN6cZ9UYvL+PHEveH0Hf36dn25Ptn/PfXKXr+FF9pinQd8fx/ZQ\
oeKrPVaG9ckt7Dvp2YHZJVkCmMEYKItSkVo+HqDpohRNsZefwY/hJOjB2RPKRYG1kVRzh/3lf6l/ftZkYx0kYWz3b3Vv+9fa5WZbJ3ZOfW4kqRmfROMINmChHJMQe7CplLrEMWYNvLGa+7+f2rt9TG91WL78yZd6\
nMWSFQA2LLFTsiNZhjKGbFYNl8cERfsqBF6VT8RtFd4c9o+J1uLCHM06XhC+BZQnB/cPB3gQ9/TPekxhuytbYwLBEtowNe9OkKGmB5NX0JgTWycSqJQgwQqYbeYLHRNWxkxFgIRNMk14g0X+oMQ8hSz9L/5+z0yp\
VOrzlLp0YuWORHfJfEMO2Ie3MjcN/sCsaL81k2JLkTaVfJH3kh6q8UEXui9HWztv3IJpT6Ndgzj3VEqV1FKS4H7bJMONDYAwIOBAH+lqm3aGwTarXIj4haHuCcCrRPaN3YJYsyWHZbhm5PrXR7zR7dErG8sgBi7Y\
hYnSGWSRmIWIPZY6EnYz/xa+gNZuT1iGbK1T3R/FqP5vNFYtzI80jcHF9Yi7qSCldiXYj1MRwWYc1bGnrlFQ8tCsCPPxPzXN72s0wbOf636mnDZQLGYjMTpkecN6k7MyhKxIAqHuvAqOIZt2Xi4NpPClPQTGRUTl\
7lgk+gAvEM5I7G0HfN0rC8MPBNCAqwDBLhF29Y5Vw2Of00otWxL6ww4nkHDeP5hvlAlTzlXQ5VIfGoeEUNpVtzKHAIjeVC5kELPnSAyhCapJwMzEH1AqPKPEVBiiPmiiLYZp0ExK9Ml3geVFi5bW8cwd3pqdRCpB\
lnNuLcZDg36zg3EecmxzlmQJVJcK7jrPiIUJ0T3URw6mlEfJxUbzJ8M0Zl0KNTpmUaeyukl1R1ss2RElr0eQ7vDLQYUCLX99NIJ5/AaDMbkwHsb6UrBOMIib4rnrwUZ0U/bR4CsGkSfuLVKYZfnNruMaFed6+qcS\
JSYUSePmyb6F+0T0GSikhpO6V0REWLKG7SKT1Xwob4Y8mj/AztWnZWRg5DO0KiXVCAcY9LQ0FT8i5WcqV0vxrsEhbRFitAYKeIg/BzGqTiIMJ2LOzuULGAexk9+nnhW7M+IU8QkL6Y7Mwp4dKGyx0hM1fCf/ZKBm\
oynzb+lKOQpPs4PIClZ94hyxqsXR34GEsuysYa7WsxZbQiCja4D3JNZZxJeiZBoCeCgPNPjKmiIJDFlNgvEFuvCwKukVEQFJEVzlg1Hz2l/5/MEdUGjqjuNUfUGUfUE46oJxxBRmBePwMiRX5opvzAzFPzwA8z8g\
OOGeCHWc4PFf5UE34A7Vf4QeKvmg3s0KB5A3aQ2kPnZobxELjKFpCKNETl3ODKqZii77j8oZhiwiBDPjFOjWJKT8SUoZiyHCkTU6na4GLZMpFh8gH/VaV0FCUrFNMjxfh5yhak2J5MVWRMVUyYqsiYih5RQZe/Ev\
+c2oUp0hlBW1+E7FA73Sfr9qeU9rDe8gUxMfuNnkn6FjqTnPyGb93SJ4sg5U6Y5qRqTxie1YQJzNdDDbndlTdjWznpbgYriuIiddZfZFT9BWHR6c2zstms7GRWdpwVaHp3nStg1QQIu4whKIidYomB6C/BTRZ/JJ\
+4nzGFfK92aAdEQijgoJZULKjIFMopW6D5Us4EPWJ9icpbY7kQb7KgIEfFkM6MKcKstN/AsnDTNSnWzQSHwAojDpbVYf72A2LXo6rwKf+F5w8AClmjsreTSiG36wf5Fo963X/WbfsMo2YTaXn/mV48i0I+EFdKip\
RzkMDeWxLgkSUN9EgDC3w2Iw1qoUEN7SxGt/GIAUpp2G1mUS+bRRoo0iCiSZ2dBvacNBBIIxHsnkRYqIwKSfD8PPLW5ggrVxBmiDAlCFNn51njRHWyI74MeVZFfFWCL7hN2lWe9bALzxLHNvGseIxMeJbxgxN8qY\
Cvkirj2fjV0BjHN9npGq+qyKu/QCWfvCo52SRHJh7/MmRFOWHdVDaWrMu9g+5Qg8IDkRKVcKtx3mFsRvCpVNWTjiyYe8qqqTstT/AnsSq35xz1KrHqvUE9WTWgfrYqLsqJuKg3siqoHHivzNFfJvQbJjUg/vPX2X\
s5YdVyZFVWT+TmWp5vQMfIvr9mVJ1Ovgyxp5FaJ8KIEd+3v5RVPeT4lz/e3gESeQNdeOVJs3FODk3JwRC2WPsbvZIcfII/Qg6mh6xy6W2BeFTUjAKkilQxQhWzLKMQL5nQX4mrF6lCIT5SpXRV7+liQJ9SMEf2AD\
xbGrAllXdvYiVBoXNi6U1yxUxeD6FuE2LpnFhK6mKk0Ldkq2o/FwqgODkxp+i4LkbHmYa770RqK6rO+GslZFBnZg4LipT5WdWKX5I324OrdmHotLQy1z4cE/3IARHzYYJumdZzLH4+uJTmBxgoaJGesoRMsn6ZS7\
9Q+BT8qwhzyazH4N1WRoGTbPdfrCgR1f3Si1CNRHNW9ci9PNNyamXkEsMNOlcRtKvIXeUqd62rCHtyF3gKvMWZdU6TIy3Tb2tqrZZHdli8ANU2TBHbHh1cuFOWKxPLVZGHbGI5IHKUDw1GqriVja+nPNNkObymiH\
BXjlxHAjX4dL6R1OEWqcNRHkQ3p80tMQsrGRr2DXuNZWYMM4aZkjDMYi6EgwmAGt+S2kCkFTS/lnU8xLX5TkkiaFwJNtDQU1s4Y/atW9zabz0c393Cbd3yeEklY+lf4No7JDpfn54CQbli0kALNUKjc2hGCKCLRg\
BqV1OCdTf1lSgFHWpyXgdD6rW7/osnEfjjhr7Gr+EFCEEoLdW12AMijAyzJy25OJvE2oSkImjllgriK01AyxP8oWCkUjlVqcizM1euqlQmqlQs1xFVqhkTVItKNY88a8CzwBGFkxFHBtds5MNmZCyViz41FX3kQz\
15nfuUmog+NWFC3k+rJPoU+2vfUKmtVB6AEGUYXcS1zqagytX8bHtMNkXJgz67PWZiYZjMl5HJl5FtWYGgTAKOFQhm+EMBx4T6DclR4diNTQtXkIJO6dI1mI9hQPQsAgkPGLZLROQxHoCK5gbqbI0UbYWiLUQYKV\
oJfkFRiJItFJQPmse+bI/jRYyrAEpFis6EomaFojOMSBLtjZKyZW31avI6ezekaMLcKFkgZiM9DyR6LiY65UTbRAPB7H43o6yMnYMvZT/tOSNox5LMsI31E8hfUkBMimrX05WCq1tgrI54LQWv5dLGlcJDS4i1QK\
XZKq6UKuLVuporhU4UlmPVbjFZK3XA7MLN79VamXOt8PWzrZV6XCuGYjqv+rCOaFBDpPhPWtVsWkBpIel9Wtki8L1e4Xu7wvfAT+T70qmR7zX5viTfE0WR761jq3zDLbnh6iS1KqdWebzec6cFj5uRx7k7k188as\
iMedmLmKn9JqdP2TTtwijQtbw3a4DMrUkF1vi0bZwi78zigT7v0al8mSTIOklE/NT3v7FgFR1sukwWx4YLO2V/SjvpS2XsjxbgyWlXPOVrKpNrzJIY44eTjX9638KtR3GLAmIpTqVQR+p5k6zevwoI2AIBon9aqz\
msS3rFuKupoeKvFYN9Ame6pfcVk95UYBArGdK5wRvYYhdm8k0RXlwXhz0Bt5wUe5QWEMBLaMwroKTzHr4l279et/1rmlCkOgt2BjBpjQ0awtdfg1gWfK7E0Gtk5yeS50jeUUmQVANDb+XaUzeMdYZo7838VHDYm0\
GxrbwuFRA4hXlpMmDNBFgzBdbgbl07xf0HX3eHD3tiieHHYzQbTsyt6/hZNtlYzWSsJhsrEbKRyiuNR8iM2HMzWIWXasTLnHhpd/sF8YJKwcDL4qx4Qa9IFScFyfDNH1eYf2bGszwsd9hYLe+oofzRomKox9rJBW\
tS08ihs5Xza8nzqxWisqBZUtPwBH+SmlY6CxDMmvXRrpgTQJIVyxdmTEsOYc0tOVY2Hx0tX5a1SvKtx6ZNvbxXJ1RKq8nrTm06odpx61k/mr7UqGYshhyPofVGM3BfkXfit02m4GWTtqZ1klwWayVqtOcnrPzSWb\
9tlCQM+U8oS8LN8Wku4suV/r2qPYtJEOc3bndYo9i55t3PYEWc3YzYEJkmYcgQQ4bBWs+qKYDxiEJZGqqcWq2r026S6KPRPHWpUpd6jy7dLDv/8ugYezc0/Lzeqtk6wWabCVZ6xi1JtJK/1JFo5ZDM+nsTbp1sI9\
GgIpJK0Tx0DrqgNTQybkTsmsalIhyl5D424xUFc+WY+2iS+UgHaw/rd6tM7+H8TTjQGtllMX1RKq1sIyEXWRwgKEAL7vcNFSDLnqtEqUWklLaB+LxUJfPE11cAUWuA0EBWAxBI7KiAVRy/DJySxrdnGZ8srl3lWT\
wyCA29i6Q68VsbHAPexuu2TVc9ZjTU8PPqTkQ22WMfU+Pews+ptcr3Fu0KBjqdxp8r5UpgF8YmG299WJdR7tsk5HA4/ZhBXS+OScPTbz0aTJ3mxpsuLFT7F7UUQ0umtXX1mHOFg5aKFrYn0PrZ15NZ1FRm8Ne2om\
Y6vipPLVcx64CdjwV3wnRg1jtyWWmZBlN7jaXAjP0HwwppM9apOLCYSREHfjsYkzJYhP5Vwbfl0q2avOo9EWHDqHgOdiU4xQu/zcZ3hT8J/+U6/kvu7bxUMK5kr6PWhvN1vEyw+TK2uRl73o7WqALilS8tZmjU5e\
uQk6JdEuxPSyMWemR/KFxk/1RCjeVtmdZu0bQ5BVhuMOitg/8WxESvtils4B6CzxbA7C2IGqnOIxUYipYwNaN1TwlVluV9teYdzNHUncWad3DEX0cR0mXWPCJJUAFrXocYEh3yh3pJC2oGprZT6Ux6h+KXwbJKc6\
oCU1mKXqC+xfKk6Y7VpzzizC4+meDcqmhJ08GW5qqbgoXM3Ch9WMY9RxC443EIDAoekKGjcXQCizzCO7kRBd9Delc2TfZM0VGiQfPXlYRZp8PweODrLVqkI19fhtKc4hkOwcu1a7jNmo4S9hCT16ruuRqPiHl8Iu\
bhsTvxIt9LB0hxGaVAawjtX+OGJsF6LgP/0p59+3VafFA1pW3JJ7IJEr3chOF4ip9icsGSGxQIObbB+xuNZDoZCzSP3zYYyVgIrF6zklnuWZrIb4jKTdUsF2Xc7+uon1SrxtSoBFeFCqunlNmVAVq7Am29Cq2i6l\
7SQ7CiwBQlZVlyDJuMVHHJ89vM1fKNby5tmOIhThF8U8M4QwtLmuKhNMUDOd1/Xym7YrChe885DDR6r8KoRC0CrX5kI25Vsv2oSddqjZzp0tfZLA3EtNQoNqcRNcmj8P+mzDipfCqL7sdWp4K55j2de2I/umliCa\
FaVasIXXWdgKjhjtY9JvqbERL4TSX87OyJfcIW/OqZWqKcQEpDEADOhtpMj8jrVbLQUW/l0XVggfbN7FBNaZbsdZb2uph3VstBXLdrIWHVOkFh2sgI2gSivIdsOqWoU8iw0Zd7UBaoPisty+6xghDxw9FUnJBzmm\
k5LJOjmrAUVPeLvm1aSTaupJh6lOI3BpZx1u2I5zj36WSrML23KFWuTw893Y/axGl2j5vOjrq1ZroHyPa5KHwO5wBfTf2NJxkmo4L1Y5LP95wzqcNM/E4ymQtv84KPqWCT5Vh36GeBn5OlJXBZtTrne1+NWYKKSx\
PuDysiggbFERs6oEImHs9WRAT6VrgiVq68l8WO08xfodVsUmDhMGm4wp9HIg0PZzM6xBkdpfi2SXwHDj00oeFBsiYoyQmCnP7Tcqd7e81z3IzDY5b9iE4OX3PwKEWOws2B6fTjjqmZxl471kVjbnsyRghD3Is/Dk\
z4g6nvOUg84PFbG7aw354ua0pYOnaaETOcBnGD6UnFXJFVuAQPe9VQhJZ36SiciLkswzfLAley83Jpw1xyh+W6tph0TELhe5qUYsb9zaZJUuj/kVHzbB4UnRMFiXevVB8WrmReF2dpfIGZgnl+cQtEO5iOP+wgcC\
yXwCTmqhKk1tcGdZ0AwMrYVRybHMShoApvx4VCMRguSFw1glOd2ipDu2r1ZYh9UKvGJWnNsahFdX0DpWbmGjHuBkGAGO5rtsQqsAN35B2G9WRe6eC2GlSoY9gr9TvFkGEmtZdc5OzEsofIoexhL0Gmc0EW95w2aF\
v4D4mdEl1X7S7DA6mVf6yQBeuIfsEMSlK/9vYzhejs3QvNMkoNV7Tfs96nZZ946bdvO1Owd83e9aRz9EcYDBYExhpM957JAFdNB6DfFHrAOJg1e2CUCc8W/HNghJ4DdEV78Rq0fJvvADhpIuzZvaiJl0AmKUSPVX\
rsALIKMjhe4dGwYMg00jWnyG5t6PYVvDplrS+KANqYZFk5fV33Ga5gV7DkjQz8ZqXK0faY+56xVJOlEsrllNu/RAfLA1T4clp7a1Y77QhOXyafcm58YsCQZPXkNSxtvLi3cptbxdLW8kyl7HQmUrQxm8VN/dmgoy\
lvhIhiPkEwQs0DIl7pPlKvQJOUle9WZgQmGjQVRFYaXIakSpsGJybT7NVk9prM34knEGebDUB//2bo0gDlZABKnnEAONCcMGL9wvFZvjX8VoQAgKQqcfbJUBmBeLqazJJmvl6dgpFq5Ik8cnpoWJv0xl5eRoASdI\
mr/d/ueTaHN5FnkR9f6E6dx7VEWP5D4mOFFbQ+bhhVy2gaoymONjGwj6PxR8NhYshUCN5GOspqnHk4HJRsorNb0/UTMQ8PJU/E6fBgiarp4SEnYVxtKhweGMZS8fSw0Dw/xPvhtDJIbj7bdLYoM476zJ5TOpBPaT\
GZUnfvp/Rj93dK3X2fUoEA94O5lXCR2w8PxDmfTAX1o2bFhe3BfUkdZGiyV6ZlSQhCF5dv6oLZ9eQc/NJ72c+lqR+NpTTpRwEavdKLRi8m9qLZyyVK5y7eaUJYyQClXOmkpFgoJgE81+arGgdzKmZWOPpKezqema\
2Is3drTlCHXqmlNaWzbRDa1BqngjIJu29dx5/ufrMEC/FFss3ADUkNP/dmSarzaoj9p1awb7abJeSle9C2+ykzqNCr7HGCn6L7bgbXFpcvbSSKn8LXTntBFwC8lJfxT9pJUpMTG5t8ZLUJZzdppza0e/Pmdiq2U3\
u0++1ztvvaje3eutru3E1+5743+a373uRN973J/7jvTd5y35u8b62Jjk10+5CNTT6RNVkW8e2iPT59O9S7dtG9xxmGBd1R540uyBslxyS2RAM/3n+tnZI8NugxrZArJg3RTPKZFvG8E86Kf1NH1qGxfAwu3yQDOc\
F/KJdKeumeSMbDth0XMuMqqS/Y7bP2c8//g/r5p/vVz3fmCMKcR9nnQ6o1iZ30WjXuQxSFMCvy01XbwVTfZugfVnvvbq2WSQT+Rpn67f5R0mxIAiL8k5jr8VONV/bqHoeAcEHKIyUijpxUO2dibTKIlRMOXRnlHn\
Oc2bNtRBFFGwXsmsb1r5UJN7GGA7EGlTMbB2pja/bVft+U+SzNNDG7XFFMea6nFg5QRavvNegEfkaL7Xx7GV79Hu9C9bXdu5qcw8sph3Nr5MYoHF7G0coph4ct8WuUzuYKeNhNkWYbu0c1MczvP2RDc34cEgNyjm\
WRj3qv5limLdTzQT7RG/6fOhpyX60N+d33a0ibDXn2KX3fF97/uScxrnAbBrFhEA4B03Ucwu41hN1rCj94L6YA2JGrRqQHJwQSRGLg4cyps6PqcfdyHKpp+rJ8sN7kwyF0o+HMnLoX+Pt3yW4xjnzAW79WyUQ72B\
MMo94aRr25zbP5/nPSBMTIcGZXcWaJs7PS5it9L4wRx5bJfsNrTq+8+xWb31197XB6jS+ZTS99bd6X5YvlBL9rTR5y1iarbx/Z++3pi18SXuQrakV07ktPUaatXYSvviQQ8/tkp4zsiPE/SzCVcBaTDsQVSjZyrH\
cxPaFIw/9W8k3DzqDfG6/fR/n7dROesNKqe4t1dlMbyzbfkrdBVNKkMMq0D9zwPaHxvA8HXKRN2m736va7NnV766TbpAliWvex+y8u/NefaVYf8/e3rf/+o8pMAtAtZ3l3cXkUA7Z7bSm0wOl5D2CsOFbXPGWRmt\
kRq8qOWNUoFFhOKRuu6J6nUNFo5QxKEOTQxfOmQLM6VsWxbMtBqCiksTb3+rovpFfOIKETD6kft/8+kbjyY1Uyliu7XwKWSlfx3FZxtE34Kkd80R5RcbQ9+n3xF9gvqiBaVDFDiozUpgB3PG80E1aCtuPXLsvu47\
NlrU8z4gZ23CrSiDA0OQw1Yoy6p1Rou7uUsCVGVx/fCbWna8gV5T+OY9cCb5sXfVYZvLcwSeNk5XSfmPV2eNNv4XSfLaBP4xrt1fjVjFWn+etd4V1fvqp7slnnahAdZ5gyYjCS96FKrZhaoFw3TsedXk91QE2ob1\
eTpXYx0zZfS7W3zI3f6wlXVORRLV5yZmpenvImh12knRfaam7ovl6rictUOqwtuqeWglZu81iRoxL9T4Xp/qkV6/pJuL3vF58opFzl12/fvmOpCFAEIV0S/EdOfDJe9x6NsZi3V8b0iR+ZC/Zy/IA3eA4ej7rdUx\
qhH60v3To/h/EePK7K4YnN8CTfChoJGPrHlSozhqYh24ZJI9rDPhpcKgdrI4yOvCIMVsE+c3u1BJNg46w9Xz+zcviMR5LOMBYMarkm6u5MWBNG2HxFZFeJQqe8dIqj+RbifQpTpqtwWeflNlYQk56i9+lK8b3m0u\
f4dK9zcU3/LvYSKqRj3rGwre7Z6G33p9GH1xrp2Ejv2ej996fRh+5Pow/en0YfuD+NPrbWyMRGpv3qPRrdVo+NlkV8v2gfqXT+fvBxR5O1RHJ0AKWPO02z1HJHUcpuwXgTIGgxssjYykQyNlmMDJNIxcOqeE45s5\
319ZixL5oTuk/NsAXYKGBgGDLdSxrCZggzMxF48b3yguULRTBdtNOLFI5Jn6VsAmY4FDaoSlLEl9wYTNwYNAih48bAK9XX/I5/xLOB09gdnkLIMjRqKtYVdypTDh+VPQLjffa3vMpbouHB7p+1q+AUy+3uEASJf1\
8yt6HoBaOwYC951l3RCF1lO51eIQ+v6cyU6IJ1n3AFOwETR+nEWbJFIBKJlhO6bTA6DLItFfpqx9SVlp4XiUF4IOI1HYHA8VCvw6C639Sa6EGtsVjaCeoAkednHzyHmTvrut4g4v7CIhVgOtuwFIuPWtGVC4ZX0R\
8sOLkyzNxci18lbwSEYICMzsW4smAaP6lMF6f12By1TPXHUk5Me9yXvpLdLmY1/J26cou9OxbV8LP/bk4TCW14gKyv9Zj+AFswclHUXpPU3oTPr5/qD3JGeqOwUJEYNGkTOgrbYxta/ffVVudqcPfZG+i1Bu9da2\
BiA7OxwZ/e1wbvua8N3n1fG7zrbA2OrGCJN3wLqEPQUj4DawbNldMXIX7R+X/R4WZNCNY9qQJGk5dEwu2/WmuNanv+rUnrn5yttc1uABR6igCy1kXRPXHm3/7NOl4sf5XS07e7PyrHROgp/0rcuNZf/8P79vof3L\
fX//i+vf579+31d57t9a9be/1PVl/nBf5Z27z9frT5/fvR5h3nbHNohS/UsH/nTlegbETR/q/Th3J56U+77AQ/BJ3ie5MMVGOyTmZQwFiUsjH5mWJ+uZCdh1JWBSmrkpQ1lLKRIc8o1Zwe7FLn4GAHSQ6b0jaPLy\
OUZRTJJdR92ddq7C5one3jt1mco7iHMBLLZg7DNTKs16muA/adivvOUEz8cgz9ErnxEIDGGdGdfkHl1FkrSK4VN9QXo1pLzXLZP13lsfZwH7sTT+f504VoPtBO9HAXnlbDf5GXoJro4ad//Y3SHVyzboe8+kM8nL\
GHz+h2ZISrVyUYifSqt0IxGV7zVvYDIJ6Hz2fwjxWUDC/yn7uXlMjfHTnifSoe1jBbD94SGS5TuUGXpsx5cdbdP2iZEqfbxemGnw/wkujgDicYfz7E1JecezoT6eFN+KFkafHPAxVvDbjzTfhDRIWISipzWYXt91\
Qyn/dJN9GS4RQd93Q8vbu01s7XHfyYlAtZDkwjU+teNVsWsRktiFkzsk9qo7tNbU5O25AyqSlW150S+fV+rFpAgD6yn7q8CxJXVqB20gVQMe0CP611cdU65ASGDscEhpohoHsIHATlz4EAEcMSlXgqXnO2zsCc7E\
Xy5zM7ylH2d3Rzf+MtjR4FUJGylOuxy+E5GeM+8+OecX+tFMbCy8/kMyy6UCMq5+lruICPRaC/9MICIBFoJL84mlFyMfzx6zznfLkImt5vWRpXtN0dgP0YWegpanJBDBARBLtRMBhniYcXvc2DGANcALuWh5zbr/\
Mhr9vzib0KD2YrEzOcGAx3fItrPXsrPXnRm9l+/cnvf4IoW39yJ9o8IH/yg4iyuzmjOy5pgJXbLS+NCzE3cmpPt9wNpBrTNn2+Cv9JrgVQypzBxGACrOjfUnHBGM8NJNTKKM/Xse/fY2pfHs4w4mGpYNt9ELvOy1\
VA26L7hxnwBNBkJBaAOZY8d9dVsXcw00YKrxvufp9HwtcEmJ1OhxTNDSZqZ9+8uTNG6+UJp9e7kJ2Vb+BMFnu8fNKj6v6sFB2drgc6Tn14/5/l8KnR/sN+aJpee3XVTYzw/jYn35sJvOLADRsoDVcm6/vZKuuGF0\
CgafCNZzoeMobqnjjfKsQUsJXG+50VZLtwr8I0/OfGVTAI6HRO/PYJziBH1lPOLBWNzMFe+0cmnn/ScEPRrltteUO5Yuz9JxzvApGbFBMfM9NRl/87T7dEmin6Tqzs2Kr7uxnBKOwt+PCVpvlXyPhcnvQvm9Tu1C\
rWC4x9eijKABh0g7caHh05P1oWzGhZYF+I3ivHvkgtFlhb64qH3BBDygtfTE6SkuJD5Qw5pMo0KiXrTjaVg7TSjkP/iDY0QO/FPk6Tebz5UZAsNdH+rUcy8zsIfv6x7ktanr8F14N3iNcd4bArsyWP/F83EfJvZ4\
GILIUkDBPGcIp0fJXGXxYhkVWixtTm7QpSv4um9Qlp/9gAbGFKPe5rjMxH9DYngUmiFINJ1vR2nWanNnT/dzXBA5nZx8Ojge4xMX/W4+XPox95Q04EVa3w4LPnfcXrBy7PmIijlmdLwz8ls54uYr5VI9W2JFIebz\
y3ioyQ6FCPo6ad002o8LtpKRE5ZF8ljCEs1DmNwBwTJMeBs0qOQ0lyHNgoZbHX0OltCkeBoqwV4dCXcUsD2N2LwA5Rp/uGacOYBAKfGOnPztiQcDBSIwz8VKUV99Iu78JzOlhk5PYtiAGyxM+/4JIi/O9/cyZ9/o\
FLb/Df7pH/fcM3fv+lN0gNTfOP9QnTDDHIYHjm27wy47pXiFuZajNavF6t6l4Y+Z74v+JJ4Br872/vKb5dcPHRItM+0/F0+E9PPUMUdn9Ry9KB93QqHzFthglmDT6O0nooaARkiwh6NdQSnSkfUuIRa0XlOt2qYj\
xoRtNxKNFqCcAh/jkQVGOSSq/osuyiSF1Y/JG3F45F2O5Nf09eYW4YaAzLHP39zGnhazEzi0yhMClCV0xRN07gPI5k0P+I6Q+8WhB3EJheFmOHNBeRQxkLNJlWygDVUXN5/jvOcLSTz/c/VicIAg2ptHudZwosag\
qAKPe4NJ739jNQiulIkA1s2sfkQUjYLyj0qISope+ZpeT+5WUoop/uHf2iw1Gfy46Xcf4qMEZEc/3RvBxEos2u+t6rVL2i0KAsRbpI5SZvKV9oXuAuVg7/8sJCNr6hxeXeeiNKQcZwquH3X/nGAndxDyl++ZUnl1\
W67CWrTbd55SqJjnOlxw8FkFqLAhr1F6ez61l+S8aHV6vpPg2AZRMeo06SPLaBSWMqTqyK4W9fJQnhPlWn4osl3gFBpxO2nHDB62bNvhXjtZ3idfNqRJGZzIONKkKOm9ZqzWDafbKJyCUVEFVV8ZoCdnccbiRm1L\
LUqB1rkLla/vAlBh7mBh2FqeBuBA4RZeBZoSrKXY9y488DwxzLlsdiXB42LY8D4/LguTpELoM3a2F6p8J0DnM6R9ano/LpiH0qTEe5Rv7wpfXpAF5X+2iCfFJCFpcmBerseTrBYad9Q7gdu1XtNVsl2fT08OZip7\
eolQ1Cc3Sw74dqfRry+VJxBxg+UgyfFHl9yeBjryCUP1sMH5NrdPECEix52B43XmH4fjBRLRlt+pJBkbwsH+aXb+0J/60KE/gDrZqRiRj/z9stLwRj5pAm6PdjJLBcPDXgY8Ub9N4MCwTiM8BacvJBEikAQKCbVZ\
GRrX6yKstYYm9J2g8XncVhgEN6JKUhLYas4pB2HFIF3hRdh/GXSsa+K+ZyaUHxhDlW8WNK8bOcjmjQDKTN12WUKTNKmDVdmLW8h9myMHLwA0D7r39IceZdF19YVGHJgWo3MVE3gH37h+7CNo23h3oHxrhdLru00O\
7dGO/80PAFjPGBiSGGg1CLUnRiAS7EDUk+uutZwqz7vXqhW76uE0wGWtv6vDVg0mswmRymhdqjN87wPvY2MfF84n5O8R2cIuSOHswUqOHMu84UjAKfnxuwdmcwaZp79fhO34A9Ls7d4xZ7XJ3qp5VWt5xtsnacrJ\
1M9g842fMNQDsvgTboXafvGGlaJNBO2qf2+mTxbzdBp3aH89J89+6UpL3vnU6m/LkNUz7rrP/PWf/h/7fO+l1GmWmRzHshp0JNzIUZBQzz3zq7Iq4MIDPjqkOzHDS0oJAxAA214/RenXK6973TrWi2fvMH7pqe4n\
gCAJJZq/VeTJ23Z/dx1mcBjsOfZcL3ub82eYCJPWGvGeEjp8SCSt1HTfjwESP2hCDo7k97lMC3+QEBAvrAVsEuFb7LMXOQPNmF5IJjgRzc3jm5a/6EjWY+2jDJ4zGFkR2c/935P9CnGOAalJqkjUeVlefA65RZPb\
JweLWl0tC9TCANfRmHpj5sZBbF0F/WGxlTsfq/laerw33H1JzIavUm1K6/UvL9ycLs/rhxSswrkvqzfOS2k8L/zTb6TLWSs75V+xWJrGTmU1HjHkO2cAT6X/ia5GihGTPm0uAlhLdbidGXfllaUp3Sl67IS+KUGz\
zBCALb0S5/niracIAjY+C6vf0q+kTT0Wnz23iE1//GtAjPyFtPv5Ip2Yu0pVoLrMRIx+RQI/DDR/U1jWSLN+IAD0bU9LnS3RMafOIj/8797xcu1GXaIXjlfGXogtWWG/Zehso2rsTEK58CkfDQv+uoZ62L/80Ws4\
xW6MA4y1+v2GKNreAHJkBOgRB9+gVYdPkUb51M8f9hEC70/QYRjlA5qhMUQDWEQMbGgtt/xwYAK4DCaVhEYF7NglLMY51AfMPpb2KW9klPYyGB9iJZ/nifHZjQgdrQgTN0LZWHAOiFIHYs8EPA2Jtln/aaESgzBU\
qjT8W0mEW05xseGOOPTsd0/hA188vkXAhJY8ZzuKuJJ05LnBmD/YNRm+2PkA8yPMfCNUuTofs0hhPFmWfTYSZn0+HJb/RGpVGcgo5OX859tgz1ti+k4cX/VSA7vn5tWl4mhHn40r1xmqp7jv/crkiRb0ulIVh6O1\
2mEMFmYCcQEiqy9XqUgWKPWnhsoGvxD0nPMC1cAe6Vjm3szqC75GtjxuZMELeaJ2f/hnPsftaHpSMc7oF3YRPPi30bitoJeO2zFOFSNpJHsvXXYJpi+J8cZHj9688U6eoUQyWacSQKpDQSpzPFBl5EA4F9m92+7M\
/fOOkWaSqUT7I9UDazDCIXF83/FIQc2sZkkmJhHEgk6Qjbg16Z57bvGFIAHLD6DG5luXcVt5mCS7H7bRWzX5h73ea3NrYZ0IYvp+IjvJdJyXFkFkhy/7KKPUwhdULb7rZ5nEPDJymo4RuBvzEvzj6jCh23VzHB6F\
G7pIPZETDWoGQsDvJkJgsmu94ZYs7vvMXfI7qn3gGOp7Ar7+gNSk6JUuB19TEW3RnygXjdo3yDpyFFAYlGweVMopjdtKE/Uck1HudypzMZBBqDK5wgPBzidAwjeW+cxZC71/cWWROND8iP1ZZ3nRKOdnbDCiXyNn\
xof1Ip5W+ak8+K9egY4QAUNoxgdk/Bw1n43pC7OTHIXH7204WVkMlQrGdEemYbL4haiJoMPMPXp2soXu8AsOcTOSlMah3GKsBY3VcYU7Co090TGWFFJWkFFt1O4SVoKeTvy+UQmPQ/bk27OC+o1E0hzteT9xZhpe\
/2iiHyyFmVGjDWW0rfFVdQNg/EK1YWb8QH5VH6KiAXnzyaW7m0DqNQTsRJtLQ8D0ifvZNFhRUSdQLGC3f93dNQS4OVZrpPrros4H2KLPr3nGZHSfBZCj6R1S8z3UtN0b5KUR2fpoQbVBTCOFEP6upt8ZDSUE5xXy\
HFGARMYcGlJgvqy2JeB+ixMV8G8z6FNccrRp+jAuIApH1lVYjFM7lGgEjda2uI0jXx6cwYHxzLRUM9p9FdOQub1mXbVMxX8sg9ihQTv7+n6t4SRe96q7gzvkIvsQJeRPktgSxeulGRws/C8yiRCSqp9c5fO733QS\
xLuCx/iiW1GGIJ1qDjJSXjkd6GE8AxJt86KloO8k5U0DmYAwZC7QgUnwb5AYrLedANVcqU33Txnlwj0easxRfLDy3bIUe3BNqsu8w8Q42q5DQ/px9wqHb3fXFRKv9O+J8xxliF/5XtIOfsbUn/FeweItl1OxgR8I\
MNAv3C4ogrBhjhMyC8C1/jXfgOjvtCe1qpqZ9L9zRNZ49XgVIaaR1V7lvEucTbsu7JczxScnrmL79leMn9ILHOg4Ib2id3rq8dByVh2OcRSKzU4f6Jj8KHlarW7/yO9zbtqcOHPWpjirWgyOUZ1y7CgX2SaO2CUD\
TRoKKDKciS6ASNdRvvIVKqNd5DpDsQHe87DbO/CyexRiIYmSOwqHa+DzEqc/WekynYfllNzQRgGTq/fCuYOqJD/Agerhf44+1tPfrnM+GGoUlqpnHgXD4bCrj8wSsALQkUvqE7ccHmTUviZMCKBwjJsKyGPd6evH\
MN0pO+lt/zn/dLz/oSp1z8+O3bTj1iu///jDkUcJJ9/51vLKgGrc/pbqVtigLmrDY6zZlhdJzj2cGM3i59xcIJ1R04XSa/Fz/W7xG2XsWkbvL9IE5TGgG8CpzWPb/hn7T5NnjAmagdrurkOuZGHgKThztmbfJZOB\
VyP4/i8oM2enjhypxuRHTs+lUrsPQmq1jB41a2GLE2oi4LKSl3bgf78uHjcZd71sN1k5yLbllPHUdAGGZsIX10UIkptFOEBygF4D4GKc+SapTyRs7BlDwAEkfYdrJppM3sf7+vw8N1Poz7U+b+j7s7zebp82cvNU\
IxLagRNvKkMjG3hStlWARMaoRq8Jp4WfKmFyCmsaa5x77VjyWnJA5hYkQmcxRTE6XOXvq8Buzf7qak2qK7pP5N6h+mnXwWDM9403+ViIQEOiM0/h4RGpUcI8TIx1/fdca/K/f8V3VvKGO27fedYQ9w3fl7DRSTGi\
FLQrBH2Cx1LdKy7IHnl8bk72lPS2RNxg7mmgoBDR3Ex1cX5z1MLZzGtv/AC4t9+NtJZvgD1w4HdoPbApPD80zO+nzUUkuvi8mOpUMigILGiA4/fbVaPKw4z4lnwL4LiweOq1V1rzZF+3Kt6kmmOGwD8Z6eG42i02\
C09oR06KEO2Li5VmMlcANXn5mrxU/h50s+cI0/YEYFEf2llLOVs3BWgruqXTZ5BRe2zE2xrPiQwCEcgDFWuS1HMAiB9hCMflp7wZCnI+buuO6fGGj8lypH2ebcyBV39OTXFDlHTDi4N0vmFYMXLYr4NDDp1/B+Yd\
WsuT9kDnP6Trh6uKsIWrl8+wC/TZFERKJ8SwtJ4OeX+3fQoWJZJk6ehVITnG42+Sqf7l0qrzkYnZx03IUaIiAkou5ZUqoZETFJCUskMLeG5G2wrE8J5AtruVIqR0crDyxvMUzblVfHsGRXd3dqkmyBSWNElpSNe+\
h0gr+xkgnbjR7FTI8TbHp0ZVvWMIOsPpYrqWpMmcwAkSwneo3Sb9mcmaqiWNpoYda8wNjYi++H9TVK6AIB828wVATy1fnopZ7q7bgzqU6af8viKbIgvhXxdCf1N9NcqAOBupdkyUKZ8fUqHnyvkBoNwPA12zs9rL\
fXS/EdWAtTp9/Hd78nOyR7gVbGl1LZ/j36pQkoQTJJAq1b5pvlMOVkmPJqD5K6GgCx728FAjC9MGN17uklkKWvtempPd6l9p16J6yKkEcP8eR3t3En/FDlCaipAy312rFrSsaDPScFS6bg4GKYu+FurPCTxTtH+g\
p/XF9/y5YefcUOSNm/RmYFJ/2pdSPaNiDRZu2i5iupccMTjMEfL3usHK+tpxh7rNqFhQ2pcvXj+yq49UtlYDuchrme6wb58PE+bD+lRA+Cvw+0VOts0Bi1qHXAF5VO8Qnv7RSCEhCQFw2I5ZdXmNsUBd+6pe4VXI\
t1uBpQligmAYDobybuzSqi1SZEa2JxtIVzDppzmDBR3S7K/8dhkBVhgLcY9nAg6OLO7AGDGCaBR7uwazjUGyHTHjJDyMhLHjINyMxoWkBnIxdFzPAOOYe3iYAucnZkBsFeAzgN4LB4ToP1IIK0M1ducwsecUwFF5\
C04nlGc8wrlTK5UzWLFf2JnC0eUrDCVWA3COp08mvQN97uFV58UPeJiqAnxuxeiiubvwqv0Sv+BZYkUAH33o6lykgO3K4Uck6iw3YWjpIflqhDNGtA+9SGvcGfprfZMkgnf45cYWKpIJAOV9pcSbXMMG4w9lQ6Kl\
L2KFdig+NmJvXtJM4P3pe1BAXRPdLZ7s01gK2hidep2I1rsI016CIWB9KplAiUsslR8FDaflGKYn26LHAbriTESNuMRQ7I5nvOs+Q8LedZp8B0ngFEpyh5zEC2MK8WQ9WmmRjbMv4Y17gK86nW51JtmAtvumBwqD\
bMpOG2ZUE4A8Jh48pLD/GIvdeEJmYE1pWR5bEUlQAneNKPR+yKushOOEZdBiUvXI+WQqzers/JrM+pDu7gT9BqtmFOC7JHM86p8nMqV+dEdrw3syrHWfHmnMxZTybXGFZAZGVA43guZdYlV17Xz5yiR9q1+O5m1+\
7u5Aio7gsC5gEBfqeekBVyTNRSu8OrJUAsttnBoWNkHSSazH2ncOi4Fx2RIoeHfxPRU3KDlmJFKNFlYlkqI5fcXYTlYPLRZoWuNNs96PwMreabeXdlFvZcNI3OEguaxjzA1/UNEv1YkrSKRp4mzklhOYqnQVDMIV\
dCGqLZjqvpe8+K7PXoC17imo+KP4N7upBqzc1BZk/AvXBAkbRYQUWb/Kzv1qrdyPQ1F3K5O5ibestUGPeH2233WE4dbFrL62NZPRPqPy3nHJmuJitkaPCH9Q6TQPXdzNx8rO3J6odR4s+Y2W9BhqXUxi0lAAg4tI\
A42rSKeHI6NxO1gYn4beEafEPIhh2xuKnWo3B2vAlVVL3wCWVsi+5HeB8bsHlgUpKYCE840Ct7gF1BOIay9rSzMib3WjDMcBpXRE7tYLhNE41pVGBDwQ2LbVemXoap/6LR89GkOfUTNWSeMkk14nc5M4xURKpN3C\
6VQVBR+6mifVPWNkk08bI4UxBAMW0uF7TQ1tLjQN7kdomfqVGFGCHWtl6Ies8UhGLGyYIkVAqSwHKHpsFI4rMCXCcbNAFWCz2FbU4PMRsDKMCGgDIFUCgar6zPe1YRPr+WAV8Vq+5RgIcC694GsjmwYkqkg2ll/2\
4o5HurTjQa6fTocM9zIwXVzcsyXMCV8QLuAhn6xqAeDVYsy9VQ+r9UFmsWZDqOBRiCc4yQohkuCKS4iqS4IpHiEX1J5JfASJ0aK7LzRJuBSU3hORq+Wl3Ktf96xT7vVss6hLTUHnAGwHmgOZ8IMQE20qdvijwtCk\
trhFsOyqRRwyAXgE8aLaSgNnBx7U5PrpG27IY9ZKEv3QLidMq2t/KisvuUuH8BA6mSaQSqJfL8K5vWJJ7eqqEpP9NSTr+9mNBTCqkB85clS06VUggY/+fuAuUg85xijBWqk5Alw1YrqwblhcElM+xFlLLjRseVzd\
6U4DBavBZryzBJrKvS6eMKTv4SgucUd4jILmLGNNdiU5O0s2GrUHFB+tGQhUyFzugxq3n2HBZZ1VIoTUuw0hy751x2TzS6JGSUk66/uvtrnLjMhcUxBoIfdQX2jyPUfw+7IvVexBH56bA/lfLTsYdqNx6oDrHJoR\
P5KesIfzziI/X4E9pdACssinHdhkVXdr8DuN5e5Ks5HR34fRG453lhdT9njJpjNC6yOHqoByvEPgJuPzrGy2kkIym7jzSsyU5Zhr00Umx4f+GXdhCpTaDl91HqfU9ijh+C9WhVlj6KsvRbuRc90qGO9zEMPSzkDt\
cGXYiDeBhC8e+gEJABHxkl5u8XUWQ2YTl+K0Wmgeipwqls15VTWfkouc0QR+2WjYx069tyuocwIKnmxnjXiYXdmaANTKqkm7w8n/aIT1T6oRQJ+2GtqpVYRrlqgLwsEyVApAfuwA4VEFIiqt+CZCTLiuPE0pIrIN\
TSGZizolRNdPlWGIoCQbjeDBebwmKrIkF4X0qCsGs0vtnDQFdCjkzTLZYLaSJrdVDd/85FakiMVQJclV9boXHAvL/QoQViiml/sXo2LN9KLJOSdbhRfQ55P0rCUR1SvEsK66CTwHcgmOHo70u3rKU9nfKP+D1jhd\
svIlYvSFi9uLeEy7oyIfc4RdgxIvcoRdsRYlt7OA76g/YFgzhHMnwVQwEIQXHkekuuPxr3oKPcg0amP8YM33YT06ed5zivCBLOj1KQHisH247LPPH9gc18b51KfL/uJWFJkVw6XbxsvjCKvP//Eyjy/v+fpAh0+N\
S6fbfSJRX2Y5N0NqACncP+yRCog/S5ixt7AcwgiSztgL9Pu3WagazoeGdk4SNXj9ivT+jDJDZ2ne6dhhSOfjvM2WQh1EumJ1LUXMZU6u+tnIlJ2ikR4uSJ+RBB/gzD2SX+4/QsZxGnd3qgekXHZgIWZ6jCDA9ght\
yMJlK4CpE/cYbQCzjDQ9xksev6LDrJDxScR3EH4vuJ8uhijvX1ydm3oCTyHcIcFKpE0M9bkZe9SRe3URviEOfrK/r6DlfD+TAkgTkiIe/AAzJQOMNkDrqFuD26jD/Al//qmKJEQB1eD7+yL4MHoIFnXxnSRqNUAt\
Je0MqEy2tgCHSI621QwcfbjP7+jDknH7Z/FKLhyWjMhEeC9AbpmEVlpSYJh5+/tLCiCv0FC3x2kMaHQ33j76yJzsPjUVoLUkXlAlYOI6mgsGUpBCZiydpcZ4pONNkVPHDnda820zwOpgFy7QBEO8i7eRVwW0oAXu\
9RqsVmIy4ncnJsQPDaYV5/raTSeCFfbrNj83zBA/oFz7XpzUnClFZIy5vcT2rdTNawJoosar4aMqQlUgxVQUsvKB6u5JQoGSMGSxeo3nav5mKUi17jOPbU1JOwmhl6jgQ9vg/LoMSoFlOHzBPD/WH6+DmcdnLFHb\
izu2GBF93ngZioU1dJz66YQoHm6TETt+/KyCpyyznQ3D05ZCmAvtqJ9WY4sxg+Jx4i16Lqrv8MF2an/O/XbFNdN0BH4eYnDA5pBdMeEcnx3EPnvzutR7jOEU6WUjz/q+6/Nljvwis94jvyOymKsuyHvgpsg7NML6\
fqJi50Fh2GySCY6jx0Hsj5HR6Lcyx3MjQTfiRzyGKwEiXUcDlWbtbdLg6PoJ7HhrBkfefJ+pZ+zuvx1s1d+8jtO/oZtqkYm8Ry31YcE1AbonKAEclBOtrncpLxVn4xjUCyFI9Y6xKPICVpux8l+5hoy6VVu40XFI\
mVkHViwr5KeIvMWwUm3xGWBtXx/qltbDGGWsR7VW9PjedEHGl1i8kjZXndKz5TeNb9FG/fJa4uFXHCnMqxcm7jSplATFGDWcHy9WJN7sly5DTZLnSDsityz4//+soV+hauK5VJMCwNQ0axET++0dfrI2BLRbFNh8\
iTKuK2+zHFXHtxyJ9XyoxjTsoxU9PWo8+x/acW7D881fugBaWMDsQERREUsjgSGj1fkyCgkAG2kzJnaGakJVvG8RN9XlnK3+eWLYXWWJ2W0MHAffJ095uzS7dS2inVvZMyZ+K8aIbDckxiLzA2LnK55zfysH/APP\
FgFpJnjaQaZmkjDkfct+2drvThGPskHMO4fXfAKCBaZOsf9PvcvvhQ46FI9pvC4dEO2AKfoK9EDhnx+ISQJGGnx7AupFrKRKRHEfccWPSoMBQQkYQWp+/KhA2vxv1b33Y/EfpumKbHUAtV3WetbH/OgCVo85/wT4\
kp46LE31TPYmx4CTfDRXRUXDCQvs3qR3y6Wc4CVz1dQSwgmMvNqHVWl0dpyz2qmFwcUVZycW/RPAHvuVnG/UyOvZ7Xa8AOUA6Nd6qwRAX8w0iy+lJLjKAgoNcUiI3qLNhIMkd8o3a739At9zDnw56InBmYmFcvyM\
GTdPy5syLaKviTNG6OgWYPKVgZwVWPhkYTqkA1+NNQeBtakHjHG5EHedQbK9IWhwILXSvs8/JiwmG2m/uKFVrnNnRuyUayJQbtOlRuRuJYOgGzgscTQvr+LiEBOkr349VyzBx6psSPDbAc8k1m6f3+pvTmezOuqK\
Ghdzf408YdkfnjeEtCU7k+vbHcO/40MUiTirz/VXRNHoKqQYG7XOVZcSwdVA642v96DTaV2Sn0OJgblyY5wykk+3O3u8XN/cItTt76vD9/t7m1Dx9ueTwAxQgsexups3jElmKP7M33lDXeio2X+6hpQUknKe+xXC\
C9hVljn6BBLuB6wQXtSrGnRy5rt+VBhwxq/VR5FQr2jWPPrp0YWI9wvR7OhIQLmmxfjon04r0wN0vWjBW0gBUNK6cgA8gClqIwtTlwMr/l8Xcs5/FgCkaRiWGDfB0vimjNrnfcnM6Q8CcEEJziMMOiR3tm+WpwLc\
HfYuMGOOA1WQkxU3ERMWIjj9alDAo5pqAHS78Mr1YyJM7QFonIjKXTZ8ipQMHlf8iSkNksCRkFWr4Yp7q6PpgvM56823S5/Qat24lGV1Df462ZKGki2I+QZqBAnj83btSV5Guo3Syk0Jqd2oLhLsVigQzJ2tm34C\
aJmp4/5ochX6NxmmkAjwDFoMtw5Nod1zIWArQBGSmIKxHEYNaCp5kSPCGK3Zbkg/Eb2ZbbB8Wu6P7ZLrcwcKx/Q92DAkMa4hUyfyNnEmjlmDPISsShs5Onn3wzEdilO04f+WhVmds3U+BjijAzEvHNSDLJnUYb6F\
FS/qKQk26Yi2Wl+2mbpaZzvCoIjZeGi+TiYE7mt0fIQebiXTEzw0u12An3CsNF/tMVVGB4oXLGCmynebjjOqeWw1tD7uC5enpgYj79Po78PTzhPMrRCP1Q/dhgT7rCq0I/NFjxjC1H2/bHZehpqlgeMX0fJRflu4\
sdsLJAQKvS94DG8PmiqhBdlQGFfymWIUQfVBgvhj8rtW5+EcMSDa7i7wPDKhZZPGOEXHaa0ccmi7lBhAtC2ajFM2PmjNGaupUvzD2SxcAovmjyfK1Mhvf6VQs496Ofb2CSuACBWZ6+b//Lk3R5PeM/jARIeIoHo2\
UddQPE+6JBA44KtRNLOWTrdrznX+z2ll4pphWOQComG/QPd8J8DznDqXAF8bqK15M6ecY98qH60bQqXHXCE/cgwGSyT9bXFAQnYXMRhA0+mR/yxzE+fbScMiG0rnIFmbFJd4XRns0hvvWEmfCSd6qypvQCSv3oiE\
Gqxkub0mqmQyN5fQzt+A+yMnjYDAvKl4equyew8he0BemFBlQzaKb/TzdiRYRkzWWPB4lww33FsmELK4jOb5UPJtgICg4V+Md1/z4Mu88UWmlaZ2j7SjHwIBmtLaYgVozjYUM+H/OfH+1UbghKCDgiQaQTBCgioP\
XlIjnfcvBu5zLAFUvuj2Bt8WoP2a1rV6fE1izb2JzQF9DQepxk9kqcJZ5MQzzJ50fDws1T4THaJo8SdRLcTQpf0s/gekfKP7KvEZVWwIIIbpnF0xjXLxp4MGcjmOGdxfQE2pIyck6JiLeuucOfGtu0Ij9tdM1N7/\
3JOkonTRonFG08iucYcFjKWcnlkuX29UmzFPgprpCDadU4EviKXtEkCfZeztLu3CVLWoOpcNaKvKWAJ5WoT4qHVgSgwX7oKTkdg1fGJtDgERl6gk78CGBQOsD5XpMV7kvzeWiOzdqsTP1ImvqxPSd+LE38yDhx6Z\
2/mQuc5nt+ZpSVgRdnbpZ40c15UXF7iaYTtI0pTElyT2KQ/OnMmi0ETyUTj/NPE5kFu7ElfVnYGjv43+BGxiaZaAOKYNt/xAmyqIWhF9HhdDaI2QsO8U/AIcYkLC+xarbBbYFn+CPR2P0YOBD+m+1UkmSaMz1Jk6\
t6I4e/uOTFwbt7oqFybukN8Qicm7joLvZL7mCyBqOX7je4fcpKg4WVYcEz8RhfzrGV+7YYpVfBsHoRdRfQylDZUMmDId4i0ZfhKMcIZtVjKfy5GhRlznGmjsZ+Cv9OKOHsqpQOXMUeFYZBT5jOAuE0Cra4cB9QU0\
pQrvkl20AZbhhSQ6Mo76+iUZQMfpDxcDjiO5g/hWIY/iCFyQEKri5FSpuE9WOCHNimiYGNaG6iLpK0EOHnhHQl+88kSmsUpDbdY7XvsFrdshg5hoewovuFKp6JaLHmOX5GSkILj6uvE4ZtuPRqcuQsbGaUO5YLyF\
Lu8JCX+p+zf8v+29h/udL/nP1b9t9O+i/X+9ep/0Uetr7civ1XK/0v2H/J/rcm/Vfr/ZvUf8X+FfvfF/vfv9J/xf4V+9836X//av9V5kSg3YJMWnJlzLkyLO9fGxGH9KLR1PHfblfqSrDsAYfSwTJpB25/iVXJWu\
SOY9RZ0RtNg6EIyj6nhKW2XCl/W2fl78zV+JtY6h6lqoyh6ARDP0Ua88vuBRVtkhXDz3AO6u1YAIjPD4p1B8+xumU9e7FLexRO+PgCvODr8KVcw19GnAVfjwo4k2fHx7VviMEKqPNiD3UHbPeRelwph8ePB9NH0A\
0nq2NZmMbnprdHCQEfMqqcIIB3COpEJtuQPJ4mb0iyd7+SxnDMgbiHP2D3YSNU6LM4Y6LmEBBaCmoEBJjvj3DCl3DCGAn3mIIIzpkWr+EpacaYhGz9YSZHBdGCVq4ZuXS4sXsc4pRgQ2Le8pQ7W6Pnr0Hye281Ou\
luO4GxOIhDyD+F/s7GVOYfxlmTB0bhjDzHAC+NmWAkyMcD+EXJs/YIHQkv5mk3kOcoXgSyxCfNY0YCiECvDf5k/O1oOkQchzzeTH8tR5+QXZ0UpkXxyXO9NbkF3xRdF8p+GaVNAfCOg26pBFVvhZqUahDcXANO1G\
4S+gi4FGwN8oa0YodJaMfHB9kB1/8i3NsYTuiXX3eG3qOkdtyGSeDj4uPhv0BpTiwq/TGLz4GcS13OpUcIbUlPKyN8iq1oHk4qzlBHq1e92HPH8qHgeqQP+yWEGvbKuntsuIlnd42r7cUwm4hbIq1gPCP2LfOpA4\
xBrXixz9JgdeZKfKhfuFYKNsDMVQ2KV6GSOqiiQZ7XodH2VYNra+HaubOBEThdQ4pmxThJTwT6EUNKwHZweYSJobicSvYf34oCDK7cJuE1ifylROyUtKQp7TmgvOzy6b6ZXLuRyFzSicgABG6PxjXd74ilgbSbwM\
5hEymK4eVgIMyEfYMlWDotLMsOBijMDR3AKRWszBB0Z6/tK+QlmwYrIZSke4mO7E5/cRKmJqIsigWQf+ihsTPQgoonNDqd77liP2kATafGxAQ65ec22mDQZv+Jcb+sJHcbvVyNF2yiE5YOFm3CCOAgbBOA1SYAqw\
jgJX1FOGcBRC6CdYjAJk4ugUPLi3Dm45noApiIq1hNQ6PxDsT33FWgoQkZ52IoChoLDoCF4yfMxZR7XEu8+PE/tmQnR3Y6mKx4hwJHkXOe+dTNnJP28hSJsJVsuvy+z83C9z+x6gHY6y7e4VaXRNyib8ghMzLWYa\
B31v2KdqEwBrecvu5eTJioCkx4FgH3/1lxx7cekUMRDDO41STtYADeUqLwz7J8A8BK6Wae0njEoGkzqHAKKJPb2nHsIAceprBdQgvhPnlwRybSvcwScMWe93d/brtfamjmXvCWoQ4Iod0KvNTRQ+E8JCLZGmCdbt\
K+eak779IboMhvLVu3j5cldMCa7/QPOCXuLA+gh0u4e2xjaYwWFzgt5RCeiDCC8Okw35aG3SD6tshxuNf+CyvYpCy9iPdmgMyjJxu+n3Ps+bnGJn1K2CYf6JogDWHAxi9wJ6zFBeWBbn9f8jqjBRX54hg3vEjOOD\
Ypx8OTuOdS4Hg16geUzjhLIV+b4f1aYJc/rsiyi5RTCOpu9Leh723IpfF25vWaFmjjMBeKXR1FxKvuXZWUrFeDRVf0uBpW+6AVFkmBnmtUTRAnxleLDpOrZZJG6cAgeoGfTo/aUVFV6D4zA2P4K9eZePx3f1n2Bl\
Z9UeJZYK+38oehsfjgcQ18GCLlgNxudz8jOzraiu39zV6Gc2d58zvxafT8GB5Idq+4HMDqWBH45LjpDD97+5mC54oX8roM/HFABox7CAJHMCi/HwLyv2Fn+Iu3nPGgVksTm/C+jaUjW1aQYTSbBEFH7x3/kJb1ku\
JPgR6MLZlS4zlvXaFGoidzf0+pwtzfC+b5xq2OmNhceXJ2a/fPFX5pmBTdIvjEmVDzpghbjo19/x+WBP9UEX0j6N+mzi8WJ8GC3ZPx+VD4fBu+HM2/HMjeOhwf3PaI0UNyWAQTbRBMnj7+ilgfo6UEqLxAtOedgd\
ao7jd5GcMwAYM/14aa8d8nJgC+d1HkQgxEqzovd2BVN1eI4t83uDbWOx4EcXRiFaA/LnboZgvhJk48GFJAkPsRyvHvCWN+q5wJ6aVf0ZwnIPXBK+AR4N1gDOTGZ7nx0S+ptwALsJP85WB5/yiihCZEWhWZqCAdiz\
B8MWjq+5Y2l5I2F7Bd7leR/AQojFJQyVFyvOApl1DQ0MaTAT0go1Wc58CXYaafovktJgVgptLSKTES/QL2JmRTGHXUktH8ZQrqLMWNTbBToVFMglwCcMwEbzQEwk4s3wrLOx5uDsYDD22hwffINw5Raxwn+va/TB\
NerpV0a+gKSgb1MHU8ng3sCX2UHHjE//Qi/GblXHDS4wOS4Vf++a6CpwbYkpmfMtU9/KANDNsb+LwyEpPC23R3yLU+fkGyTQQ+g7wWP2z3yiI7Q4EUkGYK0vtnE5B+N4KEzwVhetsEJsMs4QEgWmqQHZ+nPDlhSo\
5Pf9NFnxKvsZcsMkgB4EaHW2KMXjU17fj0zYjJoRpxFLI8QlyPnCE8RnNlia6JLOMzpD754qvBGM7eOPysn8L121vaVZPqAwqT7HACx/V0SAAd37FeUQXHKuZzsqxbi/BrQWuJGXKtCHGBwmBdPU7V8RiRCFx+ZX\
JBO8xnmYNrCe6SVw6QsqI7vt6Srmo8wje8x2pSNivG2ENHKJezLFX0LNuHnzzW9apWEFsSsSZHrFnaHLElEwGJemcjYk1ErMkQW6asSBliLZy4ljogNr6DGHAi1kjkfEKsFsRaILaKGewmCfu0z9bnquTQbpczdN\
w4TbzY4F2vMzRUzN3zP2r43/3oaFcgJswmFptFFiPqkVdgldVqI0fqs2KkCv4PG1itTqzGd0xiNZOzmnF1YjXAxFMVlO5Kn4ZSAiavrybzw9EPMsBcDDhcK7A93PsiPHhScgM0iS70Dxdj4ycmRQnb3gbdyGGDF7\
cx+uD6gGKAx359V4SmEjgknw8+XSMrHMn81402tm8gGpL5xuCOhOZJeKberbcMLvsNjFLi/AcPl5g7TWOAZOyUBj9eMmAZn/8Q8q8FfcA9waWTUYm8X0+ATGEotDIt9kvpwU4Hwc8/jsQVGMXSelZNwQIAnAJevl\
sDCl4JZ8kkaHdR4SSYvHCugiyRA0LJpBCEP0XANovUl13pq2FPjErl9h2yEvJ2C0goRzUg2bmbdAMUTLfHwuUHLqYPOpX8LOLP/T65vS6c/4tFRfOIWs5BKRl5wT0vfNuilw2tcmJ1+lVZ9WGk8/UFJ4zjp2P+5r\
V1M1ACyZrxyeKfhubv8b6n5U0FozMYKqO2TqfE5bzI+fKQVl5iXujcTuPIAvl/KfF6DbuJFLvfQpuDfQOXLU9R8ZAsr1zug6SDj988GFFrp/dcZDPE5GI57L3ImAl95uZcZyWDw6BxtFxlzGWPhiH5bHMlLidO3Q\
BfXpxYcLCBV+COA2r9DqqDlzOaYgOxALel07tZlC0TBCw8Jwvh66tH8fPlRNVhGZo+0+wt1adwPX/o6V2s2Ld2cIXLNpg8S/vTRmLYNWKUkRhVRoxqD2LUIzHqkRjlSIwKxGhyYjR7EKPJidFEYthIjAbEsCSGPQ\
sx6hVilPhtF6SoM1KYSArjSqLLJFJUGSmqL4wU5d6ksCTF8+yk4qpaVlTNWHO76v7Mxmgw1pzRISuQl+x47jceqQUl3kl076SNlMdbzMXxG+LFHiZqy8lf9wLjOQpqsWYSUyMJz48WRc8M+/K7p1stvw/fcD1WlV\
x2nOlrX3tHjuFfdj1mjTdN6KHmm2b1zf3pTesZLr7pBPL6+qG68YY2/eMRhU1zWFwmDFMuQrJwoDKeghglRn0QG3vQIyVNUCM8ZzIBUOYCgIYyYIwCIE/MacdMcL1rsl225C5LunO3Fyu6pA2tQInQK+nAdJmSnw\
78owBk0n2h7mPN8G3GLyp0olL4givbvxuTnNdMcM91bfVpENXL0HxFlZkOQY3vDJdUmS+pMi4pBEv5NzB5TLHmmqqxpvoyTrIKikQVKhSx5k3oHLMUeBqBBlop/Y04j5ilWjAvlv0CFjJ85m2v0/jMvcnxd6BNFs\
TtWpVhQRhOneuolqmXXuuKU8c5qopTTyVk5zLzlISKbqyWMzeYOSK4Kkw8JEM1ozCxibalTNty2pYdY9YmRi0BFJEfjHIzAiSWF2LHiIySRDUMSUZJ7hbDIcHNESYtPczmDnhIx1PD6JMzWlX5+RmmWPjKfKbo/j\
M4r5RgRSoQZqF4mhWrboUMTnP8LBK4Ab/McqTNRqRR/g4fIr/McqzNItawafg33NzNwoZ4YCl/upYxu1bkUOQWC40SP9ah68tZ+Yj7as3Eu9d13y1bKhW0knk9SwFdAHaaLxR4QQaTZtfuiNMrdE7Q1TWyvNq85n\
Y64Le/hrwlYsyCWxRTPcG+Bd8KoCmcDrSkuIlsZkf9N2c3fMahGMl7a+xKfs+5+fq+YPRaIRv5UITSmDYyong9A6PAgYgDRAsUp0Q7XX/duip/HWOVrbRZFuJaarya+cTbGp7BJEXbYnj683757cVjdt3iBj6rJa\
lf+rm+4frh1ic88bbHhj+YhAl2QOxtAhV4H6MFT+BlJfuhn73IVp5jsNkEOJWrczjZkuKXdpogO8pRdhTZIsJZyJV9kVZJCG3xLDgouBXByNCCErifRHGl+fAWlMy0bsZ6mZ7ojBuNNaUtRCqh82jC77tMlI1UZi\
3jhFFiHGs/9sL4AD/iVuu22pdC7CS660BfK8IQBKiino5RoV/iw5XbwU1XhazFitFVPHG5GiTNtxhAht766pQfm60GT5Xm2mUZaasjbV35mL7ZdU1GV/xUb6apBU0t9RXGIIqpmCqmdLrU2IY4KMNcIqDAIYGMNe\
gAaAnbJyPjQTEhbJac+sVAmNN9BV9pp4gwB2UiFsQDD/n93UO8rEQxA+st65Z7hmhgIBs2NdoxLg3hDVVvrkx4l9kz+4r1P9Al6oV3P/XHtOfuksiBZiFPbHpiV3B0GTdYXnnGQppDIal+HyzdLzWjO0rgK27mLR\
VBBreJxgL1A99A1z4ua4+qloVqEpJUqG12i/bTu4XVc61Y3FlXSXbdcXVxb4WEmS4tMQYWXmgMBTpFOls/EkKUpE5QdW1fOC0RGaUTZvsWH4yh8OqV276f9iem22k6Z2nBQ9gBB9EWySaw8zjwDXc3emeESF0qtx\
X3OZAR/79ym1riAfjpvNczDB4xSlZJO7Heoy8zHGVTJufDnSJMFCrfiXG+FhyJMaHHTH0xfUlYUeK2TjlL2xaLYQIWFvaQ4qKW8drr+dRrvGayILi/U9E52U1SkrOcA4QA43JK6jqFuDrhACHluAykCyNjNGkaUO\
HfAHKxg9XbQ/FN0lh7KQSQY9H9Jovum0mgkrBYQbTWRDbVChmYRQZE55DdapukocaxGPRAke6R76oQdV3kUdenvJjCANgVHYr+mNP5HneKmo/fSqOtqK/BoXIB6E9rMvDw6Ov76kqRZ/5P6agAcqbMhIpP+DXIvu\
sY0dg8untrQ5TH/342VmhI5a0tkxRKTjos+hLfXTgK0TAixAYtCh5ZLFBS9vXQ4XV/OKkHc3kwVb//U3eh9tCvIiiVqIsRxBGlTs6K1Adxk/iPdUBP+wdKmQw4FjD9ZuYR+n5Rd/DpB6DLy6cfDJ9Ave+h8fgHnU\
ZSr1MpChVzsdGGbEM00NCEqETkz4B2tyzDzOLt8rE83gDXEG0ERx43EqXJm7MTmCSc8rrprNo4rcdC1yE2McplN2wVck7jjDAug9sYd8/Vxt8g8qqU2zXG86o4bZxL8yINLKM3ky799Vj73UpNtNgDuK4zuDgrHW\
koiiuYvaROS89WjDAUzLiK+XyVT5f2f8xE+Qy1Kjixmya3TFZOx6x4aSlNLKtUlK7CqimxvTyaMf7y2e/FHBvD4o+IlANTAHAVuRx6AYDD8hY2XOa3l04mCXilncVdthyEUnK9ksn1OA9MN01Fchk1YzfjCmWYqP\
chQpjRfFhch/BM1vERgjg8WFZpwh5a3AjAFtxAvmLN8dKtWbl0ozLP5EYljykkR8BFqvKBedO43+D+kgp7LfPiRR0191k0XjY8E8xk5xfjKaxGBGvmRTUht3HfJpkkATF1NTpIosgj7x8g3IEGGAU5Qpilfwdj+I\
Z4Zy4Y4gaQUF3IgQLRFXa9gKoooeUkLy2x5WgnS44XJCxRFBMsknuheOH6kShWgfIlfIZf//m7iu5n/VtiK+I4RD1rigj6eyMe0oT4cLis5BoAAaYVBxH1rujSo8jP2JvxB1dQyBYZImLi9QPYv081mhTxLItPeP\
ICfAKiDGy9oOc1PG4txHLrO4TPTF+NXiWVXKIz6iN6EJc+vxBdekv/NvzmrKgDTjG0N1i4hQNawnxQ0NX9/iwtj0WiWYz7Ah0u3uWO/Q7qMbkgcaGIcPfqGXFaccUInlnxp+TRuILuJntwQ6nXXIa9l+F7ya+RJ1\
25FPjTGurHeUv506E1BWWFxvvlEw+v/GTx8/8CFZMS1ohiry+/AY+ZHAScKTuZlfHRUPNMblkDA3JX4dkRXBAw/XIoxEM1lHLwCObMYzgBUO2AY2YzGOQ2YBFA2wpnpYQsUICYMQkhzZG7f2a1JgsBchrKDfOy0r\
xQYXQqvTgQMFS6Ht1Cvyr6mRmR1BFCw0BUHh0qFK23N1xYyF5f9PgHL+Kb5XlsGat2uKJ9nU6wVbFwf8d1AlmYQbilgWAP2gjWgmDxXjPqA8brAy0blyFKurw0dUdNw5IEaKny0vMIvcYTv7nPXAXnikYcZtXcVV\
QneC6CwxXGYQXyYd9QdP+9FgaMRf6YJjRAzLStlkWH9O7wT+p6Vg7BbL+ib1wDHf/C4itAOMnpC4zuQwsF9RK9J0lYostSunyvUjqZ98V95p/N9UNzEw7k438D2AuWFmFWnywff3HBVhZKG1uCaikAD0sbSbNqV8\
ANMF3wxjnaNjzwL/2s8Au+9hnu2Vts5Uq00nxt7QGlxb8Ar8pzxAB/0rbRZv5cq2cpg0VJ1vWYylI8prt2Jj5SN7K2E+jt/6qhvmzZtq7E/X8nq55X6VGsWFfRoNt9tqa9axHFSuX0ZaLqu/Z68V9ciOzJsuUtUk\
bpVlYL7L4S31W7OTT9KZCkBQTfQSaE6efirOmzwvSNFH8Qc8ls2eJozCOPdErTxqDojki1XOGmBNEIjZshc0M/E7Uc3DmDlg5B5IelAcbN5Yw+96crM3qnl6xqTdMbg7cLbjRSErim4qSx6TTIX4JhsCob2dTr4F\
yEfV59dVE8TMGuu2BCeU2J1shJO6/8EJWzhWtSNnTBdtKZDmCntuH8IJDAsxP7ddqrL5FYHyxo+DNrHl/EwqZI+UHJEnaFn9WD2xEeTQkLq3X7R0Z3PBVmuhyNoud1v8BLdQUm90h7gL0lu3gQNZn8gzcHFQvmPx\
DbJFIsLFvqSwtqT1vB/Yhb1z6m01rODFCJ29rGLaAsuXZHoqhiMZmaacXcwkPQgU3cfpDAj7YlsDB3iTP+n5unaUqw1XXgly6YiA4AQ7y/mLv9Upfp1JaMcQ0UaEQ5CROxy5MK/bU8tyo3kwJzIYlEhUwU2uEDKr\
OzzgnW9FZK25Fp+aAnk03N4bz7wN64B/ACxjPvneVJ1S6/iDiiaiCuukw6InN70M3LB6V5pXwcHLBIA/K0+yD3RTdDfWiL8OgNOn62+PxGnRJZkdyLoMJ1Tym58hWpprlM5XyR9DVIfgbeSf6PxWp1dldxkcckJO\
w+KeHs2Uiv9AsoeX3HoWFWKel/VIqUpOJ9lC2OYA+EwYzJGzR9HLI6HNSbUxI7YuiwlOO1FKkvqIKiBfiY0WeMLDTY64rhAPY6aM1Ux2hAIWZiUYuncbvJcdhXgEoGcBWc2QvM3NBwXXW/rqmxwuDEjGqYOKbLBJ\
cya0cdF+IG6j1dGEvmXcPPwJpgkFnUjonJXys1giIkE91Xwf298Qotsg2pS0XBehC9d0JdZ0lTVNBcsBogTrqBKb6LMzcZT/A/mlVThBOafPhlDBgyflrD7/svIYnZQepyf/vy7PHHX5491nj8sldkj5//ivEx4X\
n+K7PHz3nl+Lh18cx6MLigdD/XEFdanDTKMa+jpQmM55tUKxPZAe013EzJC8NzH/AwRS4gPkQGIAK2Cdn8LdpVLlbBHIN64dLFPqqRkbjtsSi+FPdbSIVm1mK5FVmshgfSllqx7Vx40alJF7AHYgQWrufRfy6bef\
czpXRbkEJQDOl9hk+zcG5lnHk5HA+Nu/NwrMT3YXpMvoDb4fFwTEbsQOVq6tHwkSHTHuWueES6Ej1ZhxJICSZRUBMcinAccYRjDaIAzpGdIa37qhVHFw4enfc8BMjQQpFQt0FiJhW2YG5Q1d01a51iPDIXPfW6Rr\
JCptqb1WguFT5EgE6bdtrztVsuRH7H7Uu5mv7JKaJ3i5EMCx5kTXaMa+/S2qaEekwPcFDWFTIc/FjpLOSTxh8HYxj6r2i0krtOil17vp9nM56RywngDYetySJSWxCsRmNyTX7Twm+uFl+wYbbU5LbUo1njNlch0D\
cZhlkwCwIdE+hZDl/D3OUsTd/WlcILFGeWKRlfBXvQ51nxfnSuZtcieGNACOa4yI/BNq1ZpgbNFRQMmPINTSaoh99RmOGbFadYcYodw0G3gLQLi4VUXDHJ8YkFMhD3/mTZqbvlPu7FFbe/JtAhbXpY6fu491UkRc\
0K8RSVc4pKHMu2gNCSWK6Si2wCCs8XRLiN0PQa1lFNoOxgElBbBEpHoJp1oLYIVGDsBr2SfsmsStBat3WH17bdlmjfjaMWPoMOTXv+Ah933cIfuK6SC5qWBBv2rQCMHxqBG1CLA9xB4iOJQ4BlnICF/QypNph3wz\
gjX5h644SJrMczkiIT1mTC8EPMlsxEouGsxi9RKf6NYM3meuNa4jHNr0TeVIq1wZVjnCeNHBfSXfLz6pTcQ6GAD9wCrbOID1AOn2CuUgdHXaHNVgyYWH3RCTXnp0MnVJfcuRQcXbrvkCemWWN0FKvTilyeCYqkl1\
FAaAoIE8WDChxAAIFxAkgmWM3xT+kA9Qlr9eS8+93q5OmTp51lYIyhNnXnyXvUk27uK4j4b9kWaH2F+u1kKh/tM+2Y87T0xEszeSlmEmNw8pkMlhmSiMdDvg0+SWmPbjolSrySM+vIRII3Ho4mGW3y06/FW2LYs8\
nYVwhcCGZjAXwJedvuXlP51ymjvy0pUITWRrz/tJhbPFvJj909tZBBzrNCCfK6hW5PEEOChSKi4kHQr9gdOCmQ/JcnHBqc3DlOCmnpK6QAEZl6lPhyxBf8wS8sDvK3I1JuX+4IYc2hwVgktbglkfXM4HfCiooucB\
zQGfI9FEnS5leKSyVWlReVqhkhxQIS4LAyltWgo3EFIPjb62GxrIdWnN2HBw4L2BpP9c02fhxmzn+YDYtB4UPpxbZrvKkQGlA5PHBZixZ0yvcxY/s5yo5dyj5jzntvkbVeuLdjqo4Zt616oiRxuWtXZTkhLTSFkk\
wWskJaHvK5uvsGtLTMzaKAh5JWshmMGLSTiJc/LuQUi6hpWHdZNdFSL7Csn1aJf0YjMATLvdwc9hCAyVbHAtMzGElnvAwVfwrXMMlsqNoNCyTvhceEjAp+BUUSLHZYougQ70IqmT01Q7Uyfy2zp4kDk0ZX2BFSAD\
IXVciq0q1qB8MDEpq5cbsGstmOq2GRVoNlq3EPYFIzwyHyvaGeqsrTvnVLQOfMEs5vSTmLq+yvksBxSebLKmeJ+ih/WaNZhbv27tMW9JMnstSw6LJ9EvrIsiQsoOsIzoH4mnTu917hzpA6Trcc+wDlGEbAVydZjv\
w4wp98F2V2Kc0SqkdpljB5MGHXORuuaNZ2OFp+qEyL/IL0+jmcBrhX9uV4G2LI8IWPVQgsQ5s0LqJxU7w76O51zVIc8xnrT+Tx54R1J7rZ7lR0shqFhY0RmqChJsg7YChgfrkhgOggnx3gs47fFlQkG75iHSUxAo\
wCmX9VM7ZznDj/25Qqt0EhT01xWsJAAzeJCj+Vd54sb1/WuMIofjBm0vVL7aQLmdh+sF2WIlPvdLV/+/GPhMQJ6uz/sGFlJQYggxg4EijZcqgnUTjrTmZIGjJdasKK8xb1pbMwNjg+dieYDU2+dNzqVMoIuEdL9g\
/OgAKWlsT53HgkkLh7JrogGMQ3dSkG435RfDMEnvLZ+s80h9yUbn3Txl6EzfJjFqQYKAURaQrLNZ7QfXPgXt5r5hG/NO5OYEJu5/CPFGt/cXm7ROeObMZKviYfd8ovAYAnV33Z/aH0ZymMxTzpJ8la27i3l2Php2\
YYnRVRhr/9zTPkwYFhCjIp4U2BD1jDRAbjo42XKuCBlIFAmP5A8mn+YO5E3lh3+20o7hjX7nPVFIOSdOzCYj+kBveliM+fglSBjWsLBedS3Na/uH770vjWoMJbdNruDWYQOYJHDMxif7zdd4Zz+fjPvtFnfS0TUB\
9QqsyAMl4U8BQqjn4Vdmf6bQCYBtc25hpENUhA3dBxO+tCopQ0Jz+0nN0TNMQpqwsEaOAb8VZCE69Ls1IBVL4h/BCkR4FYNDzLyZ8oKIvyRDHjp8WJokvRsiPen2TULJ+iiAjkRJ5ZkdcWGm+4tMStKfwG6ZQvhy\
bs3s0RyTaM81zNbw8tCtwH4A+99MUqUUsXMZFMC4tFG7IhcIJ6vHqw6Q5XlsGomZB0seo0T9WNnOTgxUa9oAKAYXNo0vmaV+O8P4jKxlg9QtO5UcHuJPlcy7TlcJBOdjlWW2W6+QAP33MlKrkkxbzBJzod0HwgRy\
O5D1k4olnoTiI8QymdiDBuzN7sw/mDJAZBEHqphR08H4naoy/DiSPs6ZfTT5LyzmBQ6wxrQhmotcXWP7VFKftc4TnnQJuK50ByYli6nlSqzoDBFkJ9dvU/MTGMQVtl8gsAwkicMsghme546Ku61+ug2G2pTThbzM\
kSw2luYhBlcave7svJrgaOpokBbK0R/0MPvFPbY/Va8lPgJThjT3hp5CSBD82lPC3CNNcHW1YyVmSXkhnneTs+JHNF25eu5CVI9xjOVUIcTwtBU4/4Rn1K8MNqKvKj7zPuFnC+bQGV+MC4CooqegbX30ifWsTg4N\
bImV18msliTAkLQHVMpK9dc+MN4AiuS9wq3bREZzasAwMfP5pwxwpQFbeoUtQocNi7Zq3ASB0ietrjGLzQmxeBorPuE9HlFVv1omIHjLXA68CdVACAhlLS7B9ctQpy0sKzv+F+1JCVYGZsuet1G4fFWraTsf+NBK\
lyIc9TWcvBckUzpZwwzU+aJCNv0xMZye2ZdyZg0kkaukDfvp1QuCOFF31NronfIt+U5BvQukXYEtXpxdgHDaA0BczYR/yW8R77OOT7mLPCwWn8OVXK9WwJXil3HB7Nd7pP1me8Typ0uoWbwUzUuhp/cE2oJQ2XzP\
FJdcTCK0q9tW6IGaNkk5E2mWkpteWBg7jugmDwj5mhXXYQHYJn6Y1Mp9XzWCroAe489wDvtLrEQ8yVTseesfeRqcXkstMvcAxsZFutxbu839qmwl3Q9LqggsgaUW4fFZqZ34A9KEAZC/jMEdHYuvkuUrbBN20/bm\
AhTxosX1xsKrcF7twPt9ame3Pt5rCJ4bZaJCi1dyPl9H1bjj8dES95KA2gXBDKCBcLyh/OINLwsm2d3kWuKUA0j+H8I0hSWaWJV3zzBNkWIOMqNVy4C6nCQHZsZbQENiaZYGc7vCVZ/xk+zojxGSMnZVOT8OCfJy\
vTJl6HFbRAN85EJ2iFj7tOwQl64pgxaZqs3k2yehcQE5p3umvNeKhAyDeNgF1azeMJ+NNBgSPH8gAGhBshi7i640ceGByJZIRIrHNF0UItbcFXGroHUQ5+UJi7wAkKUMV0GWppHOwglehKRgwWwSEJfxKxGEoQzR\
fN4KA8DncVtLc++MrtG/DB1fKgXntwGV2t0smzwgnhL028WLlVhVmz/quVLCb4hkQXmFnMxnzM//Fm0rWTqTPEiCZGjhIjNpaNJeaOUh7akDev+0U70REsA1azjW69iKxlEVnLIrI8fn9rr6m6WCkiSyiucDYWkT\
WpiGwZKmlado3GN3sohDBpZMv+LwlLIRWRtYjG161Ev6DrfDFclSuvaAzofQVZT05WKtDylekFyjH03uBw0zfiGfqcD878OTnn3dLpWBUhLyc7+gmUVN4bf/XwcNbnZ5N8BYDkTKz+ZzplVU2bU1/G0gpJUZPFq3\
DxVXVvqoVbh4vy201AczH3pYsSES5B9Q+qhoJ262qhu6QjYMEJhg1k5qRyJx8F3bHeBMbD9SUHqkMVGPae6kxcQlzL2N5GjU+SiukYd7ZCfov5/I5x6ydzEC5yuIBCbsHKAOScLyx/3asqVzBBl5LPGOwCZg6y8F\
3FOkh5/ixTbZZ0bijV/qlmvFh29A08zxmcHGASZS0pN2OIb4XWfj9p4dYjObixd4NnZ7wxr1lFh3FPcOaJSUnqmJSkTklJlGtCoRwGxvcowrRgUNbM7Vu2br4s4zt6txeY3MJ/bsFol0Yqnec6h7wPH7MRbGSg4V\
qVrrlYlazq6UqFVS+p0Zonsf1OhZVKebF/tBkjpA4iEGZjP0Lb18uKzupET7lsgIGAnpLoYfAc0TNbzifomUf0lBE95V7omQPFfYlSu0RRBRTl6AFUyDEI0BYjigQ/84gfQl5T3yqIn0ykHHBbZO8DlCiCIs85+9\
0WdOMoVLYw5pbHDzg8mS651dGlTeUe6ayuyIXODFVUrx4QWPHHSjVnyjWa/HjfO1pQF+JdylWzgECgviq/Om7Z8TgFFVDurquJIktOga3zRSLnZssZ/jSSYvEwn9we2N3NMThvDNKyPczrJu7kWJVAFpe4U1K2CJ\
m+7mUjpwTxWUZ+PPGvMv21yJk+PGQULsQMzbQxHYssdBLtOLhQeoiK+mX9AodZ2CdCID4PvU7t07pQrdhFxysXK6Xh1WRlfCuHeGRaGY/CRYKc0MJtQh0UXYg/kaXXcpn8EKJUWWXnw8w84/S2LyA5aERoD+3l24\
Pn0+3gwrKQYzejb8I6wqLRwUL6fZ5tOP9ryWCa1ofp9UILHgGii4tOFP+eJqJHnij+haC8uOShxXfzt+844d8VphYGFFx7riNLYo4pZcyHS7XvdLrclFQcflEjXkT3cBngCt4SeGF2dPsu67f8VPRp8f90FXJOlL\
4AA0691aDhfvA9V/KLHaAl/cdT2/5YvZCAOtwRLeD82nvpygNR5/bhIAxTFHZAT4Q2epU0O15IzZGIZd59mwgdTAYeuGDmSaVv3oiN92G8FZi5OT1n9ydJd5QK/REhIV4Wt9yFCLTKdcut6XybbL4N5tvk823y+T\
Yr823SfJvpfDHXapwr7coV51rFudLqwbkiZWwLcSVLuE0lxTnrWQsfU/HzLDnfMsw3WOuYULwNb0t36SrqPEomSfhQsn9fnFZLfwg35tbIchOCVmYAmO30Waltk/Yg7dR4Y9e9WK4oaug29fDUT1tG96WSB7NRc+\
IcLRPhT2TEYhKalsxxdu8WOO8EJ+R0J/6fUj62/KqFXuvmlA2frTPiS1VOS6Hmd/K0TFe8ltZX0mW1uhK5akoWh4RJmDlz6oma1pB9bbqwXGB/ulQMQ+KGPpNdLUobI10zlAeAiX6mcYpVFMGFqydobIgeZGbwTi\
3kqxgqy+FaLnn55WNGVQwnLOgRhK0Ltq4RObXMmwENX6329WZL4RjL1KjdNczc071oFjK8wAKFE5RmYIYkoxnecPqbdkZfCwZHMhaGAV8NenQKr7CZR20j6bUm8kXn8kVP5IsO6630SweHszgGqyoyQ5NUL8QkFr\
1lYouS6QAM3knT/ZKbBiMOoLpQWnKO8Jr+n+/Bzzeht3rw3j2FN9kxKUWNP5IEAqZC/5qz8gfeA2qcN8zqNfwTTQH5b1oak3g1UjN0hva6XWm+VMEAqEK3CDKC5N7UH+N2NgXjYNbt662u/MFy+EpPzbuLRG0Qtq\
+2l5jfg26CY/02PIga0h2KGQOHWPMYJnoIaTi3Q0gl0s5DdmXozbz4b6UkKmo1t8NDfK9I1UHUK9fISotDNLy/QqKH2VAIPdQ6LUyhCt26GTM0zRIx1EiMmsRoRmJUJIaSP9dIUooEaYG4yhF5vPAvzkearDsA1j\
2Pu354mf+rvcG1QUNGO82YU7eGXQe5aNWWAdCAPxItG9iPOWLm2IRYpmWnrhm70k6Y0jWBF7SbOZXxQsXsQTkv7DUd4Er6SnxFV84GjcbpKE6nGGEA+6BdEbhn3rp5+06ra5olouQkLUVtRUfSjVPdL5ckkE2Vng\
vcnxKxszv6RHGe6xPLJv+3AFEGdD2lRi/izoqro9OBtjGmQvusChp7WEMTbclxGhBFj6Hy6qtVMdaJUgDEtPhVi3SLaQUbRsL99T1fDK3u5+75sp3r/d+f+tsT+Pqpl/uvjxnO84sGmV1jPJhhVE8p+ScYniEhSM\
i3H2UCwGaWGZGkezK7CcsuMbtekzxCp8AY5DlNZh8jD6VMwpQzRopZoRjLijV45EGXH7foCUveM7Rb4peR91IzsrKKZrGV8eJLSl6K+5FTuLusUh7BlFzcMkYEHwGBytLEMGOaJAALWXcZkMnsAom8xKaZkNigYz\
3cJe4h6BO7DIqJvPdMIQm0MMbMacmA6384xRWKXvRSgjngIFqGLAB+ySvKC/SLf5oIKLJYVtwFwzhtGMZpjmJl4yRT6cBUmkylp0zV1wIldzI60crVBWkwzK/zoM6v3R2O3SBmGOK6cXWEJda17A2LwEoOKGb+LU\
kEVJzH4nyEvfik8mJhPhTwZH3TS5//5d/SK7+UcJh9s/92Kzap7b44+fxnVd9ub/EglDfgKb7fWvp+7ugVp6TClBSnpMYp8XLvzva/aFUnHSwm1Rh+SELhTaQfmK0vkXcHAGK/i1ntqAGU0ABM0ABK0QBM0ACM39\
W5CGn8B14MeiqkiwfHNKXaVZ6PeSGnQr7AHe5oV23JFbuh2fjVP/VG0J3XH5Z2Kmav0ANMUp+qKfH0RM+zUHRC7J2iECqZPAtTpnKX3FnLMS581NjYaJbKVPzzJA83Pfgoxau05fcsHQDqh1jb+XArPUSq4R3vPl\
Ngi+fWYjAFcIrBN4oR/KHxiCrPO9FCs4U46nmfDjp+p8u9cnj7e84UvJ8v5N4OcT6luGc0+MTsJ+C4NJxilMT/ZO/wLo/LHIP+wQimWBrpMVO3b9HKTubfcIae8/EHJQSIjXzSoMB//7gvTfMm36tEcPb1tieccf\
W2q/Kdpgqq0/qvw1sI6OSBgZ7mJ8NEseg4jfdWvG4mr7cJeRm6KqZv56eNiCOzdB/HFEuCwW8Jo0BnsQc6l00oGOUpg7siG3FZtGeUUmNawo1qo3I1xN4WBAqkX+1kFdQM0hH643D36yXehAuNxp9Fb25YFvT7gW\
BTCJ3nHW7OjBhw+HmPiWEyJiQUn/0+mSB/BixTbPmu298dZ9DuOYOWM2g5g5YzaNdmAN0JAbdpPi3n0/4/eT5tNp/XtMpwPiy8df//+7+TdpWBjRxLenpII81IHu96zb6VvU5uIcyczDHzz/t37OSYH78XZmZmZt\
qwYZk5zMzM2F9VjdxtaezNgyTWfFVNVdU9rVZXFc8KevsNkP93WIrKlTip1trS9lmzO+Z0dnX39Pb1D/Dex8leXa/nR1BXZr8HYr49Scaosq/AUsmO2aD/+JyP+C0NpTcHmrefeZXwXgSmUnYl/gTMe9KGnLfPrv\
c6MEUF9fZK/24DNbb71yO0B6gCm9bNbSAlkM9cL4ErNLmwlYFtcJyShLMERNyDN8DtUS+zvbRBZG9zI/pfAT6WsYFjbzYZvtKGP8mQr02m7sNgPDKYru9hMN3FBpN08cAiEd4X6EU5O3IjhMfdXQLoWAAlHssWSP\
4WSLNTJHYKqGVbYnOEdu7GZkl3CO0K0EKbNtvW5mKwRKJ5sojsOkC2evMOzbILjxYUXoH/eFNH024XXg2mavYY/gQGL9lRKiN4mpjsEbTZ9bxBoiuwx5rU834LKVWnzBdiKagnsefLdZs0U014WY3HAVp8BxTFhc\
/blA88thu6Z1NrqT28qZXUKnbhMTBVt7dwWYa/blPz8COhPd6CVhLaS5uaDS+0O/T2pmmWmUDq+RRMiV2PL7QjN0OWNs0T2umbm9XvCu0S0Co2TQntOtDsfuteG0v3RCCvIkmg872W6PamJRq1g6w4AdCLDoc4w1\
bRyKN90eJRzgOUvlWS2UBOQgDntixxilkitUssmLkEz5RFXrQ/lXipdbeevNcoUqMilKMDYL1liW/MElXuluvvSyVebt3Iu0cbRRJR09LXpqgwiYWyvolSyc0VlMSk5Eb+MiimITVM/ENQIpOSG/iXoHgmJRTKN6\
D4JiUQyi9en9oDP1+nQWkzKZ5QLgbFNOSGGd8AitVrNmIjNp9B5Bww8k1wvsOMsEv86qV5z3vnN1Dkubd/wyy0iBlBMXjf+4B4F3+wHbzHvUu8G96xeM9QyjdnUabEPTf7dWIboluMija8vWxXTvZzN70W7uv09t\
WPivIg8ukBWH9bjnOAgSnBHToH3xC5WRxRcDoQNIMSllCuq6lwMuYmXxYI+eTd5bu1fvq6Pvk25zzI8zGzfcxsR2IpvTQ66mRh+iX763CmjVRvNQCXBe5IPMDdI9mHgEsC9ycuR//LvjC5h6nXcCs/ckzDFYF3is\
lF9zhkdvPTxaV6KT2OA7tBiOkFEUUYGl0zLmRfk+NfbbsJ+WPAvzbtbnOuE2tZDbnZiQ+ha9ld6HWQvu8mAzbhPhqOJtRdfhMYGWTB3m+zT4C9ROwQfU/6YJD02SyrwBIV19hrs28CewxCj014Oq8n6bYJL4MQak\
L2ynPjsHRkEJN9JGd//oY8ymUnSa0LJHtJ6ouGki675jdRc3lqzbzls2qWTZ/UnHTa1XyUV5PMsQlfN8baYROOG5chJbNtwikgRJa8C8Q6yy54TnPBfFDIqrbRFFbSbpe9BGWrIgYpIZu9vERql7gxL5G02YTFIJ\
SKjaFmsz8ynguoOsWomFBYT2KzbwV7rYgdKO/3WDSfuElsl39xWuk9vMmSXmWKEbEstq9s2S77WWP8kU04ciInlKYYyERua6FNOHdi+okd2OyXgz0BwbcJN4NQA8GzCQ9M5Dp3bcKKvOVE2YRNeV9xQHMfFsUSFk\
UXi2I9zAL9WzcWeNda7EJzdZ80lBWtRpdSamwahMG7ErxxMa9n8G6ZoV7X4H1mhYispXoTqFcZ7G/MyA6xnIRXSShiMaKHs4uYJDlYBicYfiV6zRLzMoRDKB0OR4f//veW4juV/vAwv4RWjATxU8V3rvDagrpQUF\
sk5yxpqN5Ar1ghi4AcwubDiX+BYyUMwLffbfw7gt/UWw2dSZ/rXvoxtew391IxavcSgcs+XDpqvIbzPlyjGv6nyvo+wR6xlvwUNhdnjuXbBSWbC4XNxUcrYdwM8+ZCYXPxNeCEYd5cKGwujl8Fm2SYNxcKm4uzAE\
cC74TdkRJP2fh0X/lyexXbI0iteTvEItQhONHrkHcIjmxzfgbdBI1tTphvc+6ClTe2OYFsc44GdyjwTryF2k3Dd49PVrIXb6H2G8lOAJxXchBvoQ47PDsRlcQM8202Dwk9xUwE/6OYfsJ7cyI3/FBrhwfFg0lrnn\
LcfG/3yoQxjISagvifN+EOcqbWnkNR9hLPtT5u5H1w+dIIgI8B0M0SThhkTs8gnxouTU9Y3wMr8vIByvvZBWNSnjP997ORnrAyR4cpyTOj3EUAu1EWZEZPI7sBcBCl0AaqsquXiTTEVu1VQJKDrXMbv1G4bBEey4\
33xbs3phJ/ub9mea5SVyTn2pJzSXKAu005Y1yUgkVmVd4rDdyEKo309Yb4NPU2ahCE+Vp8smIN+XQp4nc5XVK63CPhNyuMW7wZ8vWMFu9BnQHNMXJ0gbi87GigCJbYP5J+BGAMcz2EFHZLj/Y08AA4eFrppUOCmu\
QCddltR34sE3mCFwmxFV/kbWRPxN1GS9Ys7d2MKGZuNrZMJjKPzhMVrATcrAK2wiYVrDe4oQKE3n2yMU0iCKTU8HvStOUPsWy0CPA+NSiXjTEFfi0gBibxZ9gKgdjNRN8k5vukbJiJLQV3paeUkdW4+FDGjvlWtb\
7CkNxOpvnUkFuV5Sa7z4bcEpHbh0sZFrnFIjdZoUVuOH9AP2WuCjyclAHPHxHZCLxTEnE+qezqMUODeyUlwPuNiEEKfBBWUWQfFRkK/FtYRSl1sXx3EPyPkjwxvnyBEPyvYB+UKFnELfhfs4E8p/Hb0Gxez9+yhb\
ym8S9uGp8c0xEUj0tOGGEiCiaSZxae52haKEYlJscGGZG5pl+oeE4euv/o0HhNr5Yjt1ElN6h/ie+sXq707qLvrfTG3wYT7sB4fOi/Gxh+JADcLnCCo3kf+v8ScJvAHTh096H/Ex7WcCpwfzIHMPQPmCuB/jsAa/\
3fCHiWwDvhlN2H/h8y4b1wfu5D/+tN+CCcBfrQ//OTMPSfAob+PzTb/KOkDTj0f9QjjZ5D/zXg0P+ZwHn80H8VOPR/LXCuH/pPgEP/9wGvCX4EZoAPdWfLgceC/xf7CH+m8U3AE8F/lJTFOyZ7xqz/KJVEIBynCe\
+ZDZykOIvTaZrwjTmCs1QSgnCeJpyMc5OqEC5SSQDCZZpwwahR4iqV+CBcpwnXjxpt3KQ4bPZtmnDvqKHIuxRv+BZrwvJRQ0wPqlZvD48tGdPA43f1KHkBzVfqR3WVXhANqfTIyqDLQRwcfUvA0xn1Davv0kZfVx\
ozeNLHw7hDz5H0ytKQrn5HReB1rcCNrcBrw7hzKqi7tyJqCY+3hsdaw4+2hpe0hpe1hpe2hieiuLsZrvvp6UWE06K4txWhHqS3l+NZNil9K2yCnm+Gnm2GnmuG3miGNjRDLzVDrzRDLzdDt/rxgA3xR5c+bguno2\
6elrp1WuqWaanfRvHcQqpW4BNhPFhMh8LOiWbiOHNGjrNm5DhjRo5To3h+IQd/9OjjI9vL+HAUL9weRt34uSzGuiqo6lUX04MXFgN+wY3nKPWv+tPBg8poJ+4idAeVqgL8TwpwvwBvK8C7C/AFNt4jeFZJ4wKKk8\
61Kb1EyU7bNOqk81uSrnp63El/ryXpvKc06fdtUl2aGoTorsAupa+Z4bcc/O+wWw+jYZRthk4W9nPRkFlNYwy6xqFB11ChSUkLKXvZlL4GRXegdxrantPQ9rZp+dD1q0oYBiwGVhzsr6cArxfgOxbg+xbgf1SA/7\
GN92ucOwviYJHs6u4O5IYAPXjpb2KcQsG/QC0GN06chogc86FiPnTE1cmHeb1x2niqu9qCZ8cdBoDFQ7O1twJnxTUB0Y90h7wm4UjnUKtC7TIfdo+7XPWveiPgpH/ANuiSDbqT+B8W4H9q43ml6b8jJmj+cEWkOR\
8oxX/PB2FDfjZGBy8g8vnAcjwHFAAu/RjAlwKkx3j6aQ2eKiAPM3kbgDIdiqQf0B13Y0+zylMhO57hDInTpSXEq7W00eO4c+nQZMwVRjrgOEVJpvIvtteU8hTslJhGvtgyrBowf8sQ2J2E1xvcXiM/JCfQCyhLW+\
ZzdrzHNCcl2ctqcHz0MgRuppx4wyNwysenfv1pp+xz/EyNVHnpFR45D5fgFSHxh/FI13ORlnkke0ofs6Wfh4gMzTs7JGrGgQQeOCgy/07JKfk0/jTin2sONMB1/OyNcaojiKmY7clvRzWHByKpQEcQypwkIIBSnG\
ogcenR1Y8uHhU9Kv3o6Ue+RyznP5mKKVA9u1etVcqzUxTSjW0JXjcYkFqN8LbvlFjIO5GQIV3cuE4PVMN1h+SZwea+gLjkJ2Aa7/EIx8snN0CpXsdUFfuyc/3s7EcVR6jYo6NHNGY1wUPfUbfkxPmZ9s+t4WhUYp\
5eH7oSXUs8dtkq+VxyKOBUwwEiD+7s1PQDXxGn8CzML9GAucpsJ1wGJpE2qI0ujNi/PyO5nCvJu5D1gs/I2WfG4/hRyLyPzGwBBa1APuZG/gAkelCc6AEmBSfW9LIgb+riQJXMiSjhbdNLQ5rKnM6xDmFPhvOWGS\
jxej2ODsguac0RvX0MmwzfR1jeBXR/N2A3zYCmHAcs3ll3EAwLKcoMLwRP8yEqECwHkGtxF33pInfPLeyeb3XPFa1w1xAanzKMohHICmHbPKp/H+cgfELkQ2cvCdvGleaZBqgxZ3eK3oZP++nobRge1eXn18Slmy\
51k6+Ji4R99jjmHGxNC1HdFfOPyPUHn1K2igQx3ly2g4bQEhFahATzVXLExnqA2RPlYTR3SzdSwhXWArtyIH1fistESCVSwjT5r3+v5oMI0v/nzrqUYhADqbsjWN24ywpSlUyXI+g8uykh5ae40KM0qwGSNENHe5\
IqjBsoS1jUCV8lk+bJURgQbClzZD4gAiPNATEY5GGRdwX3MMXwy5TPH04YKI5VQoaqZVFl/9fyFPkhnm29nDm/q31yab79KXkC8zpWwTSnxS0mIcP4OJSlh8XTWJMUJ0ytc27tEoc7DNlLip0A7FQVIUKPa5W1Dd\
bwB8EPoECYB9pJSHfsHyzuuaAnejrWfrfuczKo3/13ujhOITxCqF7VSzzFIIWYohVTMp0OXQif0PWOfJI2j5LcWcBThrbY7n272wo+gHyFPavwxKshgI1T12+KWRjmAU475y/DVEz2sQPON+wgny9ISzDj3Eumn3\
u5TcWbXOWZaxzef11QGE8sVpGGu2CzbEroQ/pzP1O5sxYWiNSnP+3QNk7mImtO78VzerfGnN4PGXkkoUueT9fMHM9zYb98ZN5uEL+s52gAHUB7ETdbRv3k9gy98kuM5+P8QWiAsshQc2Ld4vnNi6Qb8xi6MmW5NZ\
M3He9NmhIWNk/M/QYDmZhXuSqwZPrZ8+POfFdS5b/3vKQ3iThIO4825fXMo/uHELniHVWZ3JvKf9o3hO0A3M6R4A1u8B5ZNxaiivb4KtHANMUIAQlnXgmAr7IKJ7ij1TCQOEI6dDZ75tESEMChjiJxHkGrnlhbmJ\
5cmqIRDxohNdRL6ekuU/fD8Ii6G8YmkeN5bJAcj81tbI0u9dwKe1CynNhuKhIzU+yGf3QW2+EfOxyyTDaiMpsn8kRCkAgQPs+sx2/UEzTsz5WQ3NgZc3U75dWFbIMIfwB7mIeAQOL/t0JPRM6ChwWGQnhXcpFXsj\
JijLGxDg9VWTgVSKssSUh8PEaImwIJSAy2yu9KKU4axWXSTOsKYQN92m/Wv2Pvf8AtK7I6UXBHxP53zj7n3p2ZNyHJm1Cxt6hZ09Qz+z0kaapey85XBeQDGrqHz6GdejN8MzWvmZs5NSSVw+BrikyrEipVbFMLW1\
TUVLETbSjTFpVS7E7K1KIUNbsbX6OiotLdaNGKFiqtVDnrt34Re+9z702gWuebnm+G/Lj77D8RsWLFihVrrVixlkZTTvBmtEATlXVALwMP23cnF4dQK48atJJ2D3zqUwkylSWl3ByTm3cmyd4kWSTbPjso72Y+C6\
erXjDrxJ/ZOG59gWDaaJ1xRaiBYDoqm9VU9xMIMUyHqh5ZpNf8Do36JVdMSKJwdEqaEjKkaw4kjvEKzd+BFCScFu/heqKysSwWe5AayAfZJ/Nl/T0TlR90CZbZiyuDsvX9Ru+eNv3ZKfbuhR8bTdLnmIOIuYdLjH\
nYUXE6bTTmQNZVCKBnyTWMPEI4tEd/bJ+EMagCn+lmHOMYgJxsG7FyhpFPoGUsk207jFBk1IUw6g4SWFJxlUg7W4EMQ+Ljh4yxoy7wFCSOpbI98Dyf3iVznYhegIcsjvmjJe+Dapj7Tn7qEoHS4Po1q39X6Qu9Rz\
jsRN2bVwKBhYRgTgOvekIrHcFqzk3abDEzO/4Rf4i2D3QpNdEFl/F5Qlx1DldrecuM/cOrIRyQVeRDon/ux/Y1GV1aKaVo3YjyowsDwh1xqdCgSZVmddaAuTgRLD8QuGee8LQydMyowXAh6eu7vwiLha4qXIu5dE\
WMXEqkNkIQTEiD4vWD1lsNsE7FhE6yEHgWGmIeGcyhBnqIZXwPKomJcuwJjmYawGrCBz4TCawp2KquCaAVRTIFjfhmnJHGIn6LhXqbaNSKBNGyNKJDCoIM3NAqI2SGH/QCCznE1PN/UT8E/CNwSsJlN6ArfdNS3Z\
SLCwpyAQQHxQLI2Syt4p1npbtY6Y4mrdihLlG88hCboaxkwCOpbk73S6QgiCkMl2WIcYZzJ++S4lGx9AZ84QyjDXKbnIwBsfWQY0pXEDGgkum+t00jUsUvO8zqD2CR3sNevH+vjRzqBhFnw5K+wtWqjqkxGc5fSU\
BjvrG3JuDOu5jL+QMo7nEo5DZW9H50iMvXzXpBLEBlcIjC5DTRFiCvP1uqu4/mDOZSmAdpRWcMD1OTqw4vW3VDYIbkpO8p5ts7EdwDxdhgsdde54tTGvyEAWkBNX/JF+snL59qVM36mNH8UJ8xnLcB3J8AmhmrTY\
j8R3PayL7ByMxtbZDANJwU5Vu5098YJ+6gf3tqyyFeJEfwudEI3opYGuDmuLml7xtjegSDEl4dRsA9HcmDe6UAfsn4VnshAnF8daSD9EpLGDKKGY7kzWHsjv7uZK89jLo5Srfxcot8JUfEUwxWHNk7vFOvIfl5j1\
rMFHKOYLcbSNBJ0AMcaGUE86Uj+tvVVppBT5rZn1IJ1Gp8pvLVC5ZWRBMZLQV0DY2CfCjBdJM3BszBMVU7/WpoeCrph3hfjmA9msWD8aMScHjInSlkpZR8FSDqFIRUJkOuh3XdQcUDuMGtTEx7oLN3gbT5EcmCOP\
i+kmSRU6VERAsKRGaDxcI7bJZTvGGWLkak/C1ny3Xypqhhl/aWsn2y2u/g4K1wYGsiTF3X5vX35IveEsrmdO5SIXkEnSTWijhhELA5YrYE916GXEN0VWPbV8ZJgIHb0wphyLBpqq68e5fkVCActFhAGl2lTJPLr2\
7e/b7mWiI0mKMRGsgNgkorXzWZ1txUEXjCOSGciOuTQvs9xcUBP8l4voah2DKpB0PJIE2BEFRrvqZJmTcOOX1oXcoV7SGQAJjL9EZdaCFcU4zBuFVq3yDBYBKn0KeD6l/jCTVslcF8TI+7aBAkGntN9iPWuvH4xj\
hW9ShhSP0Nltr9eyiSMslHSFgBVnL9aoiMb6jQGfJE8NO2GBJVq+yL/vkMAYQLb2IAVwbq8OrUJJMrvcubbvmQLNRrksIe0fAOSm6stcd99vi9IvLvMzwsP3b7PmfGdRxcV0mulTweylaaFtD1OtVPOlss4ICDzX\
NVPRZC0mJh5e0EVNaUI4vZDtrPZhDKTzEPOYdSi9IzClMjrAwSuixFpO3f08PxQSl+TzDCJb0clx4BvrDKmMznVa9hc22yoyHi/DM87K+XGS6+ZMr+XNOjtpYaKvu2ixTpW+3A7jGgxCKIV6eX1QPMOk4Kuq3UHR\
HQG1UsQWGUH+oHBEVxIcMZtJmNL/FrXXWVeppB2FTbRi/ZAXQIGVTdmGtFy7JYT7yXGt2O+jYZ+w0VJFIz6qhC9oLhHcA8aZfH0wLeYYtfII/DxqeokE+Pjp5iPlVb8DT5e/2Tzb47WYbvzI3hyW9JfT9YmurIID\
txveA5Uc6lEsx7qhSiRBaj+p7vH0K7o8kp5UiuX71lifKmIeuLlqU9wQBr/SSYXqnRb2DtSlqzTGjIoSWsaNMQAw3B5VIN6QkSn2L9VJBTREBtYyjmNdrkkmpIHpEhkhdSx8KYcr1m+eqrqfY3lWqPxY3zGPGtzV\
VZnonhcT5hGzOmmWZkoonUjkqRNnYa6kLLKNUWMP1IeKeKBQsU1KVa5mOLEC40MRe0h87igjzTmrHxhmjdqQCrLJ+7PBCxBCdE5DysnPiHNtB1BELeCZAQN8h1hvt7JaWgSRDvr0rerbLMu9dUHAHHanO6rNv6cU\
vhBrwTMt4flOv2KDIVZTDshAfrHLNyDSOZciQR/JPNz6iP0TrSJ7+D9K3J7+hJT6qrF2NJM08vzBStiTHoU4aKymOvDcM/VyA82GZkVc9hHOwtmHvCLiTvdrPPkV4NKMeEjn5gkA4c7m+XjuvqfDtY8U0kYjHLYY\
Qco5n3WsD6eg8ofF2iVbMqFG5z0CLaIuJcpZaXuUFHYxew3Qmmhy70n3qjVsIC6Cr6vNljqJXd0x7dr8o0U4/TYz7u85ARaUZWWf+CqXoR/T8u7iKakPBbkwvQap+GIE/yY9jA+F3qbNiV7WMZsvb+pdAy2unvE9\
0ECbtMjMn5SA5jwK4mpbSiOWcMNJs+54yNOWcsTNSpD4HbLagpuVhzzliYPi67ghsDtqF9mKlnSBPcQJyCQ7KyXyrNhUd6pWSR5fW7wvgZzGsyZB+8vt2GgRwMbxXljlTmAMaFL+ofZ1fQVUuZV8o2M80g2RR9wH\
Se07iMmQ+sGsvDr91+pgFXLRd1ZFVHh+WqH9RPa1sIMQ/3q5/ggZB2joGASiw4DJ0+Fz/hFEf8G5/5uZ/Vf5KSpUzGPLupdMrr9BdSA74XrL++sfoBeHsw1X4gKjo1NWEr6gLzDaygJZDF0lqzpY/ONh8suuRPHt\
TB7afXhCuVAJRcCfXeI2JWm4ODdzXUkaS+C+SEN6qfYZ4e3utux5P3e0tD1guinzytHbutqStfe6uqs07JOzAvSthrb1fTN/cRERs5jPxSCMe8BYkUrGcibVBSphsWs+HVkjSGTi5xUeP7CvCv30H1Td7jLR9Uz3\
sC7q6wd5N1HiYSfMqtknva7bjcvdZcoLpxs5X68oWaJWvqJ3ru63pKV2vyE3BNoRos850w+fgWOcA1PMKF18xLX2B1s/4CJGtZxv6V9VuxktEQXNyxFq6gory1SpiVKuHsyd3NFJeb/VaQiY4jNEYT9Gho21NVVN\
Hi9jXESY+1kBAFBPCMw2G0vgP2mhktySnM9LpzAFM/5B02BQyEm/cqmcuN0OaewP5Lb/d9HbkyAy/4kstKFZadGRUZUOgNUXpSDUj0TJfwAsvptquSmweVlQyV5p8d3E4KdxcxHUj44i9zB2XW/GN6/IOlsBL4NI\
iqijIPmEZp8Lih3eyYaSbU/I6a4KIAej5hGlUjxmk6geGSWtpKv6FJ2Zf8tRMVyI2VyYQrTgqeYcmU8REhWWnCVoGhFm9jXjbqq0itSQmZqh9BsAsgZCMQ0ir0FeKVrb8+ozkH/RoFJ0a9DxqWxoAcMzIiKZMKQQ\
xnHZTDaVefOVZMV5n/nfw+hs0J1kzF12nORphW1GQBhbWVkXbXDZDKLUEdbSC6cKiuzXyqZEIbvs94M+wzcrYqYIm8qxCzFSUjNjkx9XIzIbuhyciFp/2I3qrYzInNdHA8GWCcDtjsYYMBRto4HqrLtTq2YIhCd7\
N0bYPRhR3NKC0Qg8xYtqZJv5fB/G5uK1/xFhsL8XNVoFpLBxxiJCdGKM0J2gez4RNC2Y3hoOi3/JK87THDToAkCIGQBSnzunU08X6iIBpme3pgBaSHuKYzFfnEF8HQwNMJnzfR0vAiFR1uDGFo1UbqNRUZxW3mW/\
t9JvJNRPdnXs6Pi0vXLGymlMyWEMeZ2bO/JeNqc8NeB/aEYb8i9KdNRyOdU969WqsFqq/cy7EJM3dj7mzHr2A0CCVLShKWCEU1QTtdzLvupLvo/r+cx8RZp3vO83wy5jwfIMO5jRT6ft3twFLSZj3ktzfkNqTRBZ\
eHev2MJ9g4twLtifihxesRw5XhZGB1DxtKGA+ZUVOPGm1ryrbKwODO15bPe7mXv0iXpitGHI/98ZoIgaZ6ypj0kNFsjh4prIkZFc9o4QLhH6g/VrKC94uk7sEyNcw5MCTuKt0SHXLmKeIbQxljJQXGogCLzTlJiU\
+w23yYabe1ta/jTDt1LYKuRsco6TFZJwcr18F6p4zSFo5SFkcpHY8SEKFjWYSSW075LVBVIhgsgOmF5gXVmU6XANIYGu0NvpJqcelbNqGMh6lxGJUte8esK11YAcAhlCfdJnP4pCBaa7pCKIDi3kPA/UlDQb7o5p\
o7kGqeilgSyAD6HbOajvSJEM5gxoC+wY/y8kEFuwy72QbmUCZI6NFZqM8dEDVjp+brSf4DSoZQ0KDDopdu5O8zH+KeDqME0ZkKy/ubpXF93Hw9eEWCiqCX/E+il0zoWTSuJo2uDhk5FFIbAduVJIOj3BySvy2RBf\
etxo3q265IsM8DXrNXPI3knJzab4GVlPu+f2dvMuevq/eKQpTSBq6eOHT1/ZkJZX+ce5OGASJ4TwG8FjApaNN5k5ET19rAvlQ4VDg4vjj7uG8BdTw4QDLYZpdJNQvEXkUxJAtlqSECLDCDY6CUkmsM2ME9hBIz+W\
Ho/oAmDm7WM7Z8gbEV9l6OigmjDB72iFGxklRZKEliKo2ZWN5lgYlRyybPagzZVYXpQfYG0RbYl0r2uuveHuACr1NvNmwTf4/aTSgwqC0FE+86zWBJ6SvhK/BGvhrzRTPiixOvDrscXNU2vt31E5GwnjADsMd75t\
e9ocIF5tJxI45bdOUG2tatzAeHlfn9i7Iaq+ou1bXZQFZbhGOwzfI5EBJeVQFwIP+0Lt+fLGx2JB2tX0MsCXvvWCVPBu9wPFBzAcjOQKLNB08QnVH0r1BSzuAUaJHwsbxZrCz7LqBYFNZI8fjPSTT9dnRK640hiV\
nVfNpR/tlMlSDthFXTrcoxzcDOWe9r8Tn1tlSrW7Qlox2tB7opX9ESZbRRuB04dDZAr1P4gquSsGt5K2UAbnWx5TZF27BB/aS0zhj0ZMy3i1isdCw+MQZKTk8mN4B+6fC0O4jhHFrKJndDMUL0kE+n3lJ59u1EGP\
DV97TTfSDE6desflieJLCIfs3q3hBRnxOxt1NzhgZkKi64ywnrWkaE6wkOTL9crfRQo6993KdqumpK1tT3tP6WgK6qAXDfbYB9ltfatGbUgnfVvgurvb1JDOSJnmDxf7yd+Alygk5kDwjXqUYsaQ0wXvmpr25Z5Y\
r50X1GOozu3rJ6776/MPe+BRIiKdRnU67dtDcGXtUa5Vz1txpFlDfYeWcRrCm9AYFo40cwILBYa7vHf1ccyZJ1fis+BVVgOO37sfDWPyCPfHkKeCBuiD8bfJ/BT1wQq+mD3Xs8Jwsez5yry73sQUv0vTzjjnlr4f\
HEDpP4rC7RHnRlYy4EG+kQvwMd4mekQwsCtAMB4l0gQPmtBCiD6W3gHN9lbXrE9b4FnQXwTltJtBX+ruW3946iBd3HoNeRvWArnT5vmbcQCVvMtX3m76t5FiYwCyayz/UHbkrAVPbyV9CQSO5hbDMMhiDpw/CC0T\
+3rDYTFTm9W8Mh9MZqw+UBNpbGKe4L8EeWLPXPLatt+dWrjT4HbcnvCUM5NHaBz1X7kkpNGb4QpFdfJWPTlZ2ngSS9GiPMce/jCdmgEgcc1fytuEuq/47lzyRDBXgvD9BdsvdRXSno5EzKDafeBMKc+K5POFcD/z\
D+gTXZXcpxRFN+8Y2nobwFnmOCxU7WlQcMyfM4lM0JzYhxQVAGWsnKimbwCRhl2ZUaR58+nZr4dhp8Pg33fSZ4b6IcliNbF9aD3h6CtSSErR+vh3bBsaH3JY9WeEt1lHOEuTbaHEBxp74p9GufyyxPqvEOXKNSiR\
oZPy4/YbYGS0Am2SdD558IPTyNq0wZKNcIVfpoeP9IeH+S9yOZm989SISC8ciDb4Uw9pQZnLcfNGvRXB8VqJlyZPkKSDO0XSeUoOtoZq0xU42ah5+2xNuk0m26VuidPl8z+OEbP4cQbKjVBZMrc74KloJrc96YGQ\
xpzxiTjyI2Bb9EgJbjgqySny8oOjKDOVumvjck2AmjmcDkTlHb+FR9jSGNyb5cAjpSMsBnIQsCtwcaQC4zCgtKFbPP5NgJypQSyjW5ZywyGkozGErRC3SgDzR0OmZO5VwgCo0irgUf+2w+SM9Zlyr7pqmmS++Ec4\
NcqPdzNI8a7hjsYSwYDEJef+MEgqWWk81qyufPqhRQjMvWaJY1+5QvWEiq+OVUg7UM3nMJmaRunes2ev0PSRNGaaQC50Sl3D1ng1onHlwZBAhBAp94g1nMCXTcRA2i/hETJERiTNn5Fwo7oSGj5x/sq2YW321ff3\
Vfm9JuLnevyF1ACzepQkoberooE//BP/7Rf/sLn/y973zXPe1srws2vtm+z/zaT/3oJ//kW1/4xiP3+Vn9y5jtkATaQlkG5Jvd+OPva+enZPPOFzhfJJfuyIdkrNtCdqXjLths3MbGmr3WtgN/aq3N0/BkPeCpel\
9VWr5FAPHzIGvcC5UeqWUppXNj8cXH5fjkJ3MakdvpwJ44iR8xCxbZq7Ed+YBZoyOM6ipoR9Pj4oJ8w0Pl9WukR9ZdQqZg3YMc/6Bpx04LVJKi9Hqyf9lrMY/gZTRxCRHIIFBJKulR92rURuDQPDvVcIuBbJ6Q3N\
0Chcgxv6o7h0zvt6Zzj5vvYP9pYCnMnNpYStN+Akmw9JUAEaAfSUrpeujXvyT08L6zN2GqIRo/ILlm9UCTU1WfhEMwqZc1RSiIkDWlymQFLRZ2BLKsTPkCsLPoa1mq3vn7ZMK6vRYd1n2GD4e5MlXDDAYYJNvYjQ\
GiLDIzcWAx3TG2/YzXOYhTE/u9FZZ25zybveW3DjniQw6a9C0+Bkd2Amz46kq8xeLKUf6MbpewK/wETGuw4/5BbiuKc2H+MyAeVmtHFwuchWkznjxIVXHBhvkJM2YU6W77qLCGCYUHjacDvgEAA5+YbM4ilsAi9B\
DN0sJEXiKLmPQsolSLrZ6sua9dFhYxJYuYkkWUIxbhUdm4jQ01+3LMcJZHLALwYEEtH/fLC1yh5TnyEgR5oJkK22hqTuhKDdJYr4NTSmPIqd4CDHRwzKvYrRyeN+B8U7C9eejTW9XEerRXCTs0R4cqP+u74WvtSJ\
vD8yb3FbYn8pEnDXQVg0kPy1RJlBfXjrDCRbY1JJC0/oE8eGKY+il0hYr2oHqmYZfNXg++cT2OFOo2piXHyYImDoaR0ZefxjbKUmoBwV4LCKpzSuqLJJ5Gqn7LcpHqFV7osDP3xZcdoAX40RjRT+X6p12PKvkBjq\
/kgQJxrn2ssstca4N8ggNptId107HyKdAMbqpDEjOyT54Bi8RGujvcWQl0JXfZMCeNRKL64310QnxUfhT48bD8mOPHCfmxhB/H5MdyYMelHgD6CqOnpcr+AFCS6Lxttjq6+fqtY2rcukCNW0nXqdKUGU/abULdE2\
9A3RPwlwPe3NFO+0n7lrV6M5q0qM1PSeOpN4/7bePZ2hoQufHK5WnXxmIQ8tIjjRutlLfTOPkB+ugacAHj7TpAZEA5mzftqBSS2jFdzDCV2dncpxRiUnAo6WwaOvv2esrZzJ6mgT1tXZRgUFexofdIk6+kDsf6/t\
sPkNAoo8AMgy/UEsm9IjOWbB5ZkGymVZgbj2H7+JZw8zBu3kvt5+pR5WLai6TaFutFGl19oYvTUEuLQxiFYV9+fSlyDKsihuou5LxTct6wS3jMyFhxHqfQwyiIETAIO1tPKcfGXv+E2UQpoYzEHbgIDRnpvRnEHT\
tOQo+NUToXUN5JPQ7RBOjgQBGlFtDUbD+UMWF/hRroRmctTGCFWMBLLtfoC8LfhS7eDQ+1Ivbe6KyWPPndP97PU9n43laN2SdzU/7fBti/UtC19X6/7Z5mm9CZv6fZGkI8UKrx26JXu7hdnJoVg5RTRMOoT8mOwc\
N4cpiMjFvtaioH55sEIU42sCr6aICiKHGo88AnnZ6cl5aXbprT8E8pBlQSR74zGKt+X6C1m36A3i5jMsHeRfbf6zIoqCx6sQvBlFt5OHnSDN4rPQ9XovTkasOyC0pPmwVp5o0/3gcPpWeCNPOq3Aq/eNaMNj9Lcg\
3InDjIIdrSO93JPwFXlR/H5ccWlHxJ2GuGH8+DF+PHs/Jjgh9n5MeUIvkGuWhThanwZZCGUrUR488dVJgqSkMVpaE0SkO0Vb+lxqTV3a7bkSONKTDJZ2nZAC7QYUwXkB+tOeCv6xWopgSi37pZq/uQY+55q/pJAI\
Tzc0/Qxlt2SGu7Dn+uZodSdqjQJTOFLrhRUfUlfSgix3zEcLXbWD/Xq9HaVvslv+XD7TKs1UEeMxvQwvULOeTl6/peKbT81dJDueyDGPeRdvlr3r6Su7Sg5N7rl2/hChG6MqdYiGWkmVfBnjf0jU4lz5g18nqfSo\
Et9wSbxv39YeZnosdP95yJOx5k/i8I83enw5bzK1L5GYNfz/frCDbfIs/PKwByDjYtfC/fDvKWVEKBqwcRXQB4sDcHiM6mLHhWPjkX9teeMhi2Z4wKR0dElV04E/asOm7mnPGNYQ/IVaUGsNWM/NSCn/4vN4LFs1\
yLxL1WuOlM/p9Hjjq738/vEclpBo46ixyV2q8a7RrLnslTDruMrdk5y9a9RuBbO2x5cSdrtMo9YVq9PmnCJoXgOME5MCLiuwxqxMiRz45+Alq2ge6yzX6rbH6qMUGgxKoGZ35i/wTG8cU4Fkdxdy5YNp/hcL/1Z1\
gvbxyGmzDBMoZHvCPPrt6kh7SoWXDnH87slHuTJ8Ieh/zbzLSEgMGbTk+r/lEWLNKCRZ7qLrmrdTz8jSjCJcRsq16BEyYYPhbEaqsugwUMCBs553yhpTlbIqP7hd/9vX/2bZ/7+R//9WRzk1Sb08+g8DlMofZeAH\
ZrO8fl5nbpvn1fdXzfRB/e7i3Y8L5Lju9zH71ZkxqB48mEvk8AmKI2udy7L/tq7l9cJ2hWcPe8NdOw4FhWOZbWkZNpgJmxarzcXZGF5CEiFFANspHdCNCYEoWwZCxmjzfLcKsIE8W+Db6ltgALzmWVcy0Jpy+9A6\
fXMw69RmDfqibWU+rKiXp6dQDKclB5l6kNyDkNh8UTmJevFX+YzBltj2boKB3dQCEQF6wQIE5Fz5erQBjymqIOvxY3/rnQ6gS0etLG/bijluqc7Wygs2MWdMZ/uD9qe2o7bvtddO/ebZKYxT/tLKh1RWEz3pyH/o\
XMNx/n1w3+vmqw/HXVwc6JmEKqNm+LTl7W8i/25amBGCKpX9n2VcBwO79ZiANMZtpNkRach2XBet8GPTg09Lw2d85w7c+8g5qYdYIOMahSmtEqz7x1lazwGa3wjFknz7h1q3Kb0RySiQ4ttCCqbwN3fSwcUNHxFO\
owsob7QhzjD/vyzqYMdkLdiJiOEYNd0reH3ycVvtMG1pquGI3PybdX/lEtf7IvTwFnoWSztG8qq5hp5l3Wm4H2FTpi6sCWfc0qha+scYwQxpg4Mz+/F4sJY+Lgelfj5Ons3mamG0d23/dJlIy5n+MqlWDFtn5+89\
xyzmxizMO8IE9+SCE/gZHpeyOMeNmyYTwVOUjqljn2YT/7SFtTLAK3f2vL3mzE9iEX1criyMyH9m5Xx3zMVL/sJXZ+roDZplbQbLNVgbLNCq5HrahSZrFlzj8y/03H51bl7Dp7pge7LIzu25FdwdPx5+pYON986k\
059U4hPbo8zUWWHLtmxsQqWZZKqS2azF2496SKRAGuszDeKcYbAdgx3mkcb5iPpb4tmOJSdC5Fl5RYWBgL073NEgubvvBcqySx+CUljyUJsTI3xHr9V8JEUZP2ayNiNxe7uVKNFzGOORYt0I/CgoeRfpY+7JcG+n\
l7YvWwOA3kYzzB8kODpVCQxopZ/nCzPCvxTVZ/Osejj8iDAg+W/YqvRcte9Vv9tmM3r9bP5vIqx6t630sqKZjjfiaNPL7vq+4/tu+/FRsFP6KUt3RIjxaHz/GynfkV+Yk62/lHMXD3SRX3sExacUEZVinCDVuPKu\
MR93w111IqtXEW/GAeg6VNfI7Vi2vgSRXK/tnMZkEo40LXs+P1S1OxgNWC+Brx4/LU+3QykFUWb100sEoWBZcDUOuLThaKTlC0jDMlI6vHkgpWt8A+95mPgrID3yrGgtyGOmmxX+RhhSxXjjZ7193r0wM+61VVsr\
zJW4CZkQEqp2GFQVvF1mQxXqxUMsD8Lfapr3eTjiYiBJx7m3L9RCx8cW9T6EQ0i6AUgwi9Od4jF52Im/NYgEje1qhRjmXpQXxAo5WMjPkw/EYDr5rEgcqVpZX77K04fnZKd9asMxWzckMkQQUvGnVugsxg4P4E8x\
5c9lC90PTM6q9906O4of1KZiYiOJqNxBr4+HmREPl4SSQMfPytcTDw8XIjDgYz0mLnC3Q+viuIAmO13AQTdjrLQ4/wOxuhhijB1cO7zty6ClQNKJLvz4+APZv1n8LZwG5LofWUolnai2Z5pHX/lmTB2nbjj9fafD\
5GCYSziA3igosWXIUQXyeNlO82pXm3nuaxcn1R6EE75c2YPFNfHpV7gxrOi7P6fDTD9WPE6d4OrVCT0UIbyGTEyogYAT8N5IHoYJt0U5ApH6OLi6//N+P5MzPjV+n4VUW8tA4hBEBwgiE/rb8gsMLM06XXUGlyVO\
3BP62ea57YOfeTX40Oivs+BsuM2WsV/ffL7xfFK+0cbu6Tm3Ny88z45gxujgXntSfHN6dx81G52bMXjljk2etHZ3kBvctE74hj16e6pX4mk0Uvv3X5gUGzfGDRFnlhfB2HZ4l8mtELmkITYhO73Tc89er35VckLx\
ny3Lduc2DAdb9ivvj2CkbeW4f1sl5cCQGWWVO/CQztYoWkbaceb4hJcqy+IlFcg0du3hx5ZA8n2eNbg9mzxzqSPBoPOG3deqgV3lx3vIqD7Si2qkUunsZF5frRaMqBdeoVQ1fX0yLXYBiQFAxDAAT4sv5avHtFCv\
uS6vjL2BxCFKZWPKD/ynwUx6jDZmYq2/7dr0OayuRy06rPYMu5ZhUvESMGJ3zdedC553yoI2sFCoRSDna/nUSy9G9roCMvZXEhj/1jRMrcHdHmSwkHP9ufHoFvyVUcVvF9/CFY9kVmOR8x1Buh32jJqXUXApKPB/\
8US84srAxvpyPkfqjFpwf9bKEbed8Hv4WUkHUJA8zTVjKHDjv3Jb124GQiY7zXPRrG+zSuBVw6VdYlfdGBIcEuf0KqIR3xROardCol5eDUUTh2zLL1TwlYf26t4R7SuYSMzkArcLjIvIrG1hAVWFYV7yD1OAxLdo\
vcZqIPybMj/wAH3zYxcaZUOdIFfKWL+Gpw2vS8ZTENNxYnOY6mXwGIPtyW2LxwkS55XlEWUryGPlX4EtsU7iNtKbeRRtNxqxvbWlzx83vFs5rLRtpTlnwTl80mrzCp7mlSleHqo9MEl1+dAPH08PRpdcIR8Qyxwx\
VmJvEI5OL2utu4gN3Ky81EAtDTurcAFS2M8XKqW72r23FoDcOZcpm8DePBygWSD7cZWkh99g/pmregPLh+5ruFttxmimwpiDT3t/k+c6zNepW2UHWjvFdeQ7v3csEQZB9p85FKu9CvTdrKxrO0uNfnYQgIIKJT9C\
ptUcUkfJA/0EN3T2v24c7d0iaPfxgR4v6hTz60uhxGpP53MjiPzmx+b6aHEkQ3LFF6w6ps0VqpFhe7AKNVVQ3WFvw9au9r3dhkUqqN046r2rQ8DJ4lDZ5uwWqChiucjAk8RFD0HT/2H56FAIV4Wm+v8ue18nNGiO\
Idd3UVdpK6qVT5S1JVKvjcKVW9+PaqelmrehFVXXyX+NhVEMsXCzri6ozZlHZKVaZLKtM2LLkllOm3JIUSyjT+nmZRYgjNwRiT9eaje7mWxpXDqdBpKXRaCJ0MkDeVX81EpHLrVI2jTG59dm+T4U710Alkco3gfS\
+j/ON7aY266zSWSe/VINIsM0WZ6agMHFb2ioHOl5h/J+XzmxGeShhqm4KbqoS6kdww9zcbBczKEhO9DAwwBQPMewZYggGmPQPk7JMLGSBnH3Du33rEHSrb7UtlgGmcfcYTQMzftB8bBHUFKPdQhV1kWPwedo+NvE\
sRieDRvlTTRknLsMWSLG/sAfUN6IyfHvCTfmEuIT6/JQfXOh/SOk+wzn55Trlh8ri366wU/8VE4fy0mSyWc/c27vzl4MkJwsAKmwGkzXiO2ZzngNMp50HnVLTP+6G4Owx/fi8eYv3LhQ26D2P4izD8kMbf3vjfjj\
+36fgXi+OPJWcggFtBAGX3kJWH9R8J64ZFHei3rQUKP4LDSVNR/eXnPZiBvKsauwnHJRfZjINACkK1Jf4kyojaCTSie9l4K1MPzSNpgz0sjlyf2CdbZ36KpVBsEPA5qk/Gs0xgPTbEbWHx+o1J//P5+JNmx/+TkT\
awYEde7E34KbhpNRaaspp7Wz0ih9/5vViC/P2hQ4mKT0JyMjQY71twUFG/PHbPPTiC9SGTjjL8wp0CQ8lIjK47+U2wV2iGXGkuicqrxuL4vQJHPb6ys3pYSYXLGL7kV/JwjNxRGWCw+z5j7Y+acaOofqbxuKAs80\
wMfszWhUtm1l846anIugIfPQsvCBUzENRJwXTeasCep3Ktt82QFBPpKX/MNU4u3ylYCDF7Gg0R7IYQwW4UIhi/kx7kX9tpK25cnsui3/fLDlA/n6pPh1TGeO+4e9kNB3U1HLSeQXnVhTRFdN44E+JyPZXinX7xVC\
rbZHLqhi4br4F3p8GD5I1UnAge1bZeTVsYFJgAOpX4x2g7rb9pCOr7SCYeI2k4WJ3ttQ/GWh7IxHvkGN9I3XsFbr6RquXNa7iD6idIlM3qzXI883wzNkm6XP0P0xYaXi7ZJqwGB5SS7Ypw/uYCvyIrBLzsQtkUWy\
Jps2VmwL+WhH/VPm2MY73gX+roI09N4F8G/MvIU+yZzIyq5vb+ZouXM9WjSuwXWYmTMBHuVWCh3uteT33NrRaMAmcjaoX+gbfxa2kb66c4Lt0yd3S3eUtNzekC5FSMcBQjttP1aSsWz1q/wRLULAn4td9+r7zfit\
VTLlg964+0W6OX04m30WCN6uDLydVn6V6/FQyU7jBATGjxuO4lubdjWaFP3NiBTnZn8Fz6cQ+Dctyu4Mvje9stfgXgb/EX+G0j2M+9jXa2jV3aBsghlCyxRTipKdxQLs44jtBpx3F8Uv6C/y/ts/c0W+iK9tZdW/\
RL29ojaHcYka334iEWNPEY9fWHMSLbe7+ztzkg9DvTTm1np0ZDUYaRUA8poWXB3ZIQB0yHOtdpOgTBgd2QA3O/63imkaa6Y5ke1cUn9m3RpCVNWqVJK3Dte+bZBHLRvR4/xfDx5x7uMiBNiA0kv7dTN9ZeJT7Uyq\
pe9+wydBlWH2nQVs0Ser6eruuFiutAg/hqrDFu/tk5/exbHvuD+07+21/9kdeTD28OJtQfp+oPLi/jBjrGR091f1XIgRTAaZSKVJdxdLVYGitaOKTwthDyjJY/E8tT0QI+HsuwOG3p0Np4j/rUYW/ubHPsL3LQsx\
D94bTrHb1x+1imD7Pgafwkj8NmPM9GimIFPPyNtSnGPHhjcKsG8wxnTzJ44PGY8bEMPn/BhzrrfagzfgefP3VjWpL/6+jzt3S/r8EQluDzt7TgRY1UG8x4iAId3PoIWpvVJ8ybd0Y8qbzY6+wBFSS2Xg/rlvnqO+\
8EUWXwft7iA66M2K4QXoRV0w4CNFCsik6ar7s2w9kk+Y31Lvtga312sDU4pYQ8a1gtKm8e1xXk6WR/M0M4ijdck/cL2UwWMg4gJAUe9cquANBMkYk55t6SODavAXOOq7NT7dlXazhWyDBvxBHPDj+RQfTnei1rGV\
w0MUvful0slDpTnc5UR6+ygkdNCj/1Jh6kwqR96/pY23Gt7Shri8epJn5p3XEqCWScM7lP4TXNYsEzVaP0Pjx7yFCMYQCJKp+LDTKi4fWUaHgtbVLLXaOyj6Q2idkaJ1K7qu2OlHuFPRsEHvsqBJ4nsJI70M06Ip\
wVFdkvY+0svuQ56p66Pj/BTVd2jjQlVG9EPVjVaymCUQrBCKPzRLamLuxPurWmYgS4XojJvjghJpTbslGC2nKvPH0z4acOi+YWXTS3wDSwhaJNDdOAdMq+LamAy8jrVjmpMPwVAP3hdhtEmy2B+71sdSEVseBeeb\
8NsoFcINps+Ui7rRcP3kaDZMZWmbHVtXRbWFjO2DV0O/JbO1pQAdE9UL6UJUDsD9OOpNPOSEqSSwijQSbbRodjjnof8SYGXHvCMV+B4M4GNtqWq+2E5NFaTk5v4rtiFU4pFbZJZIhWfe7LVT+VW6u31herqjjWf2\
bgvNIn8olx8L0JP+RIYORtP2gCdc4COcaPMAXIJGwV6gplWoNSBhwTyBmdiwX5R4zZ8HFafzfiZJ6GamFFtUAieUOdR39AVZHHwtMd66fgzJ/KbzvzltlXzmVQrT7MGAQnXB8Y0OLYi+4RQesz4lHYM3gQAASYNu\
eHlIdiztZUeASfYOWCI3sKlTAVhTo4rRbykyWkQbT++8u2Do46aQTggZFidyIodgvHC/kvUMwDbnwuO8yL7sFFZe8FHgfu4Sf0var3iN0Li244NmZF1TthWftJOyh7xy2VvV7Pe04QfMyyimftXvuGCVU8JVVgM8\
8pa5Y3z5nomo43L+COhwMMqJqvXoaf+pn44fM8shDAtfW3ZiToZhquabjG5yWlIrfGIvWv8PCCkwaGLFcYEg1oUnTYOjSwN5Fupzt9FqfMBECl8U5BnMZzEoUn1WPvY67X0i/JNdbrkepFD+HhBARGDyczXFg8OT\
utpB7Q0ELyMwgOth/3n3f9SPcjPE43QaIAr5GrHDcUutuma9uk+6anQ/5rdaCedM//608lXYb7VO8/93Px3uj9x/F9IffY+/Y5eqF5qwsskNOImRxhA8fdI+qEDrZU+r3+rqpxFcR0rMEBHRyVp8ws3fhlGbFbEg\
3h48+50P1ykBcDHHwwmymaH3RNFfCyNHMbq8/6wdu8ertQfah6GquuQ9Vzb5mBarEOfr6upnmxM5TeEkrPQmLezSEwPQTnRfYsCzVuDTUue0OnF6z+r5+ToZR84iA4qCFgk5XOcvBJ5hLHGcClx33FYGHb/PLjfi\
t/r0DeSCu0WqHZKrZbNVVPCPS0WQbNQygmnsK6lHNOxKnoi4BxP6HfD2eKjU8rGouX8DRSxvcbe6SfjpizsUdkN1uusC86xsB+wQVmhqtEVX8O17mwE0cx9llcxT73smNEj5dw3bZXZiNPjUF1x+lHJwbDN/j7ef\
x+nb+fxe/X+PsMfr/qaD1rDKNVcAjblFbKDGHu5U9Z/9/C2pB5LBAcrRjAUAaZEQxTqYaWQdltZDgOn8X4I5+fJev+EyZ4NGUmuND00RRNw0geMleN0oLXrLAHlPCkAo/C+k6bLgBRAgivZRjlJK3PaWOxj94wnx\
pMn0y2AMANASd7JZsLQuqzensu3j6vty/EW4wDjJPh9rhh5O0+/uId0UoI1n+bGn6w4ARtTc9TDRQdcojRftXK6N4TrIqmlaE/zBs507x9L45V0yLVXsC0dBfsVc1lO+NTrmBbGAQC648OjFp92rR+Ll2UQQjAIi\
RvJ83biRRL/V8t2Sr4WlHWwJvRUv/gxqW+jybAKb+40L9k9bj04kL/YljoXxgW+hf+61joGXAXVGGamVZqmjkPNAJIE7qxccG34ZrygOy6Bf5FRwliaS/nvUD6TOTJ6cCNQx25t/2Cj6ghU/I/2HDzsJi8JB0nnT\
b5xjU7X7dmnwhrdhigLNYeR7TgKGpkd9cuyyrtl3W1rrrvjKs1OjDxwjz/RVieGzjxFf1yPIGnku0PavZpFAFBXh+bNhkBe9iFoGY0TQo8/Oyk69IGwP6qhMiVf7jetMqsFfyELNVpHnnwVd4kYK32CNS7HvEnYN\
lQCYXIb8MycIBJIXByU774IcOnKp2/Eyhd1hF3Ph5QdUhAQR7RZJr4GQL0MthT0aUH0B1QNI/xK3zkdNQh34liS6yyaiyRr5E4nAzTeKyJsxRjO0ZpTxlmPenMymr9IzBUrJ3o/cLKzSnJms5HhKgP0RVcMyVJMH\
1aLw296er9wnj13ggY+sKF2/R9Nk060DhDtOuAeMuX1ajvGjpntG6nC2txuulazE/IJB81MaL9Evb+lpGWbelUU/hazpZJDcvw1dcsUGU3vQkp/QoEjzP9RDYy1CFee4LlkwjGHGwnnIMM7w9WjgEnyitGLia7l2\
X1GAeRKwAX3buZZOMwiVTjPgwUGfYzYZUYB/iPn3KZ4wqZYnFl0DSag0C5fuprzOEIMcm4NVzshmDvnPR7nQxUIE6VUdgJO3RCPtgLiLl2MkoyyvZ9s9oTzp+hJ6bqSzsBPBYXpHFnZYFZfjIfVaCxLzBvUj/Fbe\
FL5jYtmOiSKWNORFPVPbJMPDTiQOR7cWmeq+hHYh0vzFzU7e2jRd3eGlZi6VjQ+qRieX5dSLVHRTpltLUXYPw6HTcXeeD7ajS12OLbyrPqdBN1q+jadrQAU1tui34Jfsluqm2T19nF5fcJXVxftgvL7+mw/D5mub\
MAa89o+X3NyFDZuKUKMedly9pfNXH5LRaX3kesusUSn3Yv3GEDQrHAYrnVzQN585SJijTenA1L75MGTLSPgAfrn4b1YMAOQjlebSP3LMJ1AishpWX9GOsup+j7QlCUQgPLh/J+ErlLuXNQoa3qCJF+BENBIZgo+8\
GhZNTiJ+BxXHpt2NXm1oDeHQtLcEpZRJNtWEpA3i6ozWS4XIx1uDj7mkqRqErzLCjNS8MyLHDN/FJ3EvdUkvX+9Z8P75Fn3legPLBjP4OSnMfeCo+InWgM0DJbItvW39NqXJRYiyUtlhbFLJYDt/HLSa+9srP8GC\
sQuznp+fTiUAQN9iQWX/a/pPY6roOfhppG8lIoWbMkjhvqsaRe9gDqU8gegeAfCYvSScoeUhs/e9QxGS1OBMBxQn/ctEpn8MC0VtopuBZvauhrYWNBCEA5AmGuf1k/KEnNzMrDMo/C+UPbsvUD04a4CxoHPwb5Mq\
o/iGtaadAg8QiAwR8yhk64KP7lig7OPsgTA+Um1YZhLiuNPhd16unj3kSduly/sD/ZL+yPDQs7M9dVHDk/AUuNVMWI+FPqzki7MWjccQrFWdqH2fUZdGvDdZ2EFdbzyXnX8xlmFGVIbEz6lVMQA1813OzoA4tZaA\
4ac0xlwxOWGYgfRNHMrzCU11q7JFq14fRqlqlNNDLdJHhl3APkhglS+18DJn0Ngs1xxwTKMBNGUsP0lpOcAqIRvdzA/sYgkkH7GZ0tILGmHD9sQVjScTv1ZfBAJ1H5SHEpyE0wX44hWiKKCRKj0m4JZOK3ALQBiK\
jYlj2ZafwiwPO0HcitVHJTEEK0PsDBsL4+iwGPSH4shpejdwxmyET9hkYKX/lliCAYYa79bcpFfiyCcNE5w9klAwO5sV9y8pEQcmYQQp4ZCSFHLYUQzb4GmOLH3MTh19iMYOfnvu5hoidSTk7eZethen6ACYIXIZ\
p2VkdNd1sGiF7cDKKpQEScqb2P2yfcItF9BxokmLXJm4BIaFqDDGUji9zqUx7CjS1D4umbPtmLVNzH8aQ9xmPrATh/g4PMZYIxrJeyXjUjKet1MwqXTSxSygrha7/ekHcsyllSx157M6uRKihnMZ4s5S/DOKA7KL\
Uj+HFR/+qibaNg3UMjX5xodXyrg23D3AMPNdd7qJmRh5qhaMX5f/5/SjVmUdR6ynDBWhC1NPR3GkJ/v27xxRNmELXesDKEEbfHnCD3pAk78CNLx0NmnaXjMafBwGksEfp7IFbxIOTUe6JZiXYk4Psk8H2QIN2GjV\
dUzFVJntwapVyDjGuIomeDsEKZZLA8Q52y2DKELAafPQvcUdY6K5HuuI8A+RRUZsklntS/T/X7CfKTPA4vulfsYJt4xbZ2cGe0YRq+CouNZdFzljuh9esaW61qLFVly6Qr6BAQJzcTb7nZO5iRBN1EweucuwJIuy\
TY07aPuyA0yC84CuSiJLaGwsOwO2WxO0XhAaDg8xdDL9qMoLWl2B5IGI1hr3pHx2F1nJfsmuqLuMJxBCVDiUksMRmvp9iQhYrMItPFIlUsUo2LLOkSV0DltX2TsBVMIdly2aavZ4SZOnxEGuV6HnUbkIbFE1RqAt\
LklyKNKCDqfkk+/1uyG00XoXNoF2OlUw6rPVy4/oGM05Y3inYpxreaKKAAAWSIcd7ZGxZAfCg4KxZlFtpgKbNgdvUyC/M+6rJjVe8lDWIitikgGG0ImyjOJICgJJTYeJaVIvCGNiP/7yZQ9zlJi85G6fgrJYPgEm\
sfRTU8luryYZsULjK3NoYFGbr7KFYei+SegjzwY91dtiN3DwN3j8obPTkIt+SlY7J9ZKtBOkLb8CqhBI1hgvsF4W9TP/W59IB9ztf1Y7rQD8Q2Y0X1uKIUe4fBkrC+gkoq6EiQGypZ6ivBQnZBk8Lr8JZ52m1rMv\
k5E+e5btbkIlh2BgrdVvliGX4Wy/uOpl89F6Ef6QBqPKn5RLP1aTpe8OBgH5F/fSI0dvBmbHJ/8Fq/Wao0yejBWaGDEQ5k/n01QW20t7wn+WzwOTobBM+XcHXdZy02X/j7LH6/yt8v4fcrtmf1zyRM4MNU6JHw9k\
G7qH9isjPQWFr/m7RfUHo7pUmqioJHwzEyQLNyADIjTEYZC/DGmGeHDWT1d3PVAdVngcWSa75cchLh8bukd/UPhKEjjepw05TOxOAKIaIbs2pUzPKolD1kpazuquRJ2D7Hc6DQCQAcHlNJFp+Qu0ir8Na2qu8+ER\
jh6UBMj2G+gJtjolSqJwRuFdLf0MzI8xSLCWc1rRxSLcqZSqmD4oNT8aH3U7pOgdMbcAw6aUy4SXk01RxlQpsZNEkolPTdIoTHqHphRs84hQlpnC4YwnsOqS6aVZuCTsiPOwWdaMl0rs9R+Avu0J13ihzJbUQuWQ\
WWLGKVktbmfXhb7iQqCX1DbufMtHmGJ+pjaq60dbjMrk31tpa+YshToeuQ+NvUP1U0NFDzKGIKUUAP7jVTRslrqrCUOF7jKTAnZipvAayWhNxgEbwPE1JP1d7A773r2fJOfHEzrZwo9VwSxCtOFN0o4LerCNLwuJ\
+pXstoNxYRAVFWIxemuOqB7PdiFbA+RVYGC0GEZ/YX/RrwUCMHl4OBxjLZr7eIDIx9krlfDgaa3z4TDTIaKLP7gc9ErwXwz8lg04eQlMX+2dBv77js8k6/hJEFWIK9JasIIB/8gguQxWoA2VBNUYUwhLMAbwFnhj\
EMA3pDOSHwELZhwEVaP5+Hdkxs58jCMGVIqhU2hU2DXHFV1Yw6Z7ibcTrvycGzJuISIj6Ilt3Eaqxwcffo6Gh5z4Xs8CdVKwdz5+VdyHXFIowCrVlfQClRBE+wV3Mlc1xe3qfd806L2hBB/Y9zu41z4eq10Ukboe\
p1VJyGa3yed2kzJWuPCa9mkah30x0nZQ6N6VXJHh9J1vX4lyl5af8YnKN/vMOvI3A+nvWPBRHDY3R09rjfoqS/F7mw/Tx6TSA5UwKHim3htgZWHvcr4TZVOmPueIt0hzUuu/DHc5qIrcvrNMHT7nLOEk01M/J4Ic\
karerKZjJMIsyVK9vtcADaHrYUf+NnR1uKhZDQp38mzh2L+5Fx0+F+2HKcp3r/JO4n9Ajq6ZoeQSMiygmtDsovBID7l/3YzvKFuYExk7eYCuhvXf9GroEa9HHOiTjjnFwsl8ea3SbN5v1EjaQTAmu9p1khxpbXz9\
Es1mc3qS9bX182c6G+bawPHkaLfKefW5vUl66vD2s/69vK+ub9gy18wKB9w/TDalV/IofFDxeR8HDJ/bJciDTMcJycR9KCqV3hlDvXZ5xb4ZzTT3r7fta70SHioGtm8r8ZiIsJoZoppyBy7qMizMHIvw9zHsIr3l\
3rtxzyS4fmJiDrbpL8PY1i4VKdtiR5h4TyIHk87U5sujKcWL8yPMiVQa7tBSD3CwK5P302mu5TUjvuabrX+2dxPx2o/3/F/QT3hd7/Nr/fjNpd7w2ItDVCzLOKE7FYHPwlTAai5px2Nm22CkaXNLt/yv4noi1L+v\
3ZZLHoHC7zcMKJxTuD+CXwM4Nte9u4ilKrgKrGjzfOEhk/zpCEqEUkA2D2iPKe0XkL2VrDViUJ4jFDKwOjaWBEjRBThxUnRNMwFCQIxg0qM/QjiXgNISnhk2EkKRm0brA1uAwIQgRoBg5CwbOg17MiWf1pSVuDi8\
unizBGMDqnk4OWB7MzGomGSFvW52qcfj9+iexbfr6KJzNvZbrF+mfoKNx/evfo06OG3x4mleNbM7PDtw+a0ccP82OhUBIvvoZYDnyjMxAf0Q9aUNoZB5Bjk4EfcnhYWD59Dp1DGt2VQObLpP8mYz2946KDYs4J64\
YN/HQg0sLXj/vtlNAuWE9paev6itg2qehzLky38VZ/YN5pFkDbHkCrBStJhQQeGhWlYeODOLKs8vJGB4N60cEADWM/onewZaKslSs0ke4ys/pmWJB1cfdy2Yb1IvFbdfEW562QAH+QZET2qCiKgN0xacBPZcYdCX\
GtUkQiCST6a2B42vy7kifDzmgKKRYUzpUWrz4JndBCIDf62KegDjIrLXC4Rxk6Aj85MtlUz1xazCn56iQlcCXmRukq1RTwBtdHNXkmBsCnQDHmVeqtGiDTjmSWcopiZqWYoq1dmFmpT98psxSbvyz6pGFP69fCzM\
roButUfHQRXAwBoYEUShNfmFrZMLVCjWzlWGwljbv5Z9kW55f0zn1RJQzw8UWVsLTTYiTQv95AySxOVTC+jgRccFQW8e5xhKmPVEAc+FzPy598ZV9rt9gEyHiSlmF39bovF97DE4Se/aFC+vzL75RkEM8uONrWjR\
jQgCDQqKEO6aA59jqkw280wEhG1acdafdFOaBuLqXDpk9IetAkR7JhV6PJBJRnYDIg5RnRYXvCSxtk88WzG5C3EUqfxcXjz6UgOuMtuJIRmsNTqILaHD64ZUxxqbTiDRKr2z0sdZk3mjA9i3w8AbWlDbqYRghJbK\
r19rQ2ZuRMWB0qZAsrbMEIHewSMrgyNAM8JrP0bX5r5Fv3Nr+1wNLb/NY1IbNpip43wH9Ph+gHjKaIg19tNeaIT5SL8BtTXQiVQozfeZvUr2TD85k8D8J+Vf14yhSfQ5TyV+JWioV1kFspjIbWS95pCPGKhSxulX\
C5eorLLqaZVV7lsGJzs8RS5daITN5G79s7eh2dE6LPMnzCjHIUY0eufmLCOWYpKCA/k9b5mOGabGPyoRtYye177eWhjjvk6XsI4h6eBOHz66RuH35fKb/rgAALWjqbItACXHDZCcywqMK/Lrc/gM49gDDZxFWbgs\
fAttfmSHJb/3Nb//5EsPb7j0H3oSbfFtTs6z+WVulx8PlfgpmBCySXwPoNS7SUDFnnQsdD4k+MHJFGR8NMve5gXsTfNwwT3eTIo6AD59P6MxRMxiZ3ihKwuLN3tD29VZQIRv19mHxjJPrXA9WskGjYg3qRal5R8X\
7HAtGAHpyOpmb6MRodUUinJxrm9+cAPwKiuZkSQ5tCozMc7VsZ2K0fVuQGUpLxjl3rSedZo0Yj1HzWIN0na34CpHMZbjTT/0qoC3nfdtHSVBMy0AFBddrxlnzYG8kA24px9Fl6vGPsTXcGCJ8IDH/BIaWArezqM3\
i1RQbnPtePbhRPwcO1DTZWY6DeRgwPSiQ/kVpH1exoP62v5PhQ/zME5cp2OGjNoeg9OmmMgYHHrKk6NxqwReH6eBiys6NZ/oD62BOtD2LA7gYLJuG3bjTPjxrsnQ6T1B3vR20AJICm8NAO2MdGeQL7oyPKsLew3j\
v6YXV3IxsZ4b1yyIOOqaJhmri4ckL/dAD/0r1gBGpRgSQoV986XU3wdk+T8eUOyE9sr9b9W+sz8UcKyDkekIPeuMXeOCDacOoBb4xoEmtySV99Cfgw9P13FSv1tv5Fx9wTnGzEraaidCR1ivfSjiZeAPFQ1A1yQT\
qY0QCczurvKbkYvBhm9aKZ2K9BRvxFkHP3MC62/kSpWneTc3A9hdxk6CtzdAMcTHqfR7PPfXmb1v8rA91Q8dsBdUMaiqs1933DMXNTvzrBHVd8GjbQEZ1pExKkVg2aJDMiwv6NI0NKcan72YVj5otgpj2YJ1Vc+3\
Z0MKv/Kbg2xWirmRDhi7hQckya3Im/mbDdwIG+DthNqSF+fOu7jRJo99tmLSxfEKVaMkGsBkY+pom8/o40MPyRxYIJaenGjG1tQz3vIJs8Gm7v8ZasVnYm5BG5FlyV8fNl/IQOCh9NaqJ/Vtpg/RgZQ7qUfvs0LB\
ABaat3DysNORpK9ioBUYdAjzkRDCcA1zwNtclJeljdI7Av0xm4Z3PtUbQDDir1vcMiqZqedaR7M2Q5J/UzbuYal9UzClgBwJ4kYPTrJ3QZfK2zPvwzIe6z4R/nnDnYsTXk7Isz+Ic5oTjbei7Wp7M6Pz1A4810sc\
HjYOF/D2kTmzQ+g8dxFnDzDDjlbhZ83ii7QmqrYJDg8yvFdyHyy92fr8iKjZI9BaSNwNDI8cPswc1B8UxYGXTgvq4kfhk/rHyOv5ocBvzh8cxMNJpjv+p7jMjDvyxz5Zj8qT/uyA+ydfzAEppszAuyYCIGL3DreU\
Hu3cALcq6YC1yAJk5usPSknynpa72gdtrzkTZRWvmLfKEgAdwtuMU+cbG2ZBNnoxG96kHmaPLFnmbC91ITI2LW6AUN230vKP+Q3aTsBaOSzxPbd8GievjVE/jHAvCQX7Q+8XI1hNxbzbn5SymNgn2fIIWkAVztCf\
3ZEvIOFe3od022km3CeGfB4Ic46agagkkvayJ8CmF1wFpCWF1A9ISIRp1kK4SI3DYlt1W3Sa1XD7tqYBSjepufYBJgacC+Djd7setD2Ak2WfIerlCXDds+UwomiwOEEIz1jyBILMlVCFRTU+SmYPDRYTmLSwBF77\
icPfpzYTkDUyJuAgkHpGQNRTRYuLPgyI3FgQtXlHVXWiPfkpLbnOPqHcfVmzCox2wY1C4FUTIzh2EFx+w4M6pho+R08HgO1TzMuMWUNAYCHEY2WoM5siBACp26sI4ocCWOqlRPCjxuIwUKLOwuICYBYjQZ/R1vIg\
G+YNja8xDHrfLDwps+tMMD6C74RxhXykaWg9Qqh7VMpq+zZJXHfFAEKgBlYKnuk0E0+8CgCRyMisBt7eDK2OsCd4xUgdvIGx352aAK0G9RR4xukXZPL/7vGIn/nnhf0eIx/j1x8FoeQAXHejxnGL22YCBxPoAanO\
KFPqBG+P1PyJiBaj8Hl4DfwWZa5gve/QfepbhD7/DnA0Leuibpfki4OWq4vOKWfFOPOFSN4UR4KyOQZYDG6lcrMz3/PNk9midP4uI4Txy5Txk4KedJSUWVrKtcnCj3NIZy6t2t02lCtX9CBTCo8w6+jeBeRGs/Ry\
6PMuae8Y55HprjYkbDvIpaWGpu6cHgwYoBDAWColzm80CqhAf2eUJzB6E5CD5/VYK5R5mqDeIM175ZEF0orF1KYQ0//aaC2hNhCr8Ht7rC05cCwgF+/ohdAzcM0wMMEGslNfWnU66HcC3bkerlooYaaFeGYw5x3S\
Ez8i6EGaJYrLEYcU1pqFFfCpXTOAH2QFHDyKpYVnKdQbtoqmSLE60cxbl/Qo/Z3g+dQlhIDhz80EHTmDAAAhuOLN8UwW9kbpTRuQot89lcQIbGQv43nF/BIJUjsWFKfjesOJWfgt8Nh5mrIDqk5Hpp9Mnw6flEhj\
0LIgMKRLpLF0QFEmVaRQpyYduc1Cpwi8zdb4GmWPkypU4uBhkWA4JxMmifbcb1D5hTooLPN7nUGwYJTcMoHbNMsgl7z1gM9Zb58nDsmp9KGXp6Z+B+Kfmyxg/h7inTL/VGMqmUVjKV6+3eqMHsCeXIenBKGH8USW\
0wIv1J3stVYSm8u48Kyt5JDSctmb2qHuSN7BCafciyQ0rQzxjW/Aaw0h/W/kiokFChW97wpeoklqh/yDYFF0yIa+p6l3KRJWPiXjfa638f73+j2kWHERk22nHu+zSNdOgMOLPpXofZLmOf+OQn8A2ePMQnzqfgzZ\
mf4EIhhQj7eqHusXdT4R0jveDJrThTELFdKbqD6FQGtv4WViCy9denDulSzT/m3tQmrH3HiLU/B1+ndCQC7YopUHeQtU+iCOQxOAwB0zPVSyEE0VCSkrdDJI3U7tZR+9mo8XVJYO/PaJ6OoO9kPe309jrKPC7KPG\
p4MX3cmR4IE0AgZ8fZjF6IIkTlwIJPB4ge6w0Gjw0GgyiQ1dRgFutiBxjkho2zB2mAfzpqPg1F2I+2EK9PbZdqHMTZ53pLFHIpP+8WVCf2arF95gCYsVQMrdOjICUKqs1hgJ4AswlBUJ5SgS9TRGPPOhcG5SWDiH\
Mc1xdN75o+qriv9uX1S0sV9gBephSHGY+sc8HUfL8Ce3tnIt+ymuDv5ijZtbUwLpCRPIR6gdvbVYjDLJhGNyXm35GSWPlpTmzne6MN8O52iTwM9kBJWQI1HJlDPDMPQtGe73V72MqVWqsv8AezjKIeDJ/AM/cCgB\
y6vIGXwQcx+CM2ZVgvZTMM5s2ulqW4S7joc8QZ5znnsOOmbAuMvZ5Idb6A+7hSAKY0auBiihAWeZCyM1o64HQuuwvNVM9spYfXdL02fnotjbhwP0eQmJDXJoNvgXsxjAXHGeA7xfTtqvbzELoen1RSAWpJqaVuHR\
DiFyAUcbSeG+3inAX7Pryw0UGr0p9YlVhbANkUig7YV5q0fnmiR8xyhbsY4K5/AX6WOWPAfCzHjh7g0hTJOeDqN0vqJzFMx3PlkrrekNBhUcro9qqyV4rHGaMSsjatBsTnU6CZqQw9Nnk63e4rlMWWg/WD5+Amb0\
+g5q7qx8Om2ploffeCr5KXu4PJ6RxM5Hx02+jRrXx03egREi6AQuWSKL3uM6ReIykeQc78VAzHO/iu9txaammFptrOa9xruZn8t825geHql8rg6OdOSrV/P9Wfj+pSwMg+UG9S4EwNoZZ5bo/4dLXVpzeuLiTQfs\
Q2WfyQdjyc6UnRNaApMvR0gaHnGr1ZHYPLJqMgyuYjtAKmgmgHEG3DPbNeIMVp+RywkulQpBzBCyg5uaTtkFhhjYD1kiqgyxBAIqOH3GD0THqjJ60QiT7EAGgmM7qk2pgkiK7vmZ73e7Aw1ch4NuQBugx7C9dSOV\
c7ER6+q01x+W9apMDGG5/eqJtG5qrkMjRtNO78Vcm7Ks4saksLya8+QHn6Ng4BWBGXY1B/WJGdrshci1NmvZJBdzR6a2BCB+wgTkV+SLKSHBplVzKdRYQmza5EtnBSiZl0RgvDQRIigjESRKZXsh0kmEG7hXSZ9D\
Gf0wp1Sz8rncfh7Ci5lD7yjQNydgtuDQ1YmOqY4lgBJ7GlO5upo/VQlyzJ9o1+JOo4XCAJ1vU4RmKP4OdNEbm74VlEC4EhOQiRemjVBR5gD8Xsw0jjzruDECkgM+XKyVPyTw5tLz4YaGMOlx0ILsx0+LAqhl9ZbA\
s2ButJfwYimFML9q41nbHcTsBIPoxPscwBAmI5Ac65n9BvLZzDz9vC5MmCoSKtfyxFSZV8UgxMNgwKx+OkIQFwWFIOi8dZbM07WxGLNZSIoS+gKpymiBlmM+0PmlILuOHetfUVOxFYAFZVQIl1Wvp8EFANpMqukl\
bZNdIretYGLYndMdD+p96xK7Bf488t2gP4tExDFFAm9hpshA+VtH0cdZFVCw2gZtU2qICHnymd7RAo2oh+8eo+jo6oGH+0r0X7uNO1mVgHQjkUdGqFD8evlb1Ta7/V0hlldmk3bLKwyeCTWvOySwXTA9L1DyIfVv\
jmuiDwpSqlXaYyoH6DVGg+F57ZGHAIRx22XKj5Pbxcp0IMa6YaewOru1UROVTn1losfGVous1Wm4KafmOi4vd+GHfAUzm73TWHDs1VyqH8REes7JBaR4bHPIJerOEeZ5MqEE2i79Cm8yHScAcBqUsFIvI4iN2GYj\
dqjGJ2SpzLZ8GYGESXtN8qE2mShwxe0k+4dDdTKRF3pgiIgoBxIzfvB40iBGZ3GDo1icm1CEpAvoDpc4ZXiIKIR0ZkFxVF6zQ42FDoHvBdQNjL40A7jGMeXE0mC9W/Eao4TiOW7augJsyXVLFPDC+FOGQ0J3E009\
WmDKOQczShVbe6B+DDsu8nOp7Qze0a+ivjibccz9FjGgFxo/GvqybkAEmCHEqpjiPJxfhgXIuJeI7dsIOHAczkYVyTOS4PFH6KP4mKmv0CffvG9ZmbfGg+RTGo4bjqoRyn6zVpByuMsrAzE3KGE+QMKp3TrTMa4Z\
6jU+ewYVcO2/xUjfDVr5pWWMq2gY9cPfxc8SawkzOv7GtSspPT4iVoSKhg0O7wWpC7u21h5/ZYtMD/eknt7Jg5LzdZWcdNPC/kFOfhJntIMO9RU9Z5ucnV67jJDbyQaYy5yftZ3e3KEb44bnJwzE3uWOQmz23kJn\
y8yE2ejNyE787PTahthQmKGh1nbJsS5WNuQnk65Va7YRQwjMjATo7aRXZCSBQGjJtafhbZyd3nZSfPjdkJWQavA8sgOyFzALrBE+iL9tbs5KhdZCfn5xhkCXz5qCVL+GLYyWML7OT0iJ084DZlJ/Ex/V7cpuzk9U\
3ZyT0jdvLkBnbCEVzkJ88N/IQVZIqcmAyZY95zkrs5Ax+gkUCuXdoAC/GYI7yhfyRujP6hCQ2Q/XwfiW3kuvMcXXfSsfsOd9ZIDhvcdxy3QwMKTpCDsVDPwX7vQjujG9hJ8jAIzXvaKViO68780aeAuK5kxNZgZJ\
dhgyFdYwDwA3SGDyfk3TjGkVLgP9j73NGz4zR9Vbg6tiEQZ8Jc/fCoo6/Bo7AYpFF0NBVlQE6yfpfQ6PEdaqF7wa606GkUvZxeAYDYqHYUGwWZ9XfTwd8XU/bdBoujHta15GAhtpSF1I/J0nmYf/nNa4bvX+U90w\
VPaFLBdy/hGvZNgUHd7muL+nfVYEYlucQp92Rn2Gon7mAMUZYDRZmrnlFkgeCXaS8pObglB5fKMiTNEvE2iZkHHU5lhkO0syYli0HTo5NNbkn6bnpXF6xF32Tm7LD84hr2QFjDeNq04GKiU4KP2vCozZBIXSH2Ga\
dhdkC/UsdqNsA+ChLwXdLCzQq/0kqnEqBmW4gZT0+eQRV34Bappsogt0ZwTmCin7PEQwq1PMWUZZWNY3Hoy9BOgHB16ofN8EX5CewXuJRNhkuqRyLonuBTgAAbUMltKJ9hAguc4flsGmxhj1gqMidxBSRxj+VF2Y\
4BL+T4WHKbsAVwLg1s3vA4zFl59ggCfJIgXwgE+XxQzp8LY3POksieDe+fCe/PhvszlsT4VPjuSb2S0UXse6S1KeOE1cW+j9UEeqNKjd1qgsShHUzvpeooTUVHqDISONvgHj1WKAAcZoHV8+3K8Sw9riy3GLB79O\
M5mVije4ncUeAGZhomxqyPrrVxYsw5MTTywHhGuIUZMfMFDzJzNtCqTwSAUgAEmqz7xrc06eZkCSh6snTDXuYiKY5oMK046163ZHkK0iuWIL5se3eD407CMAXKkY8DhXoXAzhhabdwosAgSUES90t24ayTDALTjV\
CZPhp4wxukUAwCB8vo5n39PQHDOjCI6sJAIN5ge5F8enxm7zUliBFQoI3eQcKB0nvvi4fGwPO5PNN1gHfyOTMtBDenjhuPCs7E5wTw67PzgsFTiOiM4+Y7B5jau3e86yu3wQxxS1OqIEqjMzM0P+jWLwKbLABf8T\
YXgK/gAkCKIfkDtxHU+vsjUaf23p4welEvDUvA7PyUTskDNjLN0izFey/Ll8MwvxQYEQlo/VJABkQoAA5IeQCBdBap/kW74FZJgssoPLWOQl7095RaRm6VBEfKBY7Meps01OEwyR7EKoAzhanKsymfzfN9KDEmah\
fjGVYtIg+RSlssc6m6L62Ko6SlIsFJRjqE0/iTVCBRYeRorBe7Rdj+PgaCZg8R/C42mrMOKR9p1ikhYWqH6p/FK/I1hB7SwFIwO9ieXOcYIXeG8xFrpuMGm9aMOc4NMY0jxp2n0+rJb2jiAsmE7PHfrcYhSvTjsQ\
Lx5TjjyPHk18FWaipuv2E6SV6dxm38Bu7ONpStv02bpMt5qg+5JtlqIQf+nTSX9d9S8GQOHG+IT0d8AlmwrnLTWrszHSb3RzN2oNVUWJbAtgb5ASg64szTLKJfnu/CzhIfX4rjQdSJL4f0jR/voZX3ysbhAnoyFP\
4PtLlI8wejoI+H9SeCegQpV54LrJh8by2T0o6VDAE+9Mlt0kPFU3QUupzV3A3xlLVgO23X+SunROdGCVN9RrQttJcM7alDOoV74RlJ/UmXhCV5HoT8//BOe+GRqQr5WTRUnLb9YQ8E5XGDUH4adLsYcGTHYLRY6X\
23uM6Tq/Cz6BWF6qND28IhnSe4e6Wz5inmVUCDw7kuHsniagCs3MpRT9cd91hBQwDLxWMRHEQYvLWhFwy3dXV6BpcVOv3ZS0PVt+EkD+vx6Dg2+L4RuXaGTdln05Eyd1bIondvYE4mfkVjNAzQi4EDvCoXzppoSl\
ZTCc/UzCTJFh2jRsFq+EhsAiVRqxP1XLqm5oEJGDbrgZGl0t1bMDVfye5tuyosw+pG/Oqpfo2U/II74avrS44yUhraCk8pc0L+MzQvpX1aw0ARmtYwlW8viikNL7rf77xHil6ElIYXhSQfMTNdDgaf+wp7qlXcU/\
U7sWOGbNyK0ZcdugId0UgZlVBcswvXc2nj6bJw8YD9R4h9bpo9nHZlM2XCwc5iJ2b2eNOSN6l8+LzgCalqdwq4O5Fqd1WSwl0kDy7xOyV+z2JeuIv8JffKi8W8cPL0onubi7BIoRU/P6DJlqSKd8gz1IafblTJO+\
5t3sFK7PpKeIDAXyzb6tCDd/qL8f8tMkwy5S6RBHPNRehp2OG+BMHPUIU7jDzZTSNFLhIxEAKT95d8ZK9gyu+SHxg5xaPhFJb1kltwnHETTeTt577xOzVnqp/0GcBKFMowFmXchvIlxmHCqmSq9n5SqS8OdOZGXf\
ofFo5fdFa445Vc+mVgqASeTBFMdipvrzy4FiAwfTUoJHNfx/EdN8+xyHr/jqMK3C75AfjYFjZl2VD9y5NxxW6oWLvBWp3oGKhVnZByxYD0VBMbrrY7ffsP8Etrbkyceb7+j3kIHZGGUBJhIWWACG+kx9cP/fWu7y\
/Bif3G/Ie00ve7Mfq1Q2bQ8kDn7lrDzmcB9PbDopHyZI76mZDBqt+F/29ZBQLMKEXblfSvKDHvUVcI8k/VUnX9rqQiyj5d/BZ9Ig7+39sv72faN7/rr9ubXf+V9OZi7c9fozckPG9j07JAUAynBWAqBcL1JB3qqS\
9k9DZD7ifCU38ynWWMa0n4IKQ+xdSMXDS3LQiAZxG3g661UyKtWSZCVeqke6o04jblrqgWGwm6x43FbRbWoHmXNXUnOO0scNUh+DQXR8vrGatOJ1yLUu+Ea9JMoal2wvWZcD3L7ehmq2B97reA37W6Lz+hqFZxxf\
NbF/T851KqP+dS8No8aF0ubKqkGkTbMlU72aPfSj+FVxHDb2sQkJ2sm8r7jCMGnVe1/YNttnYQP3x28IDonNgGX75pLhD5EjbaJYTWhmJfUKNhMHCD2nLq7NLuXlnDgqUm7Jy/kPoZezPaOj/NfrBXDM0Mim0N6W\
bMCCsStTebMEHAoUO4BQBt6VIFqfA1aLpGssc6uKlwfYZTW/BqXCIQqNCt0RGPTVL3AFrgR/X2i6QQ2xmLfzydKHNjQXD1L5ZqAGwdJ033Uftu8ySIJT3Y5IHOaNZOdDHLaf8H3vWZGVXKIfCoFA2gd+oVzqVN3k\
L418WAx8JTDe0d1i0N7b2NGRKnfgXCesbphdiXoCt80U8MFFUNCFTWbA/S9Fic2637ZMyYekSxNw5fw+nXZppZjOJeE4IdAMOcnBkn60gWM70sZmhHhcHxzaUwRyksZXhQgrez56jthG2A/0GcJKCcCzG4lk+v0Q\
YnaDBIC1y1bp73LAiuIK0ss0giC9IGgVVUA2myAD/mpB0x8s70VZvQWeEmwX4LE03UI02Y1UWY0SlmNJZ3BTBTBx+IR6sRQIHNeMJDIaaHBjqk8zkGgRwh78ywWCCXR4EJk2NytY7QOECj1cRK5D0WBoAFsRBhjH\
o+z3lP6iKvAe1A+92MjEZFoR+SP1/AMO/noaer34ymctqLz0NT+UBTdiNN5SiRvz2aQp2pnl7Yd/JTlzQ7h3tpC/L9SRd1JLOX7EJXMm6fDMkawDSGZA1nKb7Gle4l+TSEhKU2GmziyE1Oh83OaOKDbvnQYe/ubF\
zIfzBOhpT7dLAyunebT7jxPCDFp4tzromwn0Q0MJTLVEjQIX8qUOCTjn16Qq9cQKlxyzLH359wauc658IiF65nXK8O8jBTpg6XrArdx2xKfQb5yX6FAIzEvpxWxqeBBkm9hnfEfhYIKapKhCkcaHdrBKj+wxKV1h\
qqjajQ9pwuPS60uXVoMu0nIheBuJQSEFqIFH3cThH8cLjOUtDKvYNcxcNW/Q1Je+OG+iKfMAOfSAPlTsAMoDuma4RjYBKcWzC0vhAQjSmoEqFlhn/CCylG20+hmUaEC9d7D0MxMYM9F16cSOB6S7vqo+m1/YhdgV\
W45DBhfzoNKZgpqZRhZGzFJWaQBDEyUjVD18k2X8ptwFyRl4bxYSg9MDGIbmkYlulQf2BoXITCLgSlRENACTbQDcwGQWJ14HWCpWZSQRVU/n2AiCX/7rHKZVVRC60ruHizLq5M7JyJPMxszuZIOyiR6EC6vgQNv0\
o7BEo3SFI0rXoe0Wx57LU1FFC56ITBNfXpomeIbiT7csbwkFxbiu/9sB5xt3+zBSkuuxn3D7MOLYSypLJng1/iMykZAdz7iQYuU1G8kCXquSSSFGEmyXJVEKgDzPkAM7lfDyumURrH9qxCYkaOCgJC8OznEDIfYV\
jy+jo4hgTcSdk4iCyPoZE38uS8ti31TCBx1f/RcCTqXyjCkWZHZwXAJ8wFr32IOvIq4/v2XV8J3guc2kkYM3ovZLB40HuBLBgnVrLNvBdyei9kIaRQRu8FFrqQoli83RHWUVhFB4L7ZmcdE6z56E19hA6qcRhwV7\
ZgbPgFrNnDa4LfNsEj9/i+7P4m0yL/CADjG5kK+zwflv+oahIvPx//cJvt8x9u8324zb9mVQYrum6Pm8NdOY/Bx1I92VIFS+ZwumxliMLps32Z7MJlp7p3HKp/0HLsSsyEpyxbiDICurEgIszaJEgIPB+B6voAQk\
pwNaWDDda/pLf8ZfJ/HmWE7H6f34OUzJARsgXrHx1yEpEJUEDucImPaC4Vk3Ne/ayz0+Br0geH2IP5bSi/zdYQtz1XVVVtpaof4ZfvT5XsUNM/A/DYw30Annv6kGBXjyKC7aH3bzOlj3ATAuPAcQr5W/f9weNn/v\
2lzUzBAHt09CQfcr2801KVz0MUH6Ohe8ypJguYzwekTxvok9BCaGb1Blkozc1zFACSHZEMyurF+kJQZeT/mcBdAM3mfj+7R0AyQLNRAbktelEMX2J15Y7ABDbXiS/9DGbWlBGEtHuaCSrYWI/rJAwnn+TLGnPEzz\
6KP/fJ6ZB79roSj1AHCWdAAAkl7jGoM/R+a4+Ye7zpSc4cQsi5v+XQJmkwROJQBpVc2yX1d06Wq/7em68wS/V3TaqPGmvvsUdYVRaqSlkVVt6hKvsdrXtvcvTFvV/7s93/8D97+96Yj/r/5N173/U/7Prs716x86\
v+z4fuZLPWp2jWsNl4X3/H+K4H4hsLW4cA+f3WyLOORPndOegGG5wQPhv8aYVC/0kG/Ko5eUwwZN59lHLObCWhduupVsr0idtW/VZNs/H9GYYScdPRaMqTNhRe4mnfFIoLHzmMNjandmMReD0BSWDSALxM7lkOwN\
ffNxncRx8zw+9jpj9V0RnyVchGmA0xyjK7ZIYg0q7bzWap/qHVzoWIS6PjtowVRf81B6J19NJiT/QFb9FRHuOFU9ERQgzU8D0WKYclXzOITbgXvvugt2tYlpTE3xCYZ6hRrnNd/TnDX5PrEtqTa8XhEV6+OEIcUM\
JJANGRyvfQeq6f0/EnCm4az2aDJ2klU1+R955L24IGnT65TLu82pb0SH0j7blEW6+2W9Cl0m+5EQ3Pu9QX2Lf2hZcShVxKsArh8TN5lemrzEuxTC7lWv1HxZkuuaESP9gA2lLAaLZan1DdTn410ZOQgPLLOJATDm\
U0C02QoL4KdHPasFzmXcVS2gFL8LEdoM7b0hKFXTd+8YjjC+4Cc6cYsA14HqKI9wSTS5t6HCrT2EErtlkXk47L3Z/k4cQ3pyXXjWLdrPQpCT9Bhm8ehHuGEtkzumfmC5ocZnRxxXzrZkQD3e950Iwn3hFbkmdyUh\
mQZsokGSWPqCwxbDEiBLk+0rsvQGo6fWY9ByWCmEikZN6etKmFNJeGhQOUVaqsRiNs60L26lLq4hm3IeoYZdo0HqELqv7J3heZR7OmWLyQ5k9VB7SgW1qDJMLKar+MTcdcT+qynmj7y9Ydy85xqAbrCdr8kgoLE9\
DIUVHdYkapdOa/ZK9NdW0SJe5SxS9jFow4gtxBAlLWLxBAJmQeRu4jpiwB8yFw0DMj2BpZJSVIjmzJGuv7iygMPQP9MfaVLvu0LXKc20LFO19EcW+K+6LLDssX0yDt4XMWVR/FzsfSIvUV8Kw8AJF8QtSlAhWmtd\
JWt8PnB7rZB1V2Kgb400iKxWYAu/UATwKwKYDDrA3AlrhPAWzqywBsAHRCQNMeULAg+eqARh3N9q9Si5hgQY8TgW4RtKJqEgpz42qlFJ4wTFuvJGD1wJG778T1qJhwMVtUx8V1lwCnkQDaVLkW44tExleuNgiMeV\
n4aHfr9COGAmtn8bNitdnKYCUpZZHAASnhboufTVabFco6/O6eNtfvckaVCF9NV9vtPgbBkZtlcNYL1poLCdsuX662OzC5LyIcl/lC9g/xILRY+8lquwsPLqZy2VzCIyXNO+gD03h4Kvlm2pVNEbZyQUiF+rpajP\
eenorbwadjIO+U5MHHWuAECASW73YLnPwSxpufhI/aigfI5/G+OaRRqCrf3CnfTnoM+Xn8WckXyPqI93AzoIHjZkwnufJUhs/EL4iaSUZb/iSwCAMaS3F+OQoveFCK7MKiJ4dQDH5b+KEtgTm1gSP5LAKTyc4nOu\
Vl4CIJyLMVfzEASFjnU6bHlScrZYo77m4RfsSyi5W6Vb8TBvZ3jJZMebbVr0ql72O3YoBZH3nznejnEenYFGOIHUbJLDTxU2GkSOYp7xOigeYGqrNMTDDqzA505pLFztT+IrTbTCAepGMFcOxhHFiMFE2DLpjs7A\
xedji74OimjUj2IYWjv2DNb/cXUgT4e9orvN0/7xlhuhlfqRb5CpVtN+Yt2cBb5j1vcX4+MEIX+EtG/uIif+EJiwPda+4gXGCrkJzML31QHq3N/isDTO4UtgNwNSdgxm+J9I0pukjiHy0IaVOGMNdbQCn/2TQ8MR\
eI4hisNjyXUP/sJHjEw5R6ENJKGQw17xQosSxy48/A0KFPn5enNZ++CDMAn74kT3fx6SuamyT11VXJ35YLfGmQYyjFAn2ZXLbwCAQ2+8iuMSXHjOakoVhWcMMb62tcRH3CjoQjcQx4r8/uVq4KnJGp9fwqGWsHqm\
0ldPapFmrui+15s1Kn15VSLj9eLEuCjtVmOC1vmtbnau75jdxOjthRcjOe9HY86Z0zuQhMFbNoE+ZBc5+rU93JjEFPcau+V948rguZephCAKQJTGt6SK6G7Jk+N73+Rx5uATEa1MME+FNLnQvhhN5TqWYEKiUjxu\
YCBU7h8BV8PqEkYzSMrzASuqXJhPQ5dlf7Xc2HDL6HSUTHW6NSUTaDho8zSORUiO0wckqrTgXsikjjZ6f6OIKIJ6DIKmnNA8bptrLaBiS1E5m9XIvSnrwY2MSoKMWKD7VFSm827WbGc9xuIbxpKqiIjmye1XqcCi\
tWubesTnunNUY7z3Mzb4ovQ1yVb7PQgVqzquKxwhTywQjEqTer3jI3JM8fygNypVx+DcAbX2JDH8oSCsknMQ6Xz0BFBpeBdeMupdnHmyWbQz7HByGrQ1Zx8E0vnhM3qYKnHmLESk6Dm8OeTI51CnSpaQEaxzYM7n\
pNCe9Yckojp34JchjHeBoOeoVJrXbEJES5nvEXHD128PVxKeE1qoL6SnPPuAyGA2ZLuw1HBJPGyjRO4Dsu7KwPmMKDL3Fn3njE/ohUH97prJM5jwWyUsmviZEzaESorjL2iFZuxzWXoTSqM6iujPFXkC+626NF7x\
bYupMPAxGGM7Afm1TPVOHl/nmi7iqpegLRAUEt6Dk2EqeoCG8Sn18m9//qyA34qEmBQAjNvX6i9F8/XCLH7Pc6u0yOcy6JaaV5LA3DfnlI+n4dE3m+N8TlR6aLEks5GrOyMCCfr/pz5n7KnXFIgu9K/nZTAdNQ8l\
LxilbJAEGcUtDZHLskeFXjFXoqnKotFmiUwBTyXh2g+ELmXoUqLoO7k5ztQ3ZL79Rdejdzi16213n8wnRZxiKkT69st8JY6LQDbQ1Kw3PhW9tgKsx9iQVuzgVuK5cxlJbLNi5f9cLStcR1q+C6NUPrKTwMPNdFJ3\
3Fsph3l4PjTjBcEww2KIRkXg47AtzgwJpA/G4JAVSecCY7MgxP4HuJEkn9m5qITibnVGRWhOkjzsS3B13LxCx4VTKhsLgDpuhfcoBvB5IXW685jv3fAUY6JyWI4UJ+4Vrqdlz9o5a5ODiK9b92CBwiqO+HqEf9dR\
H1QqNZr/rX36qaOyJKpUjHpMSUKzGBjsFR8LG8/PhUiZpfvpK1xfk+Z7CiITtSwmykGNgU+HZdjv4vdAEToM8LWzPrKiJRanvdNx8/kygx1j9puy3YA2HLrNSFlW2GMhtrBlBaeRWH0CfV88xFsDCtXi7AwpwXhX\
OL3K5cldRxTwWc6uttm1KgZkKTiEKj87++f6oj/edZa+TyDXlIPIQ5iAd/nAV3vvojAmBMaKbAzxpD7rsQq1vBZXoE/erKuW5sgT6ubnPmEb5VmpQdkH/QmLCSWJ+fEriUI35rAbljLySFxna2WmDclnweyBakuk\
0hwGusdNix+ZeIb3VV/S9sTAe18XOgQ6C9T46XL8M+B4qU+59zxAM6gx1/OAUaJUlvefKPdPmeniW8FxMVPQ65cvBWiUxnLBZ2x1kMKkEPQdkWxKJO+3YBNrxIdUZ4EwmMfd70Q4DK0xRsCyhjW8lQCWt4BBQQf0\
baEspy8XjzCRMoiz0H4n4wp8tPCpMiuqgYRpXot9K0Sg74tYIpy3TGqewsXUk07cApA/3lEVIu4uT93qmgOPUOuV/A1iFWNTNmMNcDWDkFSBBVISubypB02Y+boyV4PvQKmkKWcIFQae8dBS910EDG+TmdnshVOp\
82E18p4eCZLkpQW+xcN5KWgVkLYcT2G1MWG1MTbExZAIKvIMaHjanle5rluDFlmV1qQr+zUhWsfYA8/ta95Lm62kH5WFFvW4TWK30I8ZU3VqMLzCAlUR1xIcNHHX7fJr851EqqHO0TKp+c2ziynKDfm3JUncqqZD\
gWwr6OMFjP/39E/6sc0Zf6XNUnOaLj4zQDi+3Fmg+A0fxdexAXYbsSrycy239RwICgG457o3zUJTqXNeAY177bcafVaMKe71BmhHBwvP/FlGM8slQfS3t7vtGMIbgMVnXuEUy4lAcdYRJt+HDmJmGOTPhYerhgp9\
QRXDiJjkHMsCIVXgaPOoLa8dkGloOk4tfL1Ib5toAAC/JF/DnSNKPSXc3c7KDtFIQPIYA87jDJ6A7EjPRGd9hvxi/ddb+VIIOoNzDJ3EPxxyF/skxgksrEf+EEO2lAqo5b9Rhnuc5AUBwIRWMxTDI4F48mmdUtSU\
4yjqPhJDObTjKkb52OJxmU6hJUM2lSnWR81pREYWs4yZB4ctGl0qqjOKzxlU4wi6+i24S939f3wPaNSWbXHZqa+jJMMv7mJLP9JMsxyaAl1phkmbeYZIWeGir8DMQwTLKjZjTL7thslnH//jFnrGaiFEkrG0IMDv\
MrSIoYe2ng79rbcNH59f7R/ILPNzTqdfMrw4xCiRxDijtU0z3P+YV5sUlDH4C8iYksl8WJzIYsSG2zhlAil89xp9XEiSy//BrbhfkhvLg/C73N+ti5Ejk6yg6Zz4RSLxfMlfitks8OXPe0dpzHpY9IkuG8muG3Oz\
CZtAZXIvoIBguB4TIwxt3QLaBwu5ulSVYACHHSFhXxhs79AP1VajbwNH/VmiWMVh2XuDQqm7OefxTkH1HZnDXAc6HKJmPAguiEjCvwB/U0ge7AqZJu6qdUqsLJ+4GfZeBnc7zKlZ+l5+Fnk56fGcKzRH6mI7kkxJ\
0Hh8nYgE+bnG1SIiRXm5Cr4d0SuFoIQJthyzrhwGOgdBuZWXv8tJsdaKbchiv9DCrkbFGFrChwF1Qha8UzG6x9oQ3+XGEzqvhHTZghG//5jHyEqOmeTm4i7pNxqmhgIez8cscxH3YcJ7ifwJD9uC/gZ/Zhn+JyTz\
u9WdM96/DArpeBJycw9mVaFaeX02e3gnRosAvEntYfKWZ1xSNxYV8hDSBIU2xDfNWaKRiclmlzesXUD1ufqC30GwuaVZKoMy753u6TwvlzqWJNgutiHrIZT+kFmn7NPMVcKsZswJdkA2mck1P1a5uqX9t3ZTPb19\
clAWPqC8hBZvk0zIweWEw75B/OsIThDmFxRsnPFyja6kQJZzlSOKnp+okdbNDeaH7DsZ6bKwVuy8FeCE/RfmYTqMu4CePYWbvQ2cvO01lT8aWFE18YAstHaf09FlwEKU1dTc5yG7gQniGtieezgzT6Z0LAkdOlHP\
vwJazD1/Xlr+7rvLIvf/PACm+AWUztrNWp3j662m5EINFie9dFAs+yC72kqyKqYmm2ejOxlCF1irt11pd3iogEn1ytsxSfXCn8nr9upQGTXVlZR5nJImWqnUOXuSecLXuTAqYxEZV2GdTcb1GAEBs2QzTYsl8VYh\
zZDCn85mhW3Qtr8owZjVAlhWKm1WSKj5S1EtGXYpnOQtHyvPWWrBd+5XtZZ6Y3HHp+sENPUEDq8bIUhi0cHIuqvLrf04zYIvEGNvJhOMPbGexnEKYqP8NIAS9nMUjwOYaZK/FT2GKndIBhw3VPXztAX3iWvDfSTH\
ID6Qj2Vc6CVM91XMbVa+zk4+eMakAH3j7TGIriD7eL1kffprr+O7mZhpShHDOGdGYg47vaMswP5tAr8ZMBhRP+fMz0uHtCd9OwqbNYaPdQyA+F9gyFrgQL1EJxeeIbbgicBmPNsLXSVKyydUpF2HqZNrFM2s8ubJ\
DPemql7Nna4OAzxZpXdEZlV3bWu7CankhZa6NXOvgYNtlY9VTGVguPmQL1ys0C5z1jyI2ewlV3mbD5Mwi7qDTXRrn49wDluggvAmTWAzQZALI9QHQjBkAQ1ggQImcTgGcDQM+E9fusYeVgfAts7El5loJY5Yro7Y\
+VwyDdPAzSrcOAXjcMKBpXSlo35rcPn9w2VHdHrI6rrAtomwa0zYA2rL4B+pzQMxUCGoLeH5akDPucqR8AZmNHzQDDcTO0fMIMTT9kMIFgxlXO5UsuwxlUD7A78AcpAB4I/tiOnddVSB1xvnOG8gzHZM79oni7FA\
SqX0hDwjNOsUCwJRXanHR7frU2D2LgJFJuPsMYa9rFfJADM02DWOJ6vKdcpBqdapZzikOIAFPEszN5U7CdHHf8WJgsQObLaZNXmDwqtF+K4wgpNm3LmJuJlH8ZR2o3l+FLAdoOMJCxt1nPmuueXZc6hDyfVSBnc6\
aZWB7BfD6bYMoLV02vxkXcDR/9sX0CDNe9ttBS2g62MjPsAqIKEIi+NgCV/jJYw0aLYkiLW4TN6YyZfVC2qE9QJ4nc8xaVYbGRkugaspc7IZrRakZeq8slLLdcVai/8Nkt2I/RZ+/HlkyCLY89uDBtXsoUMcAaAj\
1DJFCmvJv6zy7ecCWb6U0IjP0bWVxkT/YMeweN/U9YLd9MtYYGZWoOGt/U4J/4sYLg6O/hxMJSk3N1mQYZy+fYabp+tSsOIurDe+H0wWOr2D3sUmyPg4H5QohsJ7hMOARzNYfU1vdbnAbWN8UHW56cvge33kilB7\
rfSdZC5k+vGmWXUyPNYJYKzKN7Q6Okc4i6+8UdLgyvqf990Slmb+mZ/E5vxtG7MgTZNxz7OBNub9MwGrCdcYRQJTLDkmPeIJeBu13dzgPDYgou4WPzU6wUaTOYBQGkJtS0fxVzVe4nwAsaHJByB8HegBVIC+RRcA\
ke0PIA0cJUB3oIAjDAAqqcKyMNB/S9EVBDzAliAN49PVpIXIj1wZnTmfpupTUGYUVMdF0PmAy2ZFqSexQvfcqFm/VAEwtpfVVjwA5QEFX8rfrPUvxA8ClmNPdgIn/uvDAeXHSu2vrfOTLWkmg/GRknw9PzbNG/CY\
lMr14DZTMS5qwtQrpSDT6VIDOKgLSJgmjwcYkIQLYwOJtPPzRckTiTYmyxeDRI7Yn0DDP8rVo9g77isW59VfCV3Uy9cbiwNH/3pR1LWy098QgKkB7BZT/+XH8ggzs0NGf1dU79BHeQLPXUotzDCpX6qR4EwLuUyq\
7zOS75NSAlubkef/YfqBACf8laZ6peka17RbYkmwWT+LiFQC34/i47y4Zvr4zfQi7rVvRbnc3192GXyPryAMukMMccf/FTST8Wdqhld1+LBxGzxW8fWhwMEGXAH4duI2pTrovecfEbpCTHxW/Peqntci59e/r5fm\
UQ2ejX1otIANc1KdtwuMO3/brHd40D70/HIX3pVgZMFAeuSmZKTHqefZhsxaJaBAlDGPZnUjOjOUlpmmTUztYTUmeIk7TNIznxbpGg+BmJKpL0fD1Jd1j0DUoXkbB5t0ja/EzrqsYECtfVCXHn1jxeVeEUhMz9VF\
pdBJ6qGYJ4pci2EalefiM3Gm0Hq1oOW/MLwLLslGULlgVA4K9VW3LzvtzP4815DxKs5sUA0oRVwoY/pqkNbqBpU45piuavvKcpGt3H8lRJNSPtaWqGWdjb1TQpUk9TmK4DTdEGR/MW34GmdKmdUfItKT2lbBgG7c\
kq5woKR6XcpmSXNdb+hwtb0U72IvfsI4dMN3BIbxd0dj2NNhDnm/DPifLPxEKrROXLVyXL+PUVyfzdyRy/VAdNWCE0c50U6TAp8plMizTw3nTMe/NNeW87WyDS2ab8t4gTp1w3cTJOkynriHexjmzMhfUcP4hcLt\
erc75w4QK8dR65cIW7auDCFTfc5rB0Bi6cAQoph0uhXFhursefRS7svAn4ccoT2yXozC5gbQd+4ans5dUam9p4Ca+Z9pE323xVHi0j0mY2ePTv1xnBKm4NVejekapgDtw9n1u1Ec96GLgnRL5MTxe1w+JjepGwLv\
hVoK4StA5Cl2UAa32qg9eztcRP2BxXgx6c3T04/jzt+jVtHESOHeJhIHM/66sHMU0AoNcG3PrlJhoO6U04DeXGncWmV1zKCBwBsT0ge84HCCsc93OPQgH+M/D5fJHPYzcas/NzuZ1tOjvLv97s5LycLczLviLOOI\
xDyRmH62bUt7wp9dUD9S1vpL76v0bqmw3UZ9+Ks8wXOMv8zTnL5K/BWThS5+UvS5vxFzfwl6Uvjr8Ym/wNzbv5CLHlm0y6yUCqk7/pSddXyOH9IiddaZYhXe050KZMpDDjKk+xkisapl+QETLSh9sYJ2BB5sx7md\
OqfJBVOG82ljnpKJrhcqnKB/T3NJQPLIbXwBYa/QhcY9mGkzuZr6P5TZUlhcoy0UnMK5tsner2pyxHiEw3kv3SIvxt3sBwwzEh2eZ8UZFsGes5HwQtyJ2jKbB8ninQzPw0Cox2YZGWoYvzg1Nhzk6BXjEVQLb4A4\
XHgcBrbMjpkRJdeEEawJXcYyo4hFMLX7q3OxX6obVxaJcHuyvwPh1OesZznrNhbM1bjm3Bsc3D2HLF4tDqwALnEC4srIcphLuap0VmCMINRdlQspt4S71rvQ6VVhvoc/HAKhwU843dqNAN8za7YRa6YbQbQgaxGy\
Z2A47q7MYudmOH1LxjozKXgo7XI/+ttLm0n1kE270l2DnBtgSbgXHADrj5QcipzfV36Mf6lCwZzXUTkVNnNsxHfmc3+66U7wDaHpopAELv8Xx8spHpTBaZTv5fOdMJsE4Ga0keWE9Oib1XLv9GWExLFrPAsshJSu\
EtZDSxvnLMYpi9pylHemWG+qaooPDT6/Fn/wEdedpTAnvJcLdM9gLvw2Wyl+kXx16s24QNT8iG800Yz9Ii4yn/K2E8lKnfPu/x879ZzpP9TXGeCTmPiyA7ot6c34xEld+MVf5Mjw+lAWqzDmq3fnaFjbaMZqTSZ1\
Hlj0Jhg3nDb+uQZ5PvGjoaLfidu2hGyg+8TU40eRNO9OrMLh0xY50DveWi7W3QmHv3gmLdhC56B4MiOhhsZBGc9d6QHUz6ylKdPYvnbMlC8DOl39brv6PRB2kleFVuaDwAMS0QWRE5iCC9wCSvQKh82iwroBgRlX\
yy857tNeH3Ohmdp3tnUnRd3yGQRw1heZ1yUGihpQ2C/X78gTQzozSTUbBfUjE/GA4o0c/kUm8U7Ge4zAK7mV2PPwO7MQkQAyQTzF6+hntoTl/SiUjW5HfwAcnpyaFHBOi14dTtY+VNsI9dvfW4gJk089Vw/DedCz\
CKlnnKMcGM0T78o7bS5AsyVvUPTfpMgfN8rJHnGP/TL40geFRuCMECaayMgZvF2v7eOnV8EhtJkcQiPMYkpr63uKoNsWfygSPwrtTDfvgVYlanyn4KPxk5JBW9Q5LBbaxvbujKu4ODscLBqENyvA2DpHpuGKbsfb\
7CptUq3ZH0FceOHCxf6EA5dGC60IFp34EpOkAlqYGTul3wqLKLHRg8qgjhpVgJ1TsSZu1d7EDODkzZgZId2HXeDuDVFB3gB+wRnoIk1Nn4lnYL/aFJkVAMlUrdbvzCVlzsMA8OWPoYbznV5j2XeetgbmyeRQcg6Q\
41jiumWie76ODr5EaTyHISqeNuf+RltxAqfy1OLFx3DcYbxzc+kiS8xLk62s2n8oy4LkklaRBdemqIxiLXW4EdrcCL02Q8gfqOsCJbf7ftwS173pDw2S0tnRyw8F0LgaF3F5pVw1ROxpOP2jb9Y68z5kg83jcKRm\
WGWZvU/4GB+2a4ETGk/j3e73rfHJ3YpQ+qn0lt3ocKdINXdDRywRk5hA4kLaxh73zzrT+U+7+CgS+GG1REBkKZ+wQ8zCpEjCxIpjfTT1pLzlfBWPQ4M3/wyMbkXl/e05Z/F6ZHCSHWlPHUBsM5lTfP5c+pxhIl6W\
AoSdkEh7P+jYk2KbWjGT1+xoC6Vk9bcTXCB7GmLPpV2s02HnPwV0smlrJmEg5rip7chioBT3b5dDis1llFhSVG5RceRhFkVtIHWJPkR65isVLSvWXEH3P6JC7yx1ouloQO4afnj7v4fAefr/CYIgx98Ce4vWcs5c\
KErHsaxs4x3nsYfj5ujJOxFl0rlYgi8DI//9jbzcaemmQYe8OxD+F9m8SRwueWYyTfYcwTBgXEBA9F5JvbNT9Wdv+xm3G+GpODtKiTIomzy5sDN662VmcAxtAnYXigJWFevUM+jw998j7EXmH5N9CcqbYKBHyfyC\
usoPIIg7nwaLsAIGP/wKZPn1p8ujNh4nSf4O/BVnB0V3j1XcZkRGYDoD6Ho9ScLwASRzzcgRvRQS+CgsWoyhS+PtCtdNW7mzSIYCYvgNCgvRDbLkwBxxkX1Rnq68tVr8sm/DwJnyfhw/XAHc3+usC5dcC5AJzbFD\
i3Hjg3Bu5CQbUA9bfAZNOeySbx+WXnef7fnOf5V6x//hmQPeYIvN8FCAB0V+u6DFHm9fbKg20GY/zDRSPFgAV4B8VHBmwNj2z/yFZWJ1KCzuOScrVK94epQvP5/uAEgS8y7/hNNnxj9Rufa4BBb8Yis2B9/MWHVj\
OhsS+iK9+92BU+WuwKHw0bAg5AvUVXABFoAt9AqD9vVxy74uSbzbvydcbYzbqy52DsynNJ6Mv3LPaFjxb7wkfgf2idHUnYLbMfg0S47f4PrXpIH/gBbKZH4lltoXsiwYyRcBPYWW8oM4HcGa/xJmVEcXPXoheW63\
p9AOq1oxZkFhA2Vy1aW0Hlap85AG2WWwFUe6+FXQHPpbfzhDYhCq78VaHjj3vHCDBWsPkrxqai1GpnSJChT0qjoTM3vkVnpM4mf8seGVKzYgiU+jfVI3bH5+xQjWXgGImj/v6iqu7gOtE/PPd//zLTnXlN5TksSt\
05/Nbxxq0wLeHOz+gzdK575XP4iVqhrD3LF8Ie9KfHL62tw68Kq8tfWJPTCYWiVt9Y+PBIKMxG2RSojp7LiVLV2fBQIqQJwOI5C6zIRda19I1l00ot4p0sdUfgrXBZ3BCiGQlMpoOESK762rKhsQM+BTYy4hJcD3\
LW9WFH0Wd9t60Kpj9WDoc49VU4q5No3SphxbobxmjZgDpd3fkdoJSbVlEGlN84J0b6EmHBH7AbcMgqYq+beMgJdawB9/97HWz8A25YmZpdoe3rg05hfQ6/nuP7LbNEIeFrA/RZqYqv2R/EYKhWwUucjhJDBwejGt\
q9MLw7wucSHw2W0/eF5zeBt4E19c9/1qpnqSZVE9CblJmreRBA7AE36hwxamuFFtJMweq4TraO0wz6o1y6pIIFHPGXzZ0tVwMjXHi1ndw0T1AvzaiarexGQJJZgOlYlxpkAbXeZrgtae+lL1AGFuzIgu1a1bJYge\
/QpVxv855VWU7soPX7IsztTiPtYIbzo5xNwY9M7gre8dxb2QfuteoN6RZ6N9nPRDD4+7S1ky8KidWmSKwCEh2aydYjsRyQyK5PwMZy3ZnJFnHaIxFfFAOKcRtt6OfHKYvZgJ/ricQJvszOg8QJEY8jM8A774C93B\
frkDjuWzlC4fd+MXToU/Vh1UOQdiDLgElqQ1m0rFIdAY2+KXoLoJfIRd2lsgtfLKBW547Fe7514ed+oE6LZeTVPYJmRFAZEDTZiKDJmyCoGCHok1jqsfESrd5kJU5FWpzZKVBvBvFCIeHQqkMb1jpduhGmsQWlpw\
d8udol/+Nqo1R/oJUarkcrfXHD4gbFI5JQHDhDcStWGpWnGYmA6+A77hIYggxDCTYHY/0fSICNw5gyFBQ37xhCn+opI0iG3R7rHZZaR4yIFFz9oDFF2H0zweBNlnotpfL3ShkqbCEPtelloRTp8gmCUBaOrCZhex\
KXkpG3KENEbRqsCCsHvDVyRgmFJZQa5eAnfS1RpkZ6ny5XqkOZsd8nHP4hGOiSluyk298INIRV5ZDrZ9eLtghikNVVPfhlrKKOT+9CiwuPsJH4DfcWqO1TI4cDDQeAGkzvSXhqAC7fDLh8EbiNoHUlA39es9o/A4\
YyrMp5D2hOQPMAaP5FAJoT0J8yJo9HZ1KM9sJo5iq34USjHtczjDTDAJA4NgBFpf7lVG4ewSD5jGG8rDx9owQi6280KmsgOTlUvhJFipjew42OPFIC4QtwwbJ1IRMaP+IGjmPTPKrxvaqouu7IhxpxZHltJEVQ/m\
RXQOsMm5AyoX0uAf0g8XGrQebX/jtVyqz/PCQns6o9cDvZF7r4w2BvuLlsPzQIW/Xnh5B1RC/2V/EIOKo+nos/aXpvlAsB3La17o5Dsrp981EZCfxdk0t94+qa5tW+51AzgQB9VzPdZzCn8f/1q8KW65eKtnj8/m\
Zp3xENeyk/lz3EnKaU+//++gYzZsv+ZgZWjsnfvS6iDBKLzXFODvxj7pc/+r+09b6vQqCC+pRMLjEgRrxRXlN8MZsG0MF+W29jvyl0zXLwQsiMCmJZ/2jRS4ro1VftT/vmBdxEwZWm52hzvu9McguOb7KCYlzBHL\
69iBTxUWSYWP+eDYB1SyXJPwSfAQ/6qvVfMG9fdyzKi/hFUd1Pr5bVFmK0EA1iMosmjBXVkOeCalRrUInhmlU1EclwNTZiiYmUweIxkCdkvFpM+Da5HsN//Z1z7ot3BQVKftzJ/6udW+uO4fu0O2Hv7E58BEWlUa\
xRQn/g7AlaYcRD1uKkpMVaIk+UcR61TMqdqqmWk6ZJmJc3UVBbo/qO7pha8lrKdxbRwCjCiq4jY6uMDZajO6NALsSMh2gRU5fUrZuswCDZBlcJsBnGQagaJQnIdvYaLJq6cEvBzuGVlfY9Jf4gtJvqf4ZVop8Kgn\
yuB42L8KbnhTcdwQvh9pCICmNyBXFm0gQA/xZoZEN0FJ3Lbj/+XH+Am4GZUbA4I20/N0nEGv8RFRJAWZVGzdnILGxsjrJSrCzXsqpBhydCxtzJgNjb10cn90zXm1ZY4wS6WCZVdwZrocgyegBMaBQ9AkqNbnaSg2\
vwWMRqL6gJ4t7Q9kkthaP6Y4gHgN/V91mRa0apg3yCYquNcP/PyoFsdoJU/isgx6eeOhOeUoGVC8OuUylrwYyjlIHlWuy09U9MOJA4KTKc6tRdkWDckJKk8OQ6IftXqXDNjf6invwan9V/ZPGThMfXUXlM6583MQ\
ePW640TMNpV/+Io+lYPts15CBKFvIP1V+fMvK6dMEnq/g9w4RfrX+jFL0uIQZgSHi6qKo5cdPx7XdiSyW9N1JU97BMC4wklE2TqAJ5nIwCiD3Bn42Yi/lrZkeQJpUW74wcXNcPupOfHZxGuofkpmpy1BeR79NDjZ\
DQ4+1k30XH933dR44dP3HyzFFzb6PcWKbgO6Fz+Oq+ttx35D5fDp98+KP7jsabIx+ly4aUKW8WMMnC/5dTYlDD4pge6g7jzFo3w6RkGOgSP73MCyzLkubbl1KHcoKpl3Xq/nHt4Nzdgz0S6qcKUuF9+YCH1kbctA\
iW+8kCIg51IU1DgP6JZ/RVzFap8umhNS/3ZfcQ0PHQgl0AjcUWNfHIAebicOwIpouyVPSDEwedC1wJr4OreHmT2ov2k+3Un500YTjxp2+P046H7mBwxJgoA/5/GFWh7Cl50JVNqkzOYUzG2GntzWrohPR3KEhESD\
yjKlQ/CEa40BoiuCZ/T77GMjquQz8D36kq7DEo0F47cAhfZwp8Va0kWpJjjLCQvyv0/OMlUwMN0j3+RYy2lVpoZD73A5T5DM8K2FtTOUSJjosKN4PumOxPGbmym3WlHlsyZJqJqnlJt6yLUYfoSOZ6XXMT0QzkcK\
bMmH+E1H665QXoDkktcpViVZvW38xzzYDE8AS1owSX8Yi4sDzlaOCfQHKIMN/qcWZh7nFThxGKgl5bgBsYboyZfQ+ELNEzb3QeMkJ14VPpKLqZdhPpwlQYSU+1qYoz9y1MpVqKr6griqxBlR5ZdSnmVo2wSDlGN/\
eJwrZZaR799Bka9jXHP5d1YDwH27KfgqWYJh7HfNE8exdJ8AjMkYykXcgckfsS9ygvpfUE6STeTHYn5RXy3vqJUOVelb8N/PRqzOk6gmN8RawJKzkQ+y9jK8OiFuEdGBbnDXy7+pDGKuRx3BjP5LID+Lu7/nN6oC\
KBxCFRLkVc6fHpNJ46xiz3ObLy1sBPMWJtHxXQ/uoLn//LP/+j3/5Xf5Uck6xeSY9TgC7iCDanCu4L4Myad+ya9IThorgFyjP5kMdo1yk8rfYKtgZ7TWnk6Y5iOxNWf2CtyfEmDEYJURtjQjckv0RzmFovLJTJ7F\
A7P+Ad8K+DNPXzAx+SpzJhtMrpWjsHi1v2c28xehajJ88xepmMnsXo4Z4D1li/LMQMHjyRKz9Ow8f6AGOZ96Oah66nmdfM3DJeggbwJmWPfobxVO8kPyEA+WKdXu5LMLP+X1C4q9+0NAnQkyDoVThxvyuEp9U5Xk\
R+0BRKKE2OZUYdXjkORf1PU0amCvGb+knNrLfY0jac+sp1yugTB8Pb5KZV+UAfQTOmtkJhvGfOdGBJvcGSiU1V6n0gBIILCwc3yDFvWzADWq1qz6CrSs1SaItLUAjeFf/MkJPMqgAc2gIg9S+ZEKEGE2cBkCrEsK\
Wczi31IKec5Oo/lgSeD0p4PSSI6p6nENRioQHaIKfQjEK09ZtPqp/W/7TQ2xC+EcoycA5YZqOw345ZeHXvVtDJfV8ax/IBibIQ72r06D4HGLsYL30Ooo7KNS8Qsu5FXusvZNJVcPL44MRUuk/zwj81SK33j9m3pF\
9vTKgPVGSFUyBBD4TywWyP7kMYaqx+2qUgVUENggCqV0Jn6caj1nyTaAE/yE+h/s7K3FNj/tdZqkmE67PG2H6Pm6MEaultXGn9Z1lrsLKCCrCnhKclWgTuTf0NU0Ty5eO6NUBVi92uGsoB7mrYQSLd1Yp+faUrDT\
a4yTwtaM1gpgHpoeyucdldylNj2ZW+7A6UTVk2zkhMIRSLtrW6/pRQ5j/vO/vXAzTdCKiH5rEeQD7ZMfSN/agIwnmBTRTYrzcmHayPTHSRsC8/YWNLlAnY4G5v1LIGrzvjHdeuBOuUehLSTwgOZfLFLv1WCQla9W\
XeIMTJb5kmdNIh/FUwMkpaSPgI0MLNcrjxoL4vq/+g0DfUlRP078vwQE8bH4YnS8pzvQ7OxdXvGjOB2Cd9V1NeDqfWgpMB/FHt3xBjcmTnaUoXKBvyfIlLJVH/fAqEYVmG4Wp2/Z1NGiwAvsSlHALMe7I8acWjqQ\
N0uGH+mWyMfSjcDTMFo5NSCsl1AQsPYvtiKBs/TgPfRZk0lEmq6iSscdz56m3PiVailXGx91nwmdbeiVypPDjRnSc9GHBnk8VO0VI/JPPyWd8pN+7UaAlozdCpRQCXo4huwWeQtxTbHAE+ZZzR9BkkT5p64t539F\
zq9tyJ8o2lNfRdCTa91xryWmhnADZBg2pSQqv/HWBGm4ZtsguM86oSq9FS1GxFREKZ/1a1cy2VsFSsYrofbsOchsc+tc8nevnQ/7X6VkU/k//K99gjiQ5vDl/taLJe/MEG4Ch+l7o4EBsonocmACnM8XiaYm8LN+\
CHnA0FrJP1H6ZVzOIZZKkUsqbuo1Q/7CJMXSBng20Q+No0lrAlKiJkaXQzhN0HNmeAgxmOCvUwQYfbRJ3idCvGaDgmM2AcX8C7G2lQvwHTDFjTnZ5oCbapvjxulHU8ZboHYAGAgSSAbttQ9kZtp1r8KlE/HvA7q7\
PDMBsUSUgjaZvYUopwMmPguqTiinpAt4G4gzUEcHpN45OR4LKABT3Ayj4oCgw6aEHwyabdB7iBpPA+QG4BOepT9zwSnX6++EVVPZLZAruCHCYMDalHozSM/UCVRJasS2CQ4xL+tw4sOWtseNDgSoLt/tY1rVVrPE\
RS7H1NblLwbEhGPb23LZE3dk7XKHD9rJtcj1v6BVqgTNmWOIFid5C5mVEBsL1QyMZC2DSaHgRNonhrlTo0tLjazmEi1nVcow5n7BgX8oQdo9+K7TvGB9huA0SLHaOFUjuGAYrM0m7aOTfqHAePqSa0czZ2jtxHaZ\
dVLpbv+4n+oZ92RAahN1/MCCVxhJJRRxw6cv5RSjfpCPgwR2mxI7q5yCoXy/cdSTlgiwzUKdnC7UXm3zVI85hVf2Q0qwZOIPYUadFVNsBxS9ePW6rcGF112lUW824dQWoNmXY31+6mi+Cm64gy9bl0NhNRGt2VRu\
yckWWk6+u6GtDg9PXQ60x7nY3IlAea+pNM1XPWpGPHIhIqRFsKTTKcteawoGMvhRLQdv3VqmnRl9LxDAc6iq0tAobhR7dMn2afeY0a1OVTbFrq4rkTRA8F2+IHLNLSD60nJhmSF5VYrPDBgX2fkHXlRFb/TyGRGN\
dRriFWF2sQbf2vA64M551Ve6/KDFaZTsLEiejBaDZwF7nf8/dm1JPpfkwEonZMRlZ0gMYMGxBYX78FiyXqZ3JtiGzMfz8QaZsP0etbRTZW1IBKbRmB25WvkeaqGzuYlNPD3YsXHFq9830wekgWMiaBp290Lxpgz8\
j4jNubybIgovof6cUUNyuSIKYUQsnG4hA2mNovAKSdPqkfnMxdZzv5X/i3N6vLsRr07i4jY+dAZ1pJ2k3j6KUSM1zixcnfg0SaOfwVyR/89tXvTgwIUyqJfEFWal3pQo4p9eQ6/K7ks7999VWJCipOpg/plMJ3Uv\
0TY9xAqgKApddrgpWEMDiItQpDugkMS1gEK+6+sXW0DRDma2s+XQDAdPiX6Dsk0oYXcv3PspF3WPUfoFV3U+ChRSzbMNG94xYMEu9KpSd+GdDgclBshGLHcIcUwHKACwu3PQAZlUDjm/HbcNw17/7qsd9N6dvBOU\
/hAOgDaxzqTjetp6Jevoj3xW4DjxvxTuNMxPu0PyoBjtz323U5EMWuqzMTu578tbpu0XW70PUkdB0dt9rsGkZ9qD45b++lVwvjzrKbjzu70003jvvn4N5q7+1WdOSLfS8XXzOMfIruF23pi33S76OtXu79MJLZ9w\
Dm4x6m6H/m8zcd+nIf+v/V6L9UPPnqhaEvTrVvY/ThT1tI/25+ny9uPjTQAGtYRwQrG4jgu6x02g2nfaT3Vu3/bdHkfkACZHWQAXQkBFn2OfGQRzyMAM3G4CXAA1asN6ODMR5y4oF0oO2uyXrZvg1SkD0uxCItBB\
U5UdETBCvZnCLYM8HNQBGeFHHKWndv3PrMFTkZkeO82/dVH2vtfd5+uLU9lnLUlQUsWaTuJ5ZswNJ5Z0vyprMFcw97FSMsWWIpA5ZAZeigfdtYwsEfwZIllmS8xpUsYsk78ZlQRLFzQFQWEJVHRP2vDiwzHuoe9E\
hBCZ3D4yrnuMqhVUffAQTcqeJaN+iAGk7XcGMaS0jjmIARz7VOXWVBJSjHKYNy/Nh6XZDh9gZLE0qVISEQyA36N6R6FMaWXMYF5S9N4ERaSZvBHp2xYfjGQH3rmEFxp7bYuNh+CoAslmX8xLFl60NGPXOXigapLo\
4FQDftBKlsrte84FpQsi2nQ1dM7Apa03KrVWO5RY87RWvZ2JFy1ZtEl9IkdQY7J3hmrh2Fjuh4LFWfq4ZsQxzdhOYmAyKENkuaUqHyR6wq4t7IaLZOTT09LoCJqG2jkZTCrcMQOir93ZKihM6gQDX8EqshsjLEtg\
zfW/3F3aomYGV+rdI9933dtTh4pbJB+hXy8vFfTz4EVNvu737oThHB6ePxTV94Wo4x1t+TUUa0CvlS/VfmfYKCO3nIViExoI2IwY4GGagwB7DnRpOyYNLYzFZ4Zzrxwkjp0FDqdjaYBizpzL8PKQrotNhXjW3Sqw\
V3c7kTW54zhcqO6IiQVXAFA2bztWaCR96AxCNUnDoFoCoIFQ3dKeQ6CxiAbTxM97fZqu4KWy8/FFIQGnVUftSWQqC9uaRYKhKTZHlu80rDehWMa1JSm4HdJIV22WVCm6p/qOYENRiCZWJd1ZN0pgY4NGuBdVXapK\
gUdjdJYU7umE2L7Qe4LTrjXOJwWDpj79EQCSDlBAdjAJWQJqN+lOEl06BgTGnpAw6V3iMqY0WpVotXrA/jx1mG5+wJ5q8ZqlemgdxSi62wSMhYnipt69TxDuzyv1fLb2OGaflk2o+XOCBA9YfH4O+qFfi0RO3WH0\
/gR1XdnAzlXjBDOaTnrs/ol09i84B24980eJOs1Q8brSO88Ws8hPADBlv5sLRNGskmWIZy1/LISTiQdHTKrbfsLpIKKjppoHxxOvMooExmLtMp2H9/Dyn4nfuVG6Wq8OPtbnjk5t5G52l+aFmevK07Ep1y3yG8LC\
aDzUIQoQRQeoONeEJDz8o0OHVdgSfqwcS6vhzWBNuYkUm28zhgmN+FxMLgCl9+I4vitSrHNGuZWTbesbTBYYEyKDsJ/2YXjqinoqHJFX26S1zJ0ijCFYTE0g+c/QC1AwNSJPg+Euzqx1IVMSP/4/6zkS1uwGoC9m\
33TpwIA58ALlAUlMsetGpwR1d329d/q/PuLhH/fBLhxMHo4l6f39PmOBgdcmzDKoHhUi85cuT85uAu3+2G31rm8b0iptIGTTWGxixAs8ykX18JANB4D5j56wKCFWIAhG0RUTDujtFDRhr0+wXk7MOiP4Zj3+989s\
K3hETgmCcEwo6xEVZJgKL6t8LRnfxtWWhs/WKBZ57PHsUzF56dSfjwCTzMwsOjhg+fwcNpfGj58FU83IaHKhf9VrFzOZDm2ZTxKxlZvrwU2zb4LVOEBqmAGB7AIPGkAJ1BQxDEm8TfzOm+5XO9A4ZyzErdppqDDI\
gcdjwPoZSZp23aGHWMqHzxeFMjdaJHcj7bj7nB1Afqln0mSL+HJFDfe0+7DFwuA9/L/YaRTsDYXIFBKOYMseKXQRAprN3SrNZqfBnOGmtVkH7peztBfHc/VSO3ooqQz7W7DQUP9HQJMIa+F/oEm0oFMjCocXcJlA\
fQoPIwsYxD34mQdgY+qH1PY98reacWAq3Jre97fv6+xx2fHHcDAfZ952SA04eLfXdD3+eVvvEu9F1A6/sudAGqmKpANwHF6oMQH+JdYVPyqG0lCz/sclrEYu9eHnruNtGbJKneO1qKHrQiC1lrbMXy+HvMYscTq8\
xypYtO/UKx7m1V/YlKj9w4y7qKTl1S/VcuV0ME1csptVppoFLmqVhNGSDMBC7LvcM8bs3lOhiW5rtrhmqHCvQ7HZlLGf2AqMdjxhdDDWAcATqphkde6k+DymNs0j30lrhM9rZShfYrWzxHbE/ItxB+uP0oKu5qMB\
cLIPSh0C3KPR5GtZTteHcn7KKdgIMI2eAz+/mE6koGSoKhFBVQTOF8DAB3MlpRI7gquRxjxkx50nOioPpSGXwOr1wv8ck/kuObd6kt5IBk49Dv0rtgHabjyMasbv1WmlXVZRY3NTAaHBgyFyzcDr1IozR3lEdLVE\
CHspAr2qFTQDJUW70oouXdbSlHyXUbMT0kFFocvrO7+K41VZXEtxk/LH5woH1xZwgHxFZQcQo5XurnpgTFuAR8BIdT9h+SgeQpQHgKY5uR2kAaNxQMfZ8hs4BgknHuPMoHWffYvz1DcngF6VnUF4qZEPp0VSEMeD\
KEAedx4lFJPjj3m+sePPX7n1p88PzowcdTMz0CXS9qXQX4WdFIc00WDkdnX2FgZgbOIVPDte0uuZ9eD8L1+eHue8tD6BszAcb0VyXk15K4mlRqVpZaoSMcYb3qOP52q+aOZIE6C61zZvi0YpzAhB5H2QFv9vOop2\
YCqeunLTkV1LApGJX+Wuo0sRe9Jnjafxx6qTNUcTMoQ1lUhvQ2RN3N5o6aLUK3xVmi9jNzI1UT6Nw6iz02xqXIEoS63Fdr1+K85LSZAQEMUFFez5hOKf6Ua3DC5wZy6BUudHKuz06i7AiasIMrRwYhXbg+OMKSXG\
ZXJXN5Jan/R4HmK1IdzuBRn+Dyg9GBM8hcJeXq6zBdMXM57bB6whCLPec2u5476weUWCA/p1Ry5WpwjSmxMtYcnsI2Feg4HULH6/aztWpXwicGF+BEW4CENUEL1peMEEJJwk/YQrx1FHqLdwt8gAbIzLjqGUrW2P\
WmfkZfYW4jvdto1pVkOG4JPkgU/CdnyvHBOHAfHvUI+yiae5HCmrISdczZkoIu9WczRXOAIhuyVQb+lYJ3zUE0Z8y10F8YFDAnKPm+k8KrcgQZgKziIN6rHkDfJofdzs5oXDWMtp9Kq4ArVc0FqrSZZVxrsYWAkP\
2mtf1nlp85fDYQQMZdXG1ZBTny5N1C4Vi0pEimExnhMoRZUhQuPVMqCgNueOK4UqNaqmXxdBLMTKix7J8Ww1NKuM6X6OdXmLQpK7B0CLlwRJqEx8JVqnebJRwBeLeZYRaBkhbw1pkeXRnRlRFd2IliL6swdr2jQx\
5t8d/uzDQMd4EHmNs3cwXQ9IF3XiW3+tR7bLjJvecZ0znXsPeBoSqhT8Cjlhi4ZxIcoifhLOlffl6E7q1iMGqWVRjg8VbMpCl4Y3REhUXA0SJQqX0BjDUfOCroCvLDEj5cBt+MDRjeaKt4+SW833EAN5P9TVX50F\
Jsp2Q7s03bmcqvxc+La9rZ3PRftuGLaXAlsvWvFZDcwYQmvoCVAiJwAl5UgCWB6YksAe44x9gVUmhZsCmsGY7ahR6vrH9YynKN+9rxXh23jtHKrxewk5VNissEU8ybOAL1vzWg0WuEIL9gDsmPQ8J/+RKmOQbUzg\
Kwq71RBaOewbbi2PKNhguVPNbJaj2HZLkKxyzBSqiWM1IBjhRXo5jvYqXD1rQVlrJa/buUGY28EliUfAJcTo2/IWxIidI4wDQTL/uDzaQnC81CjzdNxrCF0+hkPoGQLn+wv58wP7wMeoINB2QwKdTHGZeVDl3BgM\
CTuMCjXfC8LTQQHRWwqQZ55LlaU38tvpmxdA1NCrxVpCE/jWe3BEBsQej6bFROGvhdf+KIFGvRC1kg54Uv0QHDOKyYwU74QtzGA4PeL9/ktFDzrFga28t8aMqSVkv4X1fg2rPYjiG28o2tCAnLSAOI0EqO6fzFtW\
Li/EMr2gTCsxA1zKW8oZI8VMLUyOWQGrlgNDONgpHBbVyXFMqIibpe1wyTqkMlklkeA6/5oGf9+tTsGAhLZwB0iXCyPm0vxAKq9uZSGACWa8zYNDrDld30QPfhQzjoSrLY5Qtt94ys0CvR6pHqmQtWvgN30vUdft\
JmaqeHxQ0KRFuKNKdZ41NfAoBo6Z5AjJr0YtRE5Dt5NTnc3bd0iIySIn4EiqZPwAQZmoQEoSAFoeU4hZ/46HCp7nOUQFpwKMiRRideDkP6BPZkPV4wyhqdyVQJCybARvgqTNP9AAUvkQjG+CklRe9kZJqtAnCQ7n\
wG8XZLs03Y5nKQFmfo4Ux7d1Hfz5UuR6qOXDC3BfEor72z2aYur/Bw3E44rml3zhNy3FSFKd3GuKbZXqFdRqLNgU2/FVGseUIfQnPaC807sbbi1FOmHlFyNxUU7NRF/NpqwGpKMlwG2pYply/7XAh3q+4JgBiow3\
I7TdVgDOgFIBmMzgXd11vs8BTw3vIXCrSjQmBOLIU+LJSa6LTJK/T3Wr9y5/uQOOoLTjS4WhxPsliLV5N9qCxbACGLlWXd13OPZ7tfkaXrTr/zznmGxOY6VjO/xJUK0z6z+qNEBJMbw65jBNX2GjqtzhkPsUUwd8\
sdzj/dLdAhvAEOReNItM90a/ma1Z7vi4DvSEi7bV+mULsBvqGR1uH1qEpdaEHIM3SlNwvrkoe+1H8onBn+UhmPkfcI2i5IxrTmTlhJixpwlQNXuRLGaLy7r58GhnVeZIYMxXP6V4HxjwAo5waXSVfgK10/fAUtBA\
tM/akJF5a68rVQ98pBTKQtIjfCO1/IlXEfmXqGa73zS/Sh1uN7FXjNRJabbR7Lkr+oq689hPwzq4cA8baq2QKK4Bap9VNM9AjCkQUQMl9XGyHYl1KCtjKf2XqY0gMMAgGYMFfBkux4BeyY7LU6bvqtC2mYfrlqfg\
/JsGvMWcOlUgb9g61T51Eu+gjz6F1IlSOxH0RBOggnPPIbyKo4h89czBmsCzz0R3FkCJVCq+yPpmZpMKDQijDzWc+pU0vWYGHdUT4NFhY5vflQU3cpz4OB8raAgSwL0wgb6BOG7JGO0QGwIBuaYKxTclFNcedr7H\
1qZFv9yqkwtUxOdI1HaO5DTYF3af80Db5iWGnwSUYuWwpR+Rl4olhcBI2+uhPNYlg+JCN4JwkfH2z+HryywGIJsQfAayxHrLmqZQNy2D/roxnDoiyJ/h0CQqUooySRjkkCswh6riAWZNkZXXWrpgKsgLy8RrBZRf\
NG6mdgOFukq3Nw77lyVMB3iGPg4QKPi0rQbKdq4VPe2gAl0K1gQrfTUK1P4xXkLXoiAPQAtfUlQLYxKooByQyp4UgtJU1DSjS/kNqaZnwSTTxlNgHd5sDfRG7JEelrCbl+FMaGwfgBHtYcOdXCGui3P/lKW+8r7m\
23+Qn8U1Ywi29ZPdVMGa1nzkkhiyd34kOvuNmMhndRTVe+ZBjaZzkkhsHrHT4HRCpMgMvhyMszhQzdFKy8Zjh7HJb1U5/qWX+ZTmDLJfYDLdqucKFtKGau2rIKF3GPHBTL8jjEjNosPyAuODo+CiOfxuQTqcpxSD\
6xFWQ271Id9VUvy/yqNAtGjjzLa75UExfyE2JxUZW98FtFVgRDk4jKtqKKyUlKnq1BxEap20kqGb3vw1oR0NGk66n9p22lCGmmgXTWoIEt0rZpndc1tNosxWDVG9OYHJ660M9kphqznyiZhnDrKginypFAHwIB7K\
HwWIA0rx5zgnkutvMY68JtFr3Ztm7JOpME/+O4mte6pOtyvoZBUkFP4i4POqsdE66lHdliAQYJQzqFyigPGMSRVGk0pzQsFyqk0j0gT/O00g40BR2tY0Ao6QCCbrjoxwPdAHBYqF2qcc4nIKnr59VshmO9Hi4Qws\
l8hfphRoAzrAA7p4I/x3Z/LJrPSpQJX2Nu5x7ckxNmyRm4LWA5Nr6EWDC60cPZDHw5wUBLm2YnpGZaaVK10fBwOQZJvaaxhirJ/MuJ9jDzU/YagwYdaWZZadW4836PEfYT+RhVltCdKcfPKLlLRZzyfdSotRYLC8\
Vc1Q0++aedjJgOdt5hIsDfKiaNxIpI0WODRqSgYSnuLBOQbU7LgXxfsjY/Yu6hlpQxU8+lDZllyFZSM9Un8rDjUuuc79dZPNqBk/kljacpZbD4wXsT/e/Vr2qqoCaF7UyPjL/w/mFTE90LpUkop8Wm/lNpFgi/JJ\
xjRQOqpV7sC005XeOcqMqGjW44aNUYS8PUEQ4QsskRHNJkpRU9+f1NFYsNvl5MbLS7x1Ud8Me05dXfcUB2stepj7Naa3fhl1pwL/VZ0D5jmnEqpT9iTDowiT4jn6IJ4DGva4QY64MOQUkrcX6wanIaIrBUAZi2QN\
GQFYEeAaWmkkY1pcfXFkKVREUrsF/EYy8MKeYgSTGmWFOMRKpiFPzsLmuOuMUF8p2ubgtcylvQNqUz1RYUYJh4C2avBp1g5Sv3mb9PFdQXcvC/Rlv5XuDPl3sdekxMDtT4irGGsS14jnohvyOzOxrLUjoMBtXAtI\
Hj09Yn9t59yL7q5M0/EEmDN2UrfpP/W7mFY4qU22cqth6LWQY6YbVD9PxY9mj878hXqwfmgVGGQYKAkt59eK+jjWJUIoK52FvL3t49PhdCOTql7JxFUTmVHRPtl7sanVF/R0P3GAaRx139fNmfZ2kytf6ptZM5T1\
zS95n2O7jVq6cx9pTRqE5XOnmGoxwQN3DmE08dEREQizBI9/n8FvFy8+V9DZywkUxCHjY5+tVH/YcbB6hSjswbnmm0EvCs8IxOy4D/f5UqAI0btr9LPEkZkdMTt3qqVwvgKP/PTbRb+vGKgktgWz2BeozklaNgUX\
2IZzATah31fy5DUHLfOFwQRM1hs0IBgGTFZnCg+NOjZjxeIu7AjoNoxoQtGiYrLYUHlcs0UNaPmOoBhA2E+ZKpA97Dy+U8DFQLCdxHPk260Gro1Y4N6kRDseNANPUkcJQRFMqlyIeMT6/H6WctcYfKzjFlBU7x7B\
f9DZLuz+PcON1VQmxANyQuTOOetdcYRv8z80ld51MyB2SsVHtgRB5EwPqxHDQO7LUGD5BotLV61aoMnWDeLwOzhUul0hjDzvej+EsTkpo3Ug4bZLE4O8CEHVj/6TVRncztVkrsnh3ZRPNsbdQ9w3aDHedymnP+xZ\
kvrL1dgTPIdka3nEQJvgaNqJ/hFuKp9CunBFnbT7U2eK44FdCpaGwdy2o+o2yOl1obXFFymJC24TZlAN4AEL0Ydng90hiC7oKH/yEshMrT8hvnzm9HcwfEU6DLD4rbwOP3NNsh/qCZdopco03GZH5b29zX186Lma\
A21arb4qpkBRsl2PuBVW/qiztkf9c2JaSMFc39xjgdENrZO4rdfhn+Ls5nB5tZFMBnfHFH4C1L9AGA5eogfkrdLcwaM/GGwSZrhd/Xr2JfpeT7EJ8VUTtKTElEAyh8CvlhissuldKsr+pnS+/QfYvHK1il/VR7LO\
MMpKC4G4prYemdugB+EKVTfcSYICksF64M5IKL0uGW+ulJRdJZW084Usap8VkBqGF8dsEU1Y9siPq5ba2FnNCscDku+w1lUJViR/eVNdkNsMId1XByO/VzPxHlhSTmNHLA3IMuldpAA2rkYctxsfHb0R2WBD7VIP\
NRSzMI50fguDrpYBZGTftXofykkHeCpjbj7v4cF916hPxE3wYNdgMLTmBPEyw5S+gYSDgaR5h+TGglqt3BXoKAPXq08OrrMO+WSE79c9NdLToftbUiPu6MCv/1J0vyIR1Cekr7Cpw1ejqYkT6Dw78RBT6rTphxkB\
ssdzSdlzwbCHGJfbXseaFdFTLSBNNcv0paPOyg7fk8wOW4qep6uFLAhekaxE5CBKMiITLw9bq3e/I1xvE0+NULj0aG+e8ymuspMQ/hCNAfzaNh4lwadsOk5iYc/6Lfral/uJgxeScieuXIm4BeYgj2HBwst/aIOj\
9i3nMzPJeUCSEgtNyH2G3MuLafcY7xO0XKhFJ9BSRlgk8E43F7gKFEgBbUSOsAtk0YR0NpA+GltXupqoZRROYyhy/I5sKvdzq+UkdwFK0bLOnwEOAwlVCTdEFu6b+P2ak2pZkGZ8909LjDoS1O6J5e9c1WfsLZiH\
jS6HjfesYvUF5DE621i/X0VWR9FbNYxUpfxQxfhAog9xLUGVidglI1QPZciGUE6oxNpH4WmkhDE4rSRsr7NMA568GQysUnBo2ooRKVhkZge+vrhgOJLBFjn5Lt7KaYb+Up+BEhnt6kfiWYmZuNYLQB2T4+eD+SGb\
60/UjaOJLUtRINcpCKXReBZl11ntpJQKw6Hap+UyIpF4gk8K3ZJkRCV4MpiKQEkZRjIiHS2qW+2SVf9URSbUokUKkqGdYFIqkWiKTqiaTanEhYwUAk03VEMiGRRFCnbCL1055IqgUimfZEMl0gEjYSiGQyJpK+7i\
wSSbZIJBmIRAmWRDLz8+vXuBsMdn2+kRxQki8MZn6+wSSDdfVHS264SCE1PmXYDKhasLxwLsGCwRj4P06VoS3zBME0nIKyWPPpzVRcr2+K+r4SdculS2d2c5hdPztcJGsatcHMikBCtv7ecmhKG/IWWd7keVdWGu\
wj487wM2ncWCgwv55V6znMtkX3TLqme8LLMkq1DN4sBml2q61ImATaoQ35cGunDs4IMVs1WQgjVKmLHiPS5n6rkGCPz1xgb7EtIwIE6JnhBrGxklImcaAsZPJxmsoerhA6M7aFKiZ+W88oUz9nrFpugYWNsyX1kS\
Gnr7SOqk1JJqluWvU7aMHHsWTYty3X9iE7ZjT8YyiQjeoYrHmywGmQdWtmwscV44DL6ULt1WWV496WOhjaRsojwPgAGJyE+Er722q1LdiPgS1xzfM5Pim4ts32t/PVdqmfskvxS1SeDScfD3eJn68SCfhd+NlNqw\
QJeypqIQURVfrLocv0Coq4M9LjmDxEQ2m2ZrWNc81GrsJ3rM5FzpV5VHMtz8et6Vk7KHKvavgpasN95qb9nMzwD+p24Nmlqsbub3MJRs7GWX3rwB+7Sz1eoKwicH+brnI5z/QuFyxyndQZIh/7dLUt6fliALeXT+\
LMMf2CYGDNB2auby27qfJ06OZMg3JKt2NR3xfd4Q1wgFY4Ry8DgeirS6uXaDOTCacmKJqWCw33RbMh4tjDjo8BUsfo1T5hoIENEbx6N9kfboySTlmfzOCoR/PZDoagG20p8HwP3u3uDaYenUQdMQkIhb+ETD5+Ne\
NXO/DVUCMfVfUvGHx9Gf7sgcCfMV1kdUQ66Xmgz0ZmdwnIAREtulppHhYdWgsp0WKqGUZMrTUJbVXpEx0yGWoEoaHxZ0gWQDke4RnxgCYTAb36dWtKFe9IUpSLNdV3kJfjNgYBlMZjAvdkKUvSLDPYswdRmqA4Hw\
T2UTQFf8SXPP+XMtLW3A7Qc65g3ht6A7QWVm34aAbwaUDQX6htZvq7IxD8nQekeoIU782QLJXwGWudHeCzhM8O8AkmAF8Z4cOWQSChCJ8FfJY+VCDq/Vip0DFY4tOKgDBND4An0xP0I1iZO9JZOPEOCxkp513Jf9\
PYirg2uKxIQTy+mJcl2Gz11yWMrYfGUBpuQ8gocT2TAKKUFRoGyNcf0uzD1U8Wdittt2HmrN9JoiJcjS2e6FgVNu8d1/Gs281Imm0lKxYUo4JZwLkboIm8MUvUqQwuRdjLBXXDE+vx5iJvoPFciA1KNQfksGrlzL\
V54b4f/OMf/be/8Mnf+8533dNeuNfR7CyPP/NrP/Wjn/yTb33hGyX49YX1L8O2rbbkHfhT39fuOHWwnfkc+uYMwswdIVmSzxbr3FgT6ynxJ9F6PHcTjUf7mrFAHaZ37EMY1OWP+ovuhXoG4RDr2YxD6y2sFLkKXj\
jtqILSHly8ruvtVpj6dMPvSlx0LqHjmSZGAYPL1GBWKn7r0xYou1VQuyy+X7r3X/vJgS6p79IXsM9nSLyxjMvNzTZvsT2zhW7UJQiYA1Xp2Mz6sZn2Y5NyI+YGn+notMi6TKvEe30F1RrMFPqAdglHiNmH2LOSXS\
nRlWnsynTUlelCV9CRFZiapCMr2hHpATs51QrBKm/GoO/GiqEyiAyB1dMHPBsBOX/QpwFgxWLv3etu9hnY2a1oEyx9i58RjPobMrjL+qL+TOFN/QzWnKUb4cOI1fsAesavl+FR4OrPQXwZOPI5I4W+wfQmFgy0xy\
Jyl/xZ1rDH4kQjQRzWDko4lrXH4SVzsLvk4OP3wBSzzS+Dp9d+Xp8sBdiYCpjzYbuvdROIePq8/ErCmwv8VN/w31/Axpli4h410Zfl6gNqWG6XdPVN6x/uPUixKYBarsZKJvmXeejjNXHozxd27e7mPu1hnaekhT\
s4InIk7gp7kPaq27tESastxMtAfhuhtlYcD7aEaYwHNzRblf5hT8QELx9vdjKMExvG7qivYJXTyqcghZRrlk9J03jRTMPZwADeXMGDyyDcGUhxh335PqXcPWtvNbEFEzqrr8SfPWQRQs1qkpIBLwcW0fm3rIxV7c\
YfP+ISUJx6xrDzXjXPiXUyC/2e+K0+1z2Ifiu+PpYSCzmwMFN/99rPRljIK3Z/wu5jJ1XMtYexz51/kSxygUH64mC74gv0f8XXMMpuf7sscmCQrMdvH1gk3dL9FNvo65jkKRhcZ7RjuiZXz4AcBZe9VazYzsK73X\
rNNuCr61cpBs/ptbNNEwLJV5oriFP99r32/dJjWTQ+4JfqfwN+QIEKMiPSqmNqdLu544A94vdK4Jdq2G1DTmYetyS2L/COcxAjxknY33xBbr6ntCvceLx6Tace5r9QP118yPYn2Ke/APTNjQKcb1zmZu10E3+N+n\
0xDVUR/KwwRfkrPrfcbF9uBDN06FA1BcNnMQWKeDZ15pewCM002soazOlC2XBfqeBrWTFqEYjVMNqZlLWsfYYHKWZZWM2xJ9WzdYeeWMySwPWt3yraoXJ3jM9uXGDjvhDMGyQIUIQIJgBoBW0eaLcrZ+v2dH+7/l\
4l50vpKeAh+gzxwxlnW0XHpo9nWcTTn6i7teDBmV+EMUBGCPwYNutnQuTbARBB+G+7/24DCAQgvfq87dOfYkLfY8ynSmCiWwOgQx8lRJDqMJOD16qzu/i0aUDz+U2r7ZzMZqIfzNWbcSIsSJMuIbSMXHMUsvvxhS\
QKUnJY4bFJrmOFx7kdebQqRbbjstkCVQhyKiJK0QRes4RJt0XN4eQbFfQAdwf2wmpK6hqFr6a3NNm1LuCMtusvQGD7gItlak06DQmZr1G1vF4Q/PJeuJgqcJwFiZ/K6kc3A1yWmVA919nt07gR4Q622uBdRFDOrG\
jqMAp1Fbyh9tylYQjXOAWmPDlPuFVomVKzmeL9FJ8xKEgFNR0r92Rx5fZbuHbrdnhzET67aK/jKku/wPE/9mxHcOD4rYxHCcgd+qOqvZNpeLQy+H/NVPHz6XDWJMPauUTuQOWTjjSg0kI10gIY4PkIOgJA1MTGTb\
MipD2lW/9kFZY7yNsXwCcEbmTLa82FINM1gdeJhAPpG41NGcO/pri4s0sbIZVmK32PYHTGDpt00ec8v41IWNODB8BXJik+WMYid6Ev/UXQQCvImdkdeF8RVklD2ODnTr/CZIkXaKbEG9At9L7GlqN89hHGrPa68Z\
bVv6BTVKCpIJJ1u5BBUh16dqhDD/UIsHosR3Y3fHAypiaZkbZQ539KATSVjpmfa83YWv4ZrbxutkKo37rmQ4KNOYrPZYgqvw222NVGLjy9uT3sJOVhyPwU/yMTa6/xcPBMGDYqsQm5FMavDQK/AauaBsf33NeMvc\
xNYfFKBLXy3Dy90eJcowHhcnoS5dz0pxll1h9tTnsrQ91bHnYwahS8ALap00DcuIdJu6CZgbRNKlv1S5Q3w/0ub8L978zNFtD3GTNWGWkYSLmNrpmhU6iOef+7bktcLr2WtzP88b4UWpAH85DgEPvFBm9S3awNgb\
D4uBL8ruAIeBlJJgXLS6GpLNffPgGagY8xeWTdR+y7zW5f0koD4kD63ycNl4wnDO9P415qD6qKgU+XPEBt6lXmVSIUaZc+LrUv2imT5Kp3LeYoETD+xw3PiWAE0WkTXbdeTtYQlA3Q6tHiuyG4XJV8rWbpoLvtMh\
bmvIFXNgvgxQx/6oViGYqlla/0Fc4djL6uFj618imXysOCB/Q2+LqeNvD+x7MnTFPS5g//f7rM3U6XOZU9FXWkwwL4i+3etK5d3fpdaNxtaLw4X+OFNp6PGs9HjRc6CdA4FnGVT26ap+fvdcqGl952rzdvuBBzTd\
jRBzH8NXEIDFbsBWw/hZ8GgzfEDlbMxgZqhzy0SO7nJfZFWge1dqZSfaGUVJ2shSrfuaTnVEXPqUwEvlnq1yjyrOUwBMJlOs5mj1kuZuBGpi7ns/yuO2yK8ShTFtwh7sYvJupwt+skgzbHYbvC3oMTEOCnFL3aaQ\
hTrKdpJ/JiinkwpcMAjJlvyGBP659XWZDY78ph3eQoFERkMGkg/BaOdQpvlzqnIw4wIQfwBTiANl+weWwc5YttFtqmCWM/7ce+w+FONjvRYxTyKVcRAN1O0RQceVlQjTTdQ4bHb3UYH5GbTEcHx/jVMIDn0ElQnd\
58hflfmq3wr/5aXXiSLsfN3e0UY7BFxKCn0A0c48duzROv7gsdk5tzuAF/ExR9z49LapVH5I9S3apHySdJXO2W0B2r/OlVQSEoy4F+L6We9ZDZi4ULHTkpGLyaTx+Rp+/l08fk6Q18+oA8vZlPH6QNxm99t7kCQC\
LQSobRuJzvjxsoblrqqIEqV1A9XPYV/b22RH+vKkRHot89ecoKjHs6Vb7dbW5lD3sWKZe4M9T04qomWomuaqSSZnu4/Wxua9pFz9hoXoHjCTIH27C7T/VsCkLGcNbPK6m9YuBNQaHtZdMarrJ0gn4KI929Kki+DP\
2BShUI0YSl6HVYRuT6hPCUz+ZEiliNbuNg2GMGc4iV390aRMjjKLg79rrjJgzZbfLR3d7VT0zov9+PzfuHEbsl1Pig1IjhQx237cXi1486hsdovhU9RM9q7sCWzNBMHWD9pjHw9RpU//r7MhotqFVTHjpqNAqMrZ\
/O+NSxK0vU2NFM5Q1UA4hlOpoybFjlTIgJtUw4HjLgoU9Z9uiEaWVL+gneCUG1F+y1j9lIU2ISsY9YTBiv6kRyLU7HbD8lbOKCU81Mh942VieopYnpUSv6/IWn2q0ieDTbGD+Hgq9MuGbFUmhb1uATzHFPUU3VPL\
+iCYZLr4cT8xBc/ICvseOiEmZBLzesEfkBeanp3MV7t9AzNdveR/Ee+vvfxi5r5QPYleSOZ/YpTiTtvxUasmRiioG5THdcZ1cQB1uukO5QNQYWQHMnLdfFh22P7u5hBOeqf9w1jtbN8QB0CTYvXj93BtHTfhOfqH\
nyn5qqH39mwKqw3Bgd/j/XXUrORRj7zKpuMMkvp78TTEaLba0HcpuGTYjxZLPe9ZPNcrIVsN+OJttzmGwqfOLu3OJ0I2Ptnl+cbifDdHsYFHvckmIfHk23B+xed9TE6YEEVMcNZ9xxuzDlTojt6CHLD6UEPrTrZ9\
1TVlY41vuE3WsPh2ofkWoDz3PgeTeEWo5jNt5CAK8L8y6mTG0dk66JyBMzpqpTrQnnA0IyrxzRk3IU4t5XAOSE1PiiGQN7zrDjrcPsdcRsq16ROnUlRiXI15Hdt3p9xNQPZMQbXBvrn8xDjQ8BT1diij1vqfI/Z8\
PBECwrdq27FEOA/j5queFwHf7coEx5N0bDhVkPuDCyeJO+UbQTVZLv+Kjwkcmpxu1TqWDmFsiR0AZ6fJj0uM/Kh6BG9EioUQPLGhzlKUXyqL+1aI2f7HV1TH1l9oF0aij5QsB73R65VN49Ll7i2HpGL6+U0fHwg0\
an6tgng5l4m1xKcFhY4PXEDmPaDPRvR/RvSf9C7+vyxMGyf4n1R+zibKjHs2GF7qN1s53yXJwMu7Dw0BS1MA0e1WngF2bBI2EWnKTwjg9OjubAQW6egFQPy8DeSvq/PZI/N1F+wo0I/eFh6X+QAkFYsLiQYOBvhs\
pKcrmVQoVm7F3QmbBwYozCd3t0JeNvj6WPPENPrSdin6m/Tht/NtDcM4F7n7Xcbzxj2wt0ExVgnbPtlwr9zCYVNxhfMOSVz+NaXyEUp3ykHlaiObROyAwvwKUZw8UUQNiYpKxlOtl/+8fQ14yft26N+2MaQfFL7/\
dfdk/zZf5L9/l7mi/FHnofeNh/Ge0+XyN675edmrlg3J9uJOodoOlZiSg7nIAq8R2WBuWRfpGAiY9sSw9abO1BbSgYPhtak/oz6Sc7gkR0uLlwQVOdMsuQ8xfyAKuU3OKn47OARTND352GfMDr+GT6OM6vfilG+P\
ZW+uu/TM6vQlDbgQoONDvDur+K6zHT7Ope/x0mSr64e1V+wbvsS7u0uQiVyv9Lfqq+5pm/OCxsX7rXnbZh5JeGvUsOtOFAQ9TPMOuIk9flMSkCWatfC9T+qvFLMq5LwIqOFFgTJtCDNgoBxAdFgd73nj8oyDxhm6\
0xDU0GnX6resGAu0BMIZSWtqABymqA0gRKnXkbAnPBMr2VwbhmtuobE/4VGrTyOJR6h68or+LtDEzG0U3c0SvUgeX0oQsYAnnkcrSEEjpLX5XV6wzFB6lXo1lw41hwsY2T/EG7Jm7vKm1ZmEAv8tuYx4qwKNOUqq\
QaekhtA7VsA0ESf4Rejr8y+siYvhZpa9o49GNZmgVVYYDQ42W/C1sby35V9sohDMEs1ljSEyyXIFMXyGoG5wHYINOQJ4YnnbF1VF6Pc1GOFsB4QKHkCWEwPrumhOh3yLdLjFC64/rV+oesLnm2nXW/+sO/+sMfPt\
hcgo4E8bBUL5clX/qt2lhboTkTz2KVCFuA+q5fZey1GT22BJBLNJragc5KmEbSIaN+WBIiHbLj0NHNbMj0V/mK8FfoDvuA3ev6W43fgg1to+s1xFfsGWH7aJvfScPhzJf8bIbPyKstqUBZOCmBmrmm1nsWIH2qaA\
qd3DJLSZrW1/3UiMmnppgKc0wFLLS5clloOj5fmAqvGY7fq6qbKy5fN40hNxUsFGCk3ulUKITTEt3Po8aCFhiW8N5yGnBWNL1tkhOww/7CT1iybPaHEzHSbv3dGWekh5wxxB7Pea6S/CMPnMMq52B3CvI7MDqwuq\
9ePXVj/S3SEOFqHWVtTrBWGNfJwEX62OJfeqrHHcmLXlPeBXaSA4dW47GnEYduPQ7NgEMTMFJouFlE5GeqPhvYiXeNDQ053PLrlgjj2wLTD91ktxcYJlkksUpo6teKyCDbos8qyLne5pyc5Kat4dxsNZHU/lVsAD\
gAp5u/eHbAu1XIqwmnIUw4AJFTjOCA9E4Klb4VKAO3DqDQk6GHZAqpTmFoC3W49YU0/T8y74pKoawAYrLiSUsKEC+HqXJagJBXphp/Wa0jq/tNJCtdpb7dgWOwMqmo75FUhB4R2UctT5UjavIRb1bVtepYPxFhbn\
2jd1brD0xz4sSZy5ojXFzOhrnWuH62o1UXRy0uqoXyHkwJfM2y9ek8LqE92PYMK6ACFRYPVYEcGiVuEvSIq0ck3/qHUq4ssWET52naL+ew9m1cLG1YxMvYzdKXoSc2oSHvhKUp/4FwYuq4DXqVwHouqmevQuM5Y6\
mYIPBGN2PKBs8TMDJx5YUSEwRFiqDKWkxPjnI3oPikDcAWBLYJkvNJMtS8RzGpllIqXE97zsPyPZqfZAOR1MiVTWAnRVDdczTcoxm9w7QJo2gCmk8OaGZ/QYGqvmoghKC+TbxLjxCSMHNaw94jNxS0muKmVSFKwX\
GFIWJIFcEyTNw4hcXPH6UYELrOAzAg5YkODFcvjeRLEDi4rGUdGtCtRfqDLZnhQpoJt9zYUWyIpR75+o2Sz65BzrJjOWu9JDgf83ON66Db3YaO9Uqr6DhqRG85xfIwleaAj1EPNQ5dwTh01s99jk1J+CMRPrJAsj\
7NoBCOhiXY2eR6ZjUnObUS7NE5EKnADSt+j7Rul1Q68m0rsDpxPtdwL6ilerj7k9FQaeZqKSKXIqh1j4vqARVoHibps4GKnqGhSFBG5QfjgDPJvz9pHXpUP+g4GcoQrNV1P/wZ0UwKWb/q+1wYqxlcYpGgArnk2P\
n65aBR1t9lglL5TYjwmsWl+ksowMbbS8NCTvDOETyCOQ9g1gHMCwim/1L1tXyOzItqaN9k1bdJSxQ0xbdjiaImXn2mohv5GRc17xcSWn3/ndLD+1vXa9a4/wB3lG9rckLQ6+IHG4Z06fVmlOI6GUSSV5NBIU+DNm\
qgjaImGwxXbdGr5K+AJ0Sz1GswtzxjdFWJRinatoGO1BeCgEE1d0Sg8k23V42mVM6d0Fswk0rdUB75RqqWN8rgyWANXd+pCQRe3qihqOjtByfAzu+EKbNfYFqz6sv6M3CHCdb353VsesTwOwL/CtZ/WJVWVYQu5U\
f9jVkYJG+lPHpE5HAf9XnuCjifKxclLkYnuNnLV4AroFUb/xmnyWFgHUQ92NnpzrKe2FkWOygYAD5g6sC0SLsfekYmQMbOExX1G3Zxx1cdb3Unm564hstWG5aDDzE4MPb1P9FX9qKtv2D12Y/hmRLUS3jGDeVufR\
1wEZIwSBATljKTZnmRVDpvu2/8mTO6s/cJ5M+v/xgs5KGfxyPKf2TXfP7kz8lzN1LT8HxxBxvGvLOWrViXZkmlBonuz1E0rf9Sy+3SiQ3j0l/icREeXwrZVZ2sPgIA8vD4MmJ+z1p3HI/j15dD3sIJje6b8TjW/R\
6Mt7rufRyPs/D4vZjWrnuYnz6JJfV4HkPQfPRfo+9qeeVSgDGKgWiCM9XMLOLrpNYu/acV0Tsaw+tPZmqmRMFcbZVVYHeVT8n00lm2WNU/R1VA/cwtvngdY1LghV188WePhcECoXc/gvKlLuKgAHnykwocxkKG7j\
6nXz3FZxhUfLW+P3+BKnOpEieMfvqZiCYnaFKrEedq/UMmkFegJ4RLySq2zbqDbfaxoM5zBj+pRTm+wNJ3mEWzVarVw27VT/cqTNG4Q8AQHo4MOUWXeoac4je3Bhw9MrEskQ/X36jgzGIsqYT8J+RPQtJucHe51L\
9RJtWZrWTlp1Oycm66BlaeRFLnVtI6rn4yrPoPQ6viNkLk648aMnYawxf5OtWSx8yYr5PZYrtZWYlbIwbbsufrzzkoiYHpvCAcWQzkKoe5wNcp45Gvl2O+fiwVqdCxljfcXuHzkeOBrz/get1Jlgu+karlDSaEKn\
d2bGo9jqYj93Ovg2ketcRw3Ek5anl8amDvYNUv/tynYNxGQCa51L9QYifQcv1HX8nvA8bGDP85PcZfRIafb8rwiTWCIEQQGH4BaiKSNjL859AT4But9wyf7x418d0xjoXU+gxrjTgZPlS8IeT9ev7/GoXDyFtOmJ\
7lPygkM8vXs/izbiOLfwbPRpkStKY3+gVMjkNHJu+MdWTxeZzif/qz4Kpk2T2zfgiKDEMNkSVjZLqyZ8k2sOQ/wuO0Z8kmsOTP4XEWWXKlRpnv/wV0YWCydB/5JCRB2t3073FXf0x/7CAe6FQCExAwguOqzHWvuH\
KNq1+eICaEY+Bucu7dIVRC/c9C+LAicO1DcG6GNlJ/LNfjVUPSZxo5dTc0V/AJaglQ8+6xTwNVQMx3uPrPwOT+DMi3ePKdeAIehvRqs3IRud/0NJGLIqeAgELZrxP2y0MW+ULXH9QfVzPQP9anBjWS0aL7jQ39Lt\
Bvw1Op4DTSAZCyuvs9maF7MoBDhz6BpsuIe83j+RN4lOtMAvXomimPn8JjinrcrXP157XRK7F2cS0VoIrFbj7780DYpsv+GTde9nlEJX5P+vgA1n1KYQ8rUOH5QSCVwu2/xveR+g5z5X9dnv8anrvw/B5S5VFMbj\
yPIsGxYGg5Li/CesYXD5jNKBPUpRj6S0wM+jsAQ1oVCVC1sk2I7/lkTH0/mKqYT+q79e1TH+WOEfV9+mwEBIwY4881Pg/CjC6pgS3klHvovIRnlDrl+dP9gD/kOL4c2QUhk+SGNvuvnwy1PKO1/BKeUwik9TrWcl\
1fyw1DLf8aXzsVoVDLzIZZkpN8FgUXzpLnUGRxVoTOfqcKi4oGVLYokeSCqlm+Xnh4lcIDuTeFh2IkPMxSygRc0L84mcDng/RWNKRUSkJvxYcDEyYRsaNYn9z6JxxqTvz6o2Y8/kFPDwTvqCmPXgtZyeuFsT5Zzs\
xiCx8zBI8PWWVAOSsLMDzIilAFOUJgGie5l2gG2csMslevDJ/W4/YPvs+2Ib5MGWWo13t1mMfKxryD+5MXDKIU9/0upKPPNhrCKElxWyulXDlIUbouW8pIYymKJlIDOyjeOVXcsHvUS1FPORhnw9p9FgIAsfvkSI\
p6MWrHDlJUtMq+4qh8o5aX3F7YUAYxwp4d7LX2sfBGqpY3T5hgnzPeqHcyYAdMuuMOVbg1dBCIJPkNk2ZGFqbmggczIOO78fMZ+SmHOMDGwgnMh4rRnu6JomN6BT9bbZbp4dAYus6Bl2EQ6ESu/ki+DNGvZog7xU\
iiIcgqs5Gl6kFhKuKyDZBrTMiHM0g8xVr9sxMlo6KdSPcu50h0BoDBrqLWcvE1fbEAXgs4RjO+cO1dO0VDzRxvMtZ6DBH/Lz/YbFElPeNkfSmTPsyFxeoZAxuOjW/FUClYlVdtK/eVbgsAXqf8iiFttTOu2vBx/V\
A03p9xFLsxsk867iHjYxJi/Ysp+l2ssffkd61jQb+1vr8k/XBzYGE/k5yuaHs7umEOEh3cwi9fP+esfTHzRgvzBWzML2cKj5QWes0IDwEgSlp042F67BSehLswHvQxTTXmRFsJUsUSaTH2FRI7WL8Fxy5uOCgY0d\
NI3eWw7lc8JlKwPQ5n3HNIldisfCgUcy5knq48mQqOBYy7AtQPDst0xCvEaMJeCcjihYhenU3XSOF9WxDWM5nI4ctnsr3u9UDrL2QjWn8uC0AOZ2E4NNhB5ojwJIyOk4D86vP3fS6/QsnzuUxGVfH0vCBy3zGp8s\
TRM+VeGw4apYxnSkpGs2BQWTsHaabKV9N2S/e315ogElFKYBJJAwpGFHhgKqQiBw5I5K7729j4Tdfgxmuxg6eX3c2UxCal6vhuV0812lO824V32PoH7vs9BulqRWy9KNh6vgi7SIJFTLu4T3Ci6PcPMJA9tZ8oh1\
nwUImGL+MZwj3NJKB4th7FlgiG9bwKCHbddzwh3hpJckWCrfNvkZt3JsneJFF7c0YBYhH1mioZXPuE8WbfA3Bt0lE4boj/Y4bDcdTovoH0TCyP+A06K+CZx+dCTfak/iaVPRqfl8qL+ZxnOAyiJ58xPN35NO7l+6\
dwnQYHZ4sB72zV1PDDFY5BaZIzLatfxzqyLAZnx/Mez7p+4F6lekiUlRuociPK7L7X/uTpf/5Pn33oJ/79gChfM/LzGFGZF0zVkkhxTaj1uODp9KbUanonuh4WHrWr0Cd2oN3xvnkZembYs3aX37HYL8N+KcWaxX\
6lb9Iv08+13/utX/qB4oq+S9V47Ksw71Z8FXp07C16BDjGPbKxRzPxA8Cej881O0eKvfkYc2Opm+rpBC5ro0jM5JPkpQjiCpf6IuyTjRfTZwqp46XkgPzvlw7ob3EPmWIVlu2ci+GIJG1xeXum1BV5Im7AJ345Od\
ji3InpvvmXk7Xo2+EN/rbiGHJt846Q0kDZBqNVp/5iXQyxCl0i2xdOru8QynTjSc6x5UBwVTpRho6MtrKxlNmwKp3mljWRsFMpoGxXFzbAHyyxLnCK4Eg5E21KZ2ZDfBWnuOxFBIZF5QlbfF5hrxkd/6DfijNbHs\
N3zSF1TvBePtT3Jz91CTIZOkWmdwe8U7zMQIdIpAUVqwC+2KHCz3oho01rmfdomKuEaaZhPV/38W6M2nZS2zP9YvhsQaek7VgF1y1t2zE/tuvQr/qCK1fqd3aWweLDwyo+pX+MGiYnQhAhz85sWokRI+n1jde/WB\
vkWLOhWEjN5o1gFr3Ab4uaTWeoIX/fpwKdBHe9t0UfhvTRmZ4+sFrTUEnisOuJwwTSmMrSBiKn/Aa+vTYmjWkQEoAReXjm2H8PZ0dWX4VlvRD2UoZlvZBNqpLSSzNA+mAhB745MiLqn03goK7y5zsBypd/8fUElB\
AHX37KfzkiC4BUxpBJbWIgTSnAgw09nEaJlzX2db0chcI2kqLtGSTS/wjImma4y95kxXT9ivl9skhq6Hnwp+/m8rk514wr5krle76pCSDQFjfWHfmmPf9K4ALfrHr+v4Hz235F28D5izfpku279IOxF8ja8P2bdG\
nj2rZS9SvBx+JK8LZ6BAc39ke59/P5iHufy/nwpfHDF3KmuDPdjiYMMYiZe70kEpI11NuYm5l03bVK2Rx8CmQggt2BCDQ1JuXZ+p8EhQBTJ2gLab8y4pxS6wQuSGAmSGipAI/zHEz9RqdwVbzkpoxKm0ac60VCMO\
ZdUA9DIOIzNhyeSz9fDQpM2l281v13YRBfyIHBczksPYY2eSYPGXLdPjtR2SqH08UUsPpSRw4md3QbZ40pW4lEadPg7f4kNgtmdG/f5Y20yeZDy9ZPQxB2hvVOvSOXkA7yEfREEEPeWDZHrnkuhwmPu94Fl4f6d8\
ywTQICOa1XHxA7lSVzcaeV4WW50q7DoGNCBIeYhl9OiGGri9u8bFA5Rrv7VGvH5C/wBJALndGUSJtcGvO7b9Z8SznYjaU+hQJZO+Ek2EQW8hPSf3ef8rzZEO4g5xRI4xQgmBFCFOQUwEEhdZZTDAs7Du6ywDEf0r\
vM6dEfUDFQGfn+WcaeY+Ww6/6gwd9/Rj+ftKV7UNrK3m8ajCVu2E1h9zRHf+AMaWAweTB1TGh5aUcMGBY1aWuCruLWxY3/+4GCfjFbx0if6E9fkevQZ891j48Z6Q8NXIeIT8+P+JSI1/D5L56f8eQD06H/HdlOUA\
ipCr6VEsgA56SqTfTAnHpgsagHgn57TZBDNNYEzWZK4PMFlb2oJj00VgLLkRJYDkrgmZES+ExQAidUAstAc9WbSP4TlhU2+eMR+QU2ttYpgd5sNgZGx8CC1mtv931jrwcKHMwiYqkN2KjsreAndb1d4al87sPTkk\
Fcwlp+GX5yib/cW6g2nbcI36AZ2BBswfoixFnoh5Y0reyIDJE09FLeOjIagXXhSF0KTmTVPzvRDgV6YIDQEddmGtl0zHPS8/KcyXqeUw48h4DB5XrS85wCPIe5ut8M4XqWreQSFzjOcCqg4KmAjaxmwI6f+Skmq8\
V2TGN7tp6HJGZpz9jVdO5TMJ3FydKzoLecNTbMmjPlZrNmEmcNJb/zz5oTxeaz5kRRkdpLUvvsi6L2M2Nq/+QXRe2Tt0PtFi9WBgomtdtNqV26QmrnzFBqt6T2Gam9PB+1q843R/aCbjcUvLmqfk6pVxRWSkGXL6\
h+1fnsAelGQbfs/vy3PvMbtL2dFzHtJKIG3Uefl4khWAdeJYbYh5SI6mlyhj4M5LVHefHb5Mau23OglYH/200R5t4CeZXBOPc3w5SfGTHlcyOm/PrIs/foyDL3cj4w5VdzkmlOMkU2c9WQmjKORP4mFFv2FPsF2Y\
3TzM+ppwPQWD5v5342Hho+beYcIVqUZ2GQSo7O/ejo152XWz8zcOtzPbeWDkf6lf5G+pXuRvqV3ir9+mUSbkEyzkm/U6Xf7ngm7hZ6mjzVHxS+v0+ARiJSyMMShhTceZD/T9tetYEKV99N/6/gmi8mCbufx+/lEw\
dKkEhu4uBbKWXCq6WZBpGjYNZnYDUWz+VjqMIAxK2pM7INMsvM9TTiJ5DzjiJfNXP+yDKQwgiy1ZsQAnmr/3KGcS6lRvqxyA/UHGNot4YRJ5hk30/JidvAKn0RFqVc3TnnCFsl77H/Rw907tkOp8am8UB7F1NwbH\
ufvyAsWnJCnTHOZgyJBc5wIWgRew6M87zNXyinJZAOLLoklwCs1MjhTP5/BNNOz8an9bfhBTok/ZYCPeAT74hx5pfL/CQYwrA9o1dPHEu3eAutK8eprTbVF61Vk1nJxBZoaMCcISQVCuzHGdyYfNriEy1neXgaWr\
x48oV5Vb+Eo4u+gBP13E/lQJR+0Dg4NnAJbnw6hIawTestb/n2S3ypt5yCzaX8mBsCZDcjPZvtUWyuv34wAXFr1PL8p/EEEgOggrb65kWXKUTLhkJL53IbXKXwi7ZAblo+pQ5kRo1N9H1iqHqtb9Hkajy87kHWPK\
ghb17sVXBZ2h2PVZx2JL3HQnqaR3Gd0/MsaGps+sUMu6IWVS16zCqa38CLJ6CkR+3kjt754LAeXgLbO7DBQbZc5zlV0Wtqw7/OxSpaCwc1+XWjek8Vibqx5Ou8X178dO/0SU2AD7yp//N6f9Fmg4fQmWfp+7Dgfn\
XWrnO/eg41bnS/egGPN7pfwagyeMRWmqPw3+NTdXIpRu5Xf6D1kio55eu/0h876Kuvjhd/go9ycgZ4cRRVdMtaRATsU2Pv13H9gzsR67+u93G6QesJ3lDd62yLsh/RN3aH4qd0VfpC/PQl+fTPByeljE5Ki14mi7\
65dInxJvjl3oxiafSAyRaL/dCoUy+iGJ8Mw3tbD98HtDSkBP3uGMhMndr7vtyKllzwC5ql53GDGWGd/Df69tBbl8NFfxpWsN5bNzjSywuAkHoT8HM7mjc8VFAslh4cjjfzrLGb+bs84ujvsm7uDHNmqcg5YRDMtX\
7dzjJcHzSzFNffD2bqhxwXZwy5vOSA4musqvAJNixFRMqPt+N2cq6kyy856peS38bbLwtBWb8PKfM2wM9oGGQA3mzsCj5I9TVULMESYELXws9l/YU+4RcGAt1L5A1KXh5KWnl1+fjz7+h/4UMhcfS0+uar+ggOWX\
ScuXzR95j/hl866dsLe98ZToddOj+ai6AnpXSdoV2nyVnkTDoK9cAdCkzjNDjPUFg4TNPaHcAwWX0ydp15TkTVW6P/Mdx+b4uH4JAZ2HBmwHEmV8eZSsSEi3BcK41uyE79cuiGDGdjMzp4YV/iG3frXvvsKD4R3G\
wUqmewaeu0HSX2K+zNQ4wId3WA2da/FoOK5ISud74grshqokuWyppW5IkA1ssC1lMRrOcB1mOGuMFSyXgYdFv3FwlFXhhUAJwvOyHTEx7KF/hd3QQ/lup/nyoLbCcp+b5pGNVcWWQrcpnuW9i26nIs4fSCteJZ8F\
Oc6qcKNdKKTpMf6LRyU//HEC1VL7ubbbqC6Or/JxKqxEHa+yC9h3xrYvRDowuLn9X/R/L2VeaR3TGOk9iZxhCJ3cjsQFRaorL3p3geWH3osWBzg5SF3gfdt9w3gTJQ0opWess5G08oYqvF8v6k9TPIZduxFCGJ9l\
Y/FX2/WVH/oK3YsSwQJlYz2VJ4xI2DlTXt7P5DInnKrtza+w7dqZIcXAKyIGxkjPP8guUVh8DAhLI1MbXz98P4fc5yynQfFwWB3a//fRHONpjeqZ5h+wRwhu0zGrZvWbXyFKxqWXV1pECWn6mvpebaL6OPs17TRv\
+RjCJl9iQNIrB6zSHNfyFqF1Jp3Xhn6MjQgbNpD7g0EAbo6wEs4D4fsBWhbSOo/QnCZDhXyBAQmujUboRzIp1oal8wWnfFgRExpkuEHEvpwE75haBy8stXMvT7fu/ct33j/Z/4tU++lvz9SrWgZxHag2c7QHEwvZ\
1O2avHcMWCJo3h51yIIeUnuvcGXyNc/0w/eRA/Z3JwF9eJ+IXgelJfHcXPSg5vosFC1GRcv0NfvYKfU9lpkSuSsr+I+1JIAtc/1E+ed6zw3NjpIQtbYb+vn5wNpZ4Kn6hhGlZ0XH9SPzkd2n40fPKIYydP4vpD+s\
nD4dGD4ZMToZYHcP3Ll/HJcbatHpwIv/qG5f3ruL6EWnjKIJWeWdbysiVsL+H6I/rJi5YVPx/V3tNmrxK5jlUr9R5PWf9rrjPcaYqnmzkbyEaZeEssl0sywFbdAFRoDAFam2VcZs02UiEDuI42CLn2lFx5erbxDE\
yfhfyeIqUCzZTnJ95AuqnfxoSbMxBp6gvdSGL+y5RWzDHlQp5gUz7qXS4wDWQItd0LGiA2NNxcwrbQET2yOOUZuqYOiDA8dj6wwnSBFXYJuRrnFDmbT8HZ2Btv6rtDGJAitLTdMxZXgUSZ2xgLbrsvmK4pHpjkwi\
D8MCSRCXk+KQb4gilAVlQB91t9odp3n2B6RZaLpTSx1qhC/kNcTPAJk/Tr1OkmQWVnjVrEWJtIka3DBwyqu3VcB7RhGf56plFJl0VaI5f1y4GzrgRuawfuGhirzEA38Ew38EyG+sTm22Leq1lTxIHaiZjqQj100d\
8OvNEVgcFVUtojFFP+Ar8UQaXFpCcBJt0xs1kVkbWFyKoq0ES10NHZFE8GXEwq9qNlAGREbJfiiIH5I2WQNZajpX9KgUlkU5INKBcZ9er6e7Pw7Sh+1LKfQSKpKpZqvwybZM0UMZ+CedT2Rgbe9kaGZOR2cvl/ud\
eJOher1wlPZajNgfJbZzS+3LzYWUUHlDxgQvEALKBnm2DBRCx0iTr+Tru0arbIyXBERtJ5gDkufOJLtcPi5aLDRaZE63MOYZr0EQPKl90K6aPytd9Sn8TyuxX4wwx4q3/Y3cMh/m3ekb2Amy2Rm10My0NKXxl6yh\
jxSKbI+FQqwz5H2lM1ajyF1sLn85CHJCAFot7NLcx4Fyh+EHOfY1ZFYiCeGJ0Ncwdne+mG08v7b9GLi2FCmAeDRTmZTqsZgw6PJh0aJ0iApf7NdNZWzLCQeomHvMLIjk9AvDAUOGiJRBxKsbhlozGmBIK0oVKNxw\
cUr48G14bXLciYx/l+2lbh6IHAkF/Vb5pyaRvYAR1oZg1yPltmN/DV9fMVuTV6myJNMYLSkyaUE5bqkEbbopHHQ7wjipbKgZbIgTq7OTJmPgcyfByvhaGCOyHa4uHqNke3MDxNGlvnjkgPAGyjTBDA6hARs5JSM3\
lXaQzwSYB5slkRPwlAlwFoLsOVn++Xvm8C+xywv2M8Aetn0l7loXCeghMikcg0eGxN6PWvaQ6Svze/MDggqtdWGry2KlKlQCfP1FgMqmedT2LlxrRIm4qNPxcab1NtHmERVNlR6q9Vvss29iRd7MbFGgY5PeK3CG\
AZFP/0RjiLXH/nfEoJXUOezjVCE/ZsH8uIsUcpHVOySYE5UmhbEllp/eMwfAPy7Pr5amg9Z+vakUwh8GUIYErnwZMZ2Miudf37DKAuhs6sbN6Z1Uq3IFiMhV4gM3mvKnzCSjhBX02HfA4v41kJ0X4m7HVCnF8/3x\
aQXrJbi5Ww1aikbZRMrgGEoAMmzobBu98U7iZoC0gkHFBtX0mJRMCiW1KZeErpb6BPxMt0dhEolVxQChzPQqDSVAKgckTgII2RB8TY/YK68mBmNUUKdbewdjK6CypDkbT+fDEq4HxVP14gu/3Im7BC+YogPhQUN4\
7yFtiX5GYK+7/xU5CORFOb1qjZTxEFmEFVsPCIcQKabvU+Hb+Es04R206CQr4WJJcJCYsHE9olyjdc+esvmOYC5NDZHghOfHn9nKPyFAfqWMYu6kMQ7TmgSApJRORnUel93Bp8BkCOkUG2IN3INU3ElLiBRJgpbl\
LBDfZsSKktj3dmA9hxPhDg2EcFeQmzP8L5gt0czte1MOCEpkESwXUaNI77CffLmAbvCHajqrsMudrS3owEXSwl7w0BWwWwmj9BK2gXXrYV2KGvZCGrrukuw0LMKjBw/MU4HU3K5emNtBMMxKN2qR55zsSKbl0ZeW\
HO6NXdhPE+OR3UkRdKqHDmR2DI69kZ2Vt6/hmWrp9h+cYZVnrwWs2VHGfYnDNs05nEmcaZV4aZl2PmzS6ouik35F4JOowMAqF8VVvGi4rTCy2zMqr1bAS/X7BkKVy92BBTB4doPmwYVgXwvh8FR3xNrAh/YGbbg3\
TSwvoZPbtWVDAl5yfiQhA87mnbvaS8dKQ6YmVhoDvCKR3v4XSneeZn/VKBtL0ch/oH3NvnmzNierfgmTxdTlzN6rgOP2D6zoV+VN1SM5ltWUjHs7jkcYkLXW2WCNMArJ/U/9RFqYFNtiUHd52oF42Q0yDqVYuiXo\
S6xE/mW5pNIkys4Uso748fXerz8IiKdTOhlkmc0kn5vEPWn5OY6jmJcjPBpNe8gEMOKtgABjnHyuc2CiRTrqMVPYICWNV54aooq0NuW8KJcwrwld/ODdadfjs2WDFMFt1kc1oZq+kLGMjwTRrUBPxBP4OmMMTCqv\
wlflsI+s/YEFzwBztwMHOnovAAqOD+oCGGLvIXLgSwSPyuPvTEhTH0RDwECoP4HT7FVmrOrVSthl0g8EGhom6sUehciEJXhDh+28MJ1p20lHO7NBUz9Cvx7hzuXoh3Z3Cn5vKJWsixRcltH+6oKl7fsOxt3e+jru\
BkvCqGGiOeQqLP41Zqf9o8bKVauZdaG/sWSslknVJSzeYMR1HEXag/OosKEd1mvvji9NO4cHes6P4cn4GapG/Stjz5SzwhSzf1n9rZbLH4H5xDqIBYnHdvVrxaLH6UIYlC8Y/hLnuz4tPF4rDOcRMxfsrC+HSy8C\
lsfQSUUdggozvW2xgNOADHBawoTNWV/GT9YM6AD2IeH87owvzBXCFF9wDAzfuIAkX3rX3Iphd4VM4A4eUiIDR0nAfhs2LxY9g5CfU47Ppv5giZznAPfYCFWb5Y9PeJm7dVNFssChstiSVdfPEdeFEQ3wRtwLdb/J\
TWm/PT1beFsebILlb4nFZoWeGGbdwxovuO8TljGawfAMOKNgm+ZLvv0RJx/54xQHXJD6iy3UsAvUeVigcM6Np/8f2oY/giH+3yWnlQ0ZdkYU/XTyBDlUnqXJqmJq2IGvYorIkzs/BUefiqbB35HUKe+JPikQocho\
DL/Sg+I25HW7r5wpZuPoTVyxBJ4NGr7ZeESAJxQ5QHQLEGpHAkj1ubj4gIF7OnnBxvbjI5DvxaRpubU+GzYR/xmLq2IwGTD7lz6of7GkNtlywcgno0lY3VSfDJ+RVKWvL1KBrTY2mIxkRYYhhFHpNwp1N+Jt/LZy\
dTP0HqB+Mv4ZrJw2yonEEsaGIzYbygV6QxgQBPjAyxboHyGK+Ji4Srf6qIsRbpx2bqn3fBhGXHQZUedhpmvv7WjHYbKfMrjrYcDeNYf79QQLN9Fq05jYmBURg0JcQl+a08bLg5yul40T0T2o2B1WO7R7o0CIPP2r\
2CQhY9mXJ064c01wk2j2CwROvgez24AlGA5mHXGgj2o8zsQ/yjkK8gjNNJx4YYq0njGMbmfsZ0iXQw/aJKGCnhvqgSFkj8oko4KUFXLAukBHyEuOQip29XpHRHe+utWYg1+CN5IK2eqkBjSlOCqYswGObGdLxwl2\
PsdS+d1lj7cpLcQoaRu5CT6xkbgvP86PiDl+Vu+MDqGal/Mf7gpNwNHzDy5o+NPzghd/0HFR44CJYX1f8HUrroGe64ixEnMYlUVd1+VRJVg9eU+pAQFBYAbAPydPbR8P4NR6/Qs45eoU+5kVfoE7jBUfHw8pHRS+\
7cibvs16Ws8aMpE9X9R8eanxt/jP1Dxg/h9iNnluh3IdBLy20m164Ein6VnNI1M4ZdaS4Ie0rpUCvnx7MOIdXAiF10OmiWZIpUcRNkmAoxQ8MWPeTUGux7KRFh0yiVt5Wa0Hk2aAnu0Ut4U+IiLw62ImNskRq0DK\
KEG3xtYDCH3dPFatD0EvzkHTyqa0QcUW7ZTrBJk/uUJ65qv+1AK/LKVj9BZbmv4AE7E7s+iqH9mLRAnLEPkpbPOnZKxXzU4mc38cTWbvy5VKoMoKzIz6YIDTOqsXIMTqanw2YiCAMJCSbYNgXjVzfyCeTuaJ4G0m\
cmfI6z2aFOJxQVTjBvh/l/4l39jSBjppbP8QB1q8NvEZMtw8g7g+kJDsU5TnvsRgR/e0Q+MPABdgC+hKO7/MJUQOJGoNvshOiHjSp+hzowZNgcq+TZ7r39ibDKFwChQFs4bIVt+b4DPfhWk4AYZNgoBeYdOP5Ic7\
YhiBjfCGrKbMZImQvMe0id+BKfTdCOWmpKfA5kpNFpGb+0F0nIhleFvATjg/c5A8uHF7SgC2WEU9Ucu8ZzBjw7jvVxNuuyDt7CF0jS2nf0GK8xyhmoyd2JnPKdvRM55TtzZ7OVqjtfVXw146tlP2kucBu1lwuw7E\
04K2oZnwmWfx1j+f2upGx3dV8wh+DqJH3w/oIQUwm2MPBl02UCmvy9Vi2e8rrZRWdKAR/7y0riGb1Gns3aCxSXq2qb4fnbdIjq8wSvnPrgB9lg+jiZ+YuETMAg1xowksdkcu2Qsls0dN5yO8G2PshRkDFtKqjITW\
2P+KqdXZYkLWxnGDqFeq4JcNFlSQJuuq861GDP9B2HmkIu/8cbU90aPuyrO/VLG7+08qWv5M2d+v0dIB2lxsP80OFDud96WJjVq8khlHF9GX6TrlVNxY0ux8mWNbv8LgHU9KGk05CU5ENNGuh5ifTdFtc0OVbSx2\
RmoYdSBJNOLnTrlnki74JijOuWsPoukbuq77ye+t4hP5kBGqub86swGLrHvXl8n7//WLMb01ozzthmqSdquSiejeI5x8jN1DCzFSl/tspEDTPEIMN4Iu+prpHXEagByAEoQARg4Q+12hLmUm/QkOrqlRK3EetMqv\
ng5zCKXIS25CIsH+c+fb0mQ939qyM3zFPsks4OCNdtUs4XP9cPxLxRH6h/DAlpBOGd9XMZq3T/qr8QeZ/F9odZif5kfqt2wpcIc+coME2+Ipm828Dqj8lRXZX8E/mB4wy7ZxmMPKtdUj/HBKVRYG530wDIYdvrxG\
gmZ9zSYEebaPLfDk6Ia92TmWA58B22bUgLk9HGAAZLoJVmyDsY6BbW5WEVPpHGVZjuQxQuRBtIg0ZhuBJ3r0QX/AfVf/I/lRQwvjkDfcZMSROZ2icfNn3ARoRz4oKe4vl+LLwgBazBkfN5AbfEriGP5DqMVxkHRw\
9FVGD8PiWYBFxEvJeS+uEyhNJSLGNDhfcn5E7YLk4iNgY/UzJp3fcz8lhXax6PC2d/cQYEFt0QbhK27WuvSr5X9zj+7OlEyC4jcrAP8xh/fy9+P8rfx1P5DQzvO6ZM+czXGZGi+O4kvnuCv78Zv09nnNSYwJBBaE\
V1YTUANPohiyJAV92m9ScmKpnwtIdWmy5E0eGyZrhKwAQ/cIT0KgYd46qByfQMrnJ/NmOQupahaTJQUrDMgxqDOC7tte/c62QGvvNU44Qom3S0ioLFlGAAKlSVISAnlt3QGRUkEEit0E5QgJE5TDHkbIa8pEa78b\
TlIiBik1/yW2L+V6ba3wLwmbGRSwRivCt8Ups4cQWdMOFjrgZ4TLdRxkoTUmkNT7/0kSo/QVrQJx2IBqZQutr0dtK+DvwAfcWIgYym/6wJSxSu2wZ32Qcxi2NqkVSs8WYc1pAuLcoVqUV/+ZBLBvLVimDa7xISaZ\
vV1sC+DDFrjgky9ytgaHMwIcha8mtbz9FUjTH4zOhnuFxDKdIsfOZ3w62EvofvNmfDWvpUGjz5cJ0Oa+1jvOcqIeAIYsJODrwjeCWXBjBg1C56UlPY/N10CG4IG54e2dnBys9kA2X7HZwu9FPF1e+A9xrmEwWaNO\
5m1/8XcramJW9rvmRUHUqcv9rUh9KPSgnW0l4qOgMrUsck0P3FahnI2jIG8ciaL3PUCNsC4gLSREKGldXbHpHnVp6D2M0ZYXpXQ5IwIi/wxG/4xG3yyXL/iXyQ8oOuOARxoOr/QGzM609C0NxzoJvuv3Nu6QuDNC\
kGQ02pKFNwuqNH7mx2ys/8rsYg5+oy5BU4A54xd16VyFdbm7SDzgrB9S61m7IUP/8rp6nQvdDC92XKE18M5S6Uco57Jgb8HNIi+NSrf9pJgymWQSSITtVneifTvSp3HW5wHIJ1fz/rZstsSj7aeld3Bxvb0qRwiz\
JwZSYjO8mwW3/6NNT7b5sgeOHFvmhVvBeoMGeubSOboTTpDlzfcxtMa+Zh4UtGfmjSI94FIZTyM+K/QBuCTsGwHl8hC/q7kwl+vksW9KsSmPrmyucqcCcs/V/mLz7gyzVhYep4J65d/lKZvli9v8TvgJ96K7KKvB\
FF4mLEeJJPA8MchG6vpGUoiYZTjEYF0lwFxyCLpkpbmq3SUBp1kEZTIRQmW9dvKY2mICCUoDSaoo+H+SGlUddLoyjj+jL8BtJoATLDKk4yO70JmdkjGwlNvltWQjOB0NwGQsP3Sgw/qhMUhKblZkpoJlDKv+BLFg\
3fklL4dbVIKVzKwSgWqAVw4BWIFwuBki3JUuY4Y2IKBQfqVUV+/awzTB31/xVY2IgBWhQGFNiIBFBHnLvMCJiO524akWQ0UV4McFn6ufBnMOWLYXPgfAuzr1/iaWnA3GL2PujdmFuOlgY3PrCOmVRppSD8ueoNFc\
+ic03eI/KbPsVEPoAoW8sIq2ZE724v1PNLXnyEko2rYFgszfrFUkwwKl3zw7T/MA0fXn3dnMV0kkrna0g5YNHNancvJXHp0SdEUkR0JFGR2h0gkBjgGuiL03hHQNuFfqvqDE3cQYDhe2yZCSKWfEqTkF8mM9o6hL\
yB2BtMM1oRcMJY/L6E/hti9X4UcqlhRN59MMOZse0AZuzl6rwW0qMfOb5DHbaXvark6v5XcM8Z23HgDboR4EusaVOlQWpwjlLRWaWzMFtiqlU3HNt41nGPORjd0/o7hYBVZ3Trj7dWQSuBo+V/LEGi8qUJ8dPTKP\
vCK+4IUoRjlye9cZUp/7Sy23lYX30p+3M3Rx29PzSfw1yPFEgD9L90GvA4yDAEjsceI1AfUN8FlHF4QuM+oKO+QhO/6mQCU7pa/z/DdkHO9FcBjJDEE7CMdi9ZcWOqeGAcJ8c+kjcORWWbn+MLDq7xzgT3fWRIUh\
sr4Ta54eYK717F3elUMOORwLnCQ7kXQ3vteXMSNwm9fGm5fArns3i8E4IQKD6V8CeC2Ti+FLSY32lCaUvPfbYl+CQ1P19iJcbQw2DLKrgUy/fNhGIXlD7nU5gPnapxcy/fydVhHBxNW0+p0ZSKUHonZibEUuofU8\
E3FLxZHBCJPdFeEF2ogOBS5v2Muye1L+vvEsxwjwzEqZP/ne66ZjfTvwveCl/SgIdfgsFS0KOesaxUjRXu5ZRDEibxd5fMI/182qb9Blx/ko70Fk7YHVOtE7THqRWchX9XsECCCdGSX16Mn3HSipIgHJ9zh42TcG\
O2PZ7iiWnlzoVmXnAKIh3anZ9w8vXRbKAkK+eSBzE2/7KfRvWI3jkaD6EIaUXrkEV+OezWb4VDRIkt+5mf8Ky6GnedGszV5xBfUCWYEjlh/iRYrQS0H894PHAaj0zPUwiXb2gmCWzbTrEpDmwAWnnz22fCyfO/YG\
h/FDHy/D/B36H0BgcAxHMvHjuXB1fDUCu72FhJ0FPjZzg9Qo8CnKJ344mEI9JVM+Ux4Bn+aDx/TM9R3oIZ0yik6Dv8ixlAz8vIo8NmdFTVga/LKpIO20s82f5pbIFnG3I9cUt8Q66nZ/H1xlxP5/A4H3I9wbz70V\
88M4KSZyMLoOCM4vpSFTM/ho+Gw/JT2K6JkbIPcgoqRLcf6L+dstsu5uZwvg6mgIUeL2OBXOjv9447m7Kz5Vr3CB4vhcczdrZe6/4FHk/5WDNQMZfWU3hchce7qlEOEML5LYAz7zf/S+wpTzA0cPmy3EMZZigT+Q\
uO8efKkFLRgSZPQXrjHsB4bjCGyFnMjfGIc4ilam5PluFzIT2cLC0xk7b65VHCgrNMfxpznvYblLBqGp5V6RPwTRc8BabD4W/1FPiSRB5XxMuUWFsiTonx+i9MtSPpTcnJk+JIgyPYj9f/NK/KhA+qvyxsfsT8Y/\
gbQN+9NBn2A6iPjEayGDZGr/TFeF90Nwa1iNuifB12Rfna4jU3Rfl6vCe6m6Zybony9XhHdHdFysLoqQqcdNuJIBtwI2hhFbuY/P//4IWy3+mu3Otq/JK1brfUA76eig0RfjdHxKaIa2Cyh32Brc1H8QimQLlis/\
SgLyBNfcAXvTD1fl9gp/QWvrlh9Oa9Wjb5IdThxG4qV5/JUoMrzkLiigDwcsXR5AqXS30BGsMuaIG8XZqDHox5Qh1RhI9WJdwiGKquADAinMjtDuivkIWtnkElOnCRhyuyrYZfjIZpU5Q53CaDU0eCJ3cHt0CAAv\
DBgwPRTur/YIT3vaLAYlGWyx0wrJHISf9M14mJhaWLwvvIoMaSer1dxYA9dKbRB+1MtjpFilv5YDPVL9uUbVh5vtZkPm2hnliY8tgPqOG6rjCF+xz90h1Zagxq4eT2X6O0gIB0YTyf5CFGQsBXTxlemZviQLfng4\
31qEGF+jIY30MXDbuozTRmHAIsVQv4DEMkfBRbxzoWebdNVD2VXHONvuXz+sewjuBXl3pbP1FgYF01mu1KzLrjKFjBUU+ZMfC3mQiJY2j/ywdR3+3yFfyUQGBGg0ck1dMIEIHYC5z6INirkjs4TW71BeTMW4jB20\
jE7x+mzJWcMgf5/nZOmD2cFrtH08Jzwuzgm3r0RmgdfgX/N1b0f+e0+d8i2I78RNJcTovXNIS44f6Ekjn2JgoBGlzw2p5hYZTG606i41g/l4LpUd741dHvF0a/fyoV9ZMF6idt9Q62cp+Migy4t/IHNxYSRn2srH\
SyRe+wWDKtP2Wrf2mMjZn0UkFoolnefSJddzK0jKQio4zl7yGL/kT5PIFBdpd8+RFateUTcZvFG+dTqS9EwUpgteWx9SdwpWFWWSBoCBUjX27SvfZbOAy9Ir+e+Ddn5FfNNIKz+l/JAlP/y0IrVTLozv62CB1/W8\
9DTpP4PnbLoFvxN5CzxN8v/tKn5DMXbx9cvD23eHtm8Raw1fel8fZsuP35JTMF8k6EhegIRzSSO+7KpsQl5dFb/c3D1brdi8c66FWzeA7yCKNQLvd18fjwvJn5eTPFTcka53wxY50ppDvIwDpxpV65N1U78SXk2A\
oOqZA87GGBZIq7KezGEH/lHk7lJfYcl9TcC4MgYFjyE1yw16dHEW+k2b70k/1qdRFxry2h29aPWl9g3l6NwcN6ZmU9E8IPDgdX41dYLksvlDh8ftz0699R46UIfPy8Rc4aq99+fPjW91XvwJOjpjUjjOPRsZ7Sh/\
grw6jgrmQfMg4GjUcZItUVUd+6kjBo99QS9ldi3Erq78qAWb7K6qds/7vvzXEh8D0E8ajZq5ICm24qHTZV8pYHr76ymciQYjTp1rVkbYINe90K7Iy+IRQll4T6hK4772kqXK5kUF2gppnq0GrokqmfxfNjaGCKGB\
gFDCB3Q1VU8QFa/h1hcDgCHB2MANrrB6FQQ0heHy3Gg7o40O/V0cCzG3SEut0oXwIxP6BIei7Bgx2wdGNQ7RF8e8swKAUCMJW43ErC5u/FqUKRo2pC8d2tWagAyU/kclnrQPasJj4ZzQ9Yi1jZHs6PZg7E09JlQf\
l2YY5MhjkykQKaH72ZxTmCgWpnforLFHMEuMcccWGO2IqIqXXNAZWXex1WJ3S5J317CxGv/dC5gi9FfR8T4gKR3c1PQGR3kBJGs8DFGcAl93Zltvj8NmHU/HUH3Je4IIPtynXHhqV6V18NplB8rbGSOHn4GnNJKb\
Bm/m+dTv2cz6KIzICHPtW+cG6DRuqHbCAQK/P8r0sZ5J4jwhBiUKTqluT7SATrCKDNfHmewc84+M5nGPWcgz+Jg0/OSPexXAc/95PrA3PxpZBBtdhFIkG6WQXeZQdA7SLv+v86qpH+r6caLGKLRJUOVFNBaVKR6L\
MTOz1i1IVcQvzlVOnG4eD1/D8BFKtiiYP/s/Au0Yk3agIxUATnULvygZvnPgF/75+81+fgg9fJEw8GD4JUxeYbC5/D+8+3y5CAcgzubiBCn14GBU2fXS5SixDa8qmh6RzsPcOFyz1/98t9RkrNudxj11VZx1C+RP\
kJLmk7bYqBhfFJZGHFwMJKLPGFsjCfIUaR5SI/8RloOPMF7mCFzN43xyfFWlPhSyzymdJ3XOQrXCql4UqSvMzdbBYWLKGvuVOzmvRoVhAkfZMB29Gxo2GMCT+5aT6R3qHr9QJudhAfK+wVf2/AzQ7s6ekUXoeYjd\
O3HMk3uqvDzsauk3ez61P2eUoMlKHrHIByzLvlRqSaJPSjxHwG5Ih3i/F39V7nlWTaDGI//YX0mG/JT8v+0wSf8it+QFJN42TB2RnKaFbR2DjgV31wZETVjQ+LjvoEFXC/wPc5FPIb5OKUdv0UlAx4SL1I6FN/tw\
UgXnqbw3zmlIKxUcoA8RRCgHM9Tjjpph9s5c/BA0pDosVw2gKhqQaG0HvEzMDOXRoyeACHRrDQMXsMCgLn7BwegUp4J4A49UKjX0nsMsAo+i+oAqfae18AJqcwlQqMzyI4BMYj9yDBIRgCEErth4OxdLXEDilAKA\
gSmdPUTwLrYaRoBD+EL6VuVGTXo/HztdYl61sLursAvTiud2oIGzwb+FwOCwkV2KT6WGryIwOr41iCqSCiV1QM68/BtUqufzzRy8emejnOyx9mra2PTSm9+ymgNY06+ekCVf9Fhq2OlcjWVsTqDy3e0S9LCSIhQc\
DZ+KceCkHhQM5PPhRiTSecwsP6AKqmAI5fUQDX+LR4sYuE5jmNHT+Tyy7S7I7OVSBjXwCL9WNF4AksP4EVkftJMyOcASfUnaL7Z3H4ztavYp//B49BL7xUfm3RSYALqN8qZ9fecvZxcig3waKYq7O1rgLdpWudw/\
ELp9MBf/aEDuzQXvTQWJjRSbJS7Fu/Hk1ftr6xPQt1XxbrBuUh45Ston3U0VSCjbVIDdWzOQnh6jWlA4NVrdjkiKbrnAonMizd5/7AfMhbuE/8p+RDdyJcEtgbOe8ciIPc3TvgccpbZQBM9pZ3iRKGdnwgO+2EL+\
qvVaaMEjIXycK9FXNV4BbOqweg3Y/JUHAy0IJl5U3mbSWVA5ZCYFInQWU0KUza6qauo+cLRVxHhOqYYNgwWtqBVvaVUtCxDkhLbtZOMCnSPhwLFKBMCbRx9FxURAAmcHaEiyff0URXYAeoW08SY6zbLExX4m78Sk\
8IYwoX0XcHuGqqGLGU3VJW/DfSo7fVlTR2JT1vV+gfsElX+Fom3WkSK45VSnQW7Zknn/CWtJAJLcRKdJ7+cKrE046OoSXRnpZoDZSKekpSbNWQw32hxIQiijLjLYiIqxpQh6UafXNKSE2mYZ7AUkdNoIqZdgNgJV\
qjSqVodrbXAheysSSz6f6pKTGb9gQB0lv6WVioxNma+q/hCbaW8IJikqXzBEQCDa7cMCU2oaPMEIUFSAmKfOtVuCwb4DupdAsp3bwVx1bS9a2kb91KGltJ2cqiPCzuDUdwuR5/9h/I+v5Q9nHRtpNRdZkKY2VDRW\
wIELZFEIFU9pGb6/Fn/4EK2yiMdq3Lh0970wMFuVIHgvkiQNID3/IpewjRk2HIzxacGTXnyYyCd+nLYQa6KiAQQg+4TExpm/Y1+PS8NcB+gzfqcg8Ctig6jIj0EMt5Q9MNVby0cTGTYxwTOqNiTJyys2YSUTWJY2\
J82mbXszkDeAxkiAwjeZdkQ4zWpiWbGLWQFUECQBjt35G0DZZo6F6VG1WKy6A5S+sLn7P2PKYJLKPeoDOl/laLKQKJBPMAmqFNOTdqdF/fGn3bt4QPIgyc4xxYe96BtesH1o4GFhTfD+xuDsulHBa/bmDtMLBmGF\
jb1+Dt5jUsDqxdldccWLtuYO1oYFNv33xg0/MNrB0P7O7/koHdPR5Y/yYDu3sY2CAt+YWBtf3A+n5gd5O1dntUjOTQVCFYJu9m4e4Pls1W8MFXe/HSQILouAmEiS3r92r9M+VoA9zisQz6AaxJQkVtDfVDBZItHO\
ObsVSI9zuVjy2UrwxWn5ISVom7XW2xRtV6AileTCGr2I8Bh26L+rcQ00is80WzTUVPqvD4qZkqE6QoCif+ZsKQUJ6n1vyEg13/FUXQQaLX++tEuuQ6dLVo58RovaZjgb7Xn03rH7IVaTjuD2d5bowB7hC8GzSv9I\
8WAG3nkOz8QAse425abSdDSNEcUe8rwsFpAvwcDKC0Bew16sj1AT2ka/X8IYiv5EpfcaWfC42iJT/3FVot2BOoMeyJTcJJwSHCSzQHCHCicWMuoMa+zOUooyv6QagCKslNKCJAowccfgkI1pTrFZufsHloBFQkcr\
j5cXiqfkQ2gy7XFIHtHE+JVydQyeNtOIS1FxQCv5lmGaaDEAoQHjvx5FZbECSEB4WBjOpayZzxsPJtxdTcCOUc+Sh7KDMvYM5JNj2QkwUgLdRVwQhnynXN9mik5MjpeLDwe+pvNWrb8RMJaROU/4NK7KjxA3ulC8\
ijdb8hKLPoE5HHpqn6Cx0urthcGemfp3yWHBhDMyOTmoG1hocr7VztOngUA7HhMK0lk5sgSh6Pr8JYyjmyYC+F6AvehvpwjVaWaUfDFCyigwlqUwMUiuIai05CUbxWA1YJXopQgJBE5HJj5mEqmJI7+1JNAvUfFW\
fEYbxabbJIzTwL5mdUnnPvsEd47YEWM0b5I08OrLzbUIV7KSFLgaeEMhJTn05JoFNvyD3MuumZcnoOGs9to+n5fgoTt6IxAX0KVJfeAM0kNth2adedED+gz39u33SK4lIOGWu8QWREbRe599Mwqn5W/zMbhGtGzT\
oCCQqt6gLAxXjoxnm5zDK5TKo4Ux8pLE8ULWn82UpzCMKyr8xDsKjJaCaiE1sxDT2CNV1DP45UZnq3GyODkOiYpwzWPGlTWjvopo45O7lxXuB3weZGsT59gWrft0mNk6HGYT7l6i6MOVb5+qZ5itC08MdqS+3Z9f\
MMfDSKzZwgfggur+Tul9iHFC0usMyKuvceuciy+l7qDbeqNRsV3dbrErtp14aqR0+UbdDppWYktdIvdsElIFGgIKMk3DBMAlFchl+Y+fZSWLlBxcpIwFzgiIGxJ3Op/VyYC5yjej4y7fkIttpoKCKvuiBEFOPdhe\
Eu/nt4auYLa716BTPrqQ1k9AFsOL7pPwaoBjZ0soPUOEtyeL0UnColFnKr4tacEa47WSHI4qlETGmmrvadRHq8tL4N5W9Iw6SawoW3fl0D0V7dzHDpmgnWsJkaE5Dj32BtGE2nOUZxrioXfOMsQhQsAS7d98Ccnu\
o8QCehhk1JJXOwU1LqzFcwASppzryeX8pxHBz7d2xrIBUsZ4c7i4W6or6Gz9NrBIIBsHbCLybMKY6TMssM8tFdhjwXS2AlWrpsa3DUbobPC7CrCVnzlsg0tgjl+/pfW1hxpHfqhAqDNRkE+Db+pPU/pAG35CBdJh\
OqEPEsaNKd8SXg9Aj2HF2yqV3D9Z7SZecx3+vfTzslOK+5KHdySuJQ9MjQcXuzNQiSFPgFIhhIImBXLgKG4pQxrgzyzRg6LO84BuFQQ4Qy2xzIPQOQOgmpW6I4YYO34bKfy9npOyEpUjkFdETcEvGMxK/EPvRe1Z\
gKcnPFfU+a/bhwJGBkUGFjNsd5KVSZLVY5s9pYMCts1pyBuedtN7eLsTgwA5bnKRq2CLUBjWmAvn7b1a2guuDRILbclbnB5PlQoMw3kmsOYRs6pfQvEThdmo+tLGCr0SMnHlIlz7nNV+Al2ONN+YBSonKa+l9Owu\
SrPKfPWveR/N0J6jv/t5yp80QL0FewQjBpITJqh1WXXoVrEDAxx7V+7kHDXUFVk/rfFeS+YZsy5zZlFZlo9YC1jruKXtkjhEpsn1GXe9y7x+9tJzhtKhBMTsWIRz49cP1cXXnITQoVPbRHYOu7oMUexFNsVUFrxb\
cY0SDatSjHwUsh2tQfSWkS40BhkKw3eCcedbCIB91+8fMyUCVcbDGRuKaknTxX/R4N65qLJ2r85wEyfbXG4xZJWGo7D2z8JxOxUUdsIFxTRtGU2CgDNkpg4w3xeSkWUJGp+ZDwMo+9Tw/iKQRCLIcJ1xOFPA2anZ\
ZN1cd+J65yJj/goCMOUJ/jxl6GacZvqjbDdjLaCaa/jD0uKulyNupu1ne3YHdrdPfY1KyMl0YLnG7j5teE2z8zXFLwLfj53QwfagqdJQXORBdxWFKwb4wMlnx3Od/t4R0MvjMo9fgEi79Oskwy4kD7299sl0txPe\
LkU+fDxKQaTevwpfEQMqnHAm96nsV5mmDgxKZz5/3Nks6qttL4P75SHWDZLyHyPjuY4QISx3aBwb44gAF/h5x7l9xPr+++t/TTu0TNAieFLiAzGxNCFn/eUyzg8fi6+1vinlgYuCRdMDf0g5lh65S7ymDqv5HI2h\
NtuIUeQtbVcbt8X8vbA22mYHzJTZqy+1wik+/4KQJgZhnVdfnOw4RB9l/rnjIWKIsFylL2BJiKXqY3AXXJzNXjcei1npOUF7pzZv1EfQWyroahIAuH8oweHSThTK5pM+8O8VlXXKNO59kceE9QllMNxA3Ieu5Lnt\
Bv9c+o1Skm3nVNU3D3VJ2JYOGaBNjksQq6LfJo9NAl3T/5BswkyptlmNckdvQhJRxqAY6FGhshvrZJwsaMxSFM1OLE6MVoKhYGwqUq7iIgDW5ruadRDXImlMKKWhYoqv7jgkJARXoU52Dlz97CUTjDGSf1vnKasw\
RoFsu+jCR+1X9pcJHeSpEORjeUYt7olQOYzrqIXyjMv9nhK8CNN6DgC4G++k46my7LqNQ8yOkzqVQEpkyJGpcErfstTIQo3al/rfA7pKB8j1QXWBLrvzKy9FXNFlIx4IeJYTjK3BlOjq3d5IDfClTKz/LG1f7sAN\
KwVF6e6bFSpkdFHSBsHpTcwp4OE47UaHXs48hjyC03y/EcNxhz2/2TB3XMraftRDkbYOdKzMUR7lP4M/MpOEb9B0VFzHAAsZT6KjhS4+5WvxSVCIjd4Yjq04VdItPntsii3I/oa0gFBU6kpxA+VsKjlBaKKfeqJj\
CTksSn6CkSTwu79hm4x87uaMpQ8OlNq7KaNzXJbe6tbsRXQDmrL30l1VN5K4NpmQ31zO/StoLELPHFOht8MieMEYFf1/q5nO+9U58DniOKU2E4laqmkJQOU2xXT5BaZEuESp430GRr6IbLXXGg+7wQK8dwpnmooX\
NCntPDkLrDjyBtvoJMDmTIM2x4+pn8QY/9zGd3zI2qGQaJUZzewAUOjAdm9l06kzvDRWmqPiFpZCXNVjX2pMANguF7A8JZFgHNjMeBWv0S8VUTX5Ngoo/u+xP0OA2cmOkjapjAC/R6ChxoouGh12klMBLFy3OHqB\
0moFtlbcwifTDng1k75cBXamzRnc8ZrM70HlBtL6WBE2adPaLKQMrUXuDBvD6ecVHb1tngQCAHWzwOKVK7FEypwRCY2lo/okMNfoqA8sDIvr+S/5bVEt6u+BXefs3qKSSjOuirYM8+KIZ7YoDHnw0joqVDkII9+p\
2v9ut6U6H4jdLBpBOlczRUJYdKTYXshoELZ/3toRuW3cAwc0SMT9Alyy7B2owqMOkP6SEo1oxdkBpuhYI7HD1cQmi1XnxxCweD5EJ1qHcX+UVnyyM2TGEHSQbDDs9gWTY5eeKmMShep4zutaRrMrRiWG/hmQNZ5R\
DjXsXpQJ133ov+YD1WcdYWgiiKncMrp/iABA6a1aGfyABzBwHYyYkd510cZPwOg+x8DhzjKA7GGfXJoKovGinnfYuASPPKLA2k1WwTSDJCEsLh/Y0AMzsfMLrSHOAyzaMvpEQYPCNN/l2b9I9nfjY8TgFwHM6XSj\
ONvj/piB0zgLTF1Csw9dIRJ0jBhqcY9By/L6ULF3CX6v6LLqR50BhxCDDD/IdAVlMgY+rCaePIKkJjDjVaBkJjFaI4AAAhIBulOauyWZujBgIF2nKYEWlE8zydFcPLLhm/hJebG5XMFktKD+lEYvVUKxfIYBMAyJ\
TsOM/SjfMsX5xnnLdJ8MuTmVn/RDmzaD3DNE91xW4rFEi1AF3R5p7O4UD/xYL+ZjIStRZMZMIjhRiV0XrEjjRMEg9mM1UBS/03OI6wg4B3Tni0uFTRgWsEVkbrpzo2JdBXSoPKhhHGZKYp+wo65kOquGleUD4nkN\
3FaxhjAU/XuDh4Gponbu/NOW74LkrldZTKBRHw3bIl8bKHD/ZoSjdsW+0icmDqLPU4I1FejfBcfhG1lDLD4IBw0zwDFjHgwKxSejwiIysopT0xu3SZEGQJg5HlygQDHukHZeuHRvSjI4EDlDKMJAasTBuIZQFyGB\
wPNbNIeBmHGcYFiqgVEKosHqQkfarh28IagYsEoHF6qnOUqPT1DwtMOievSG7wKQrt2Ju8Vzn0joqLxGidQa1JtzeZ8Nd1e5OaRAuzOSUFJeNsk4VhTn4F5YVvq/HbNDiW/Wdn0shlskWhj3TMZd2qlb37EmhvZf\
crCRiPwcCkYqXrpk0uT59OxFpUpODIIOoc71K4WEKhh+bvIKFlce/ud/B5ZjUZ9YzLhZIxUJTp6WigSE/+zwRFQMkCZrIeM9mAGa7KbATspKvkYt+sif++b+IrN2viv+2b+DuLTcRKoVh81KGymllBZm0Rj6wiUs\
VKIK1cS/piHR8ywdTmc2yjhxrdCEDz30QAzZeBCq4CPN3WdXCaS/eaKX/9b/aaEZxogGNO0lJ0c+hfm3P3/7Thcb4Usc6aLeB0GpBim/AKOWeN/ZSN+eowxsuaLhTqIUgyrD/3cM25u5nhcpjqzh1NSeT+X7yYHP\
8RkEN3q/qnSzAwVNZoIIf3HWrn0TMfnm34pSGZVT+HloUb6OcUQYOyLqKlrMNRhyvB+MDJyPhyLnqmX/To8MdFD4ZDerIHTQK2hQkhQ6S67siH8Eo0fiHegi7JhL4+ox0uNWQs06auMNFgtglWSmJlTqwsEysFun\
dDu7X+I6cCdjPRo+bKrJ4NmyX4k/Z845Yrkm3kGzfsxTQGWyj3Jl/LX8t7k6MGLOeq5G5y1Tt8GmTVwz4OVomkIciwr7slOQ01BXAmemPA2UwXkWa7C6fO2gws1lw/t6wEW7bn6ds09E3JZKtYmIWAYOChnrqCoG\
zLNA3lvtpMIkmapTg4S2FwpgFEDlgY1s1KDrIMS8JmFASigm0JMCPhZ9zUBJaEnMmQVarVRR4PU2WygSyapb5nZI6L9QPScQN1bKCmdCUtoP+G/d+sTDIu0/ffnKf/9q37T2lhKXRI3M6VLSzNXUXJ3iqTjJMcw3\
d1O/EWHImCD2Ja118osNY5/BYI2lxkfxjMHB29OCl1hnJVMpRQm6wikZdC5BCWpPkEkCyJYUAm16GehxR4K5v79cO5UlA7C2FV8AUIax5mxRamSxjC2wcaM90l6DnQwQ3mth/scv2k52SvQtPYVKzCfL5Dg5rCzM\
B2HzUtxDak1EyjLIUOo7Gy97/lw5KZM0s0ApkTeA9t1N9mZm74zSYDm7GMuQsYvl6Ahk2OH7Y5sM15BmfNyEtznXA6+docr5UOMpJjSduLFmlz2j9QTk0gcP6G0M7qsw09xyJU/whBRd+bbAA5w/yndYKphvnmR+\
TXFg4NBwZmKPCb1M/AgBLl5lDAbSwxYeDgmZ/LfjdMfXA3BQ0qCTQ5LmJrUdlmGzw3hF/hXS4GBFzELRNPIZCR2DbyW6so0rAjYaBP6/mxPzYmi8b+VLc28t5p0TvdMUwX+HvC+GBa35VtBoHZeMqCBqVCVIVgGz\
G6lkmLrAOiYjj5k8lQK62fJaRC5lSxkaKw6EmdDR1s3f55il/XYemMx9kgGxzwqAn8xpfAnk9BWhgNGQnUGLCBPX6aBT5RmyV0+YwNCz2379I+VkF4tDI8ov6Kaa7HvyZYqeiR3U4Hm1lGcg9zKu8yzqnwtXeY9h\
Ukoi26yyvfhph24FxtoWoHWIHmmeb20nhDYb6Um8Q5Z50aH7xWlZHSZwexYT86nsRN4+raQSENngEzGGNnuueJapK+GnPeavwyBvI81TCQYX0NPUCXrokBbJfVocRbJCct8YbW1xqqQ+234C5iBiw5uRYaIboadw\
TAkTqL32ibVUnbUls88K3bhTGzwG3ylE46WAkW8YfNj2AVgeQOPGZZlmZcSGaKT0tE6P5xCUSURETmLUbEOoLlYd8DpgIuevdCFtcddTsuznIcivXlqDIB8OA0m4MCaEfyBigauif0hCeae56XEq3prxRhp2YdUO\
xpDEjqn9LZqlJn3aVdzXAsQLcG7poAd6hLhr6dqnoNIp6QiG0kYqtOH1g51QcuCUVgvza4b+BESHtKTR6TDn7PBLLkBuUEAzMzQdVSMEuwFBXU/qe97oTlzw/sTb7dwvz8fkrOt1KOuqXJuSAPVd/czsiLUtwdE+\
kuqJD3ID5PqnrnQVE3LvcpXGQuJR/2csmhZeNTaXVv8qVs+Nvl52Vk0ju8Iu+4aSfgbyXW4TkQZjG9BaApA94WtHVAcFHBS5gerxgM0fZAWbEZd9oO7fyk9WrigYMIn37a7E1OGX59xkisbv6Wq6CGv+W94Mb4YO\
MqVAYRvTyqr3SIysfi8a1XJD/NZu3Ne5Mfs9x8mw/DgCypP5QTm1VgurraPmI3q+8xe0XyXaHCR6QfHx/16d+Zoa/n+Fuue90Z/pb3e6WXAYLzd5odBYoiAoA6WjnGBLJINvagfGUI5GHEAFqEZYCRlLVEylomZc\
0or0/HcI7hf2tgv31xtKaSOn3uehRPlfO87dHxlZ+pHOCqZoKxhrSBhbmiOjXlBFBdSFY/hv8tfaaz/Ok4CcNhVWXPPOyG5atifKkyrJ4V3UY0TWo4nAlzHNmFpmfh3LmV3TstKPyH7PVPys/bqFPdjIkFoWYWzY\
q3+NB52C2hW7lqkWqRBPSq5FXUviy5gwyn3cuGFrCXcJ1qzkiOomD4j+Moyu/XTQDH7LVH9RtEtURuSbJLFa7Q3ksGwtVO7AETd33fKuKv4C2+PWPV0DzoC3V0sfrZudshO4EOcdOOmvPJDIxJVLcievJAIlm/n8\
AjE8o297BpUc6bSSU8cd4fSppcDyaJoPtAOKVFjYaSqj/vlegkgiPBhQKrIKzta/DmTWloAVtuMqIYIvIr8gZhHdQIjD/eGwJwgTj145C/9LA41BaIYF2srnWlEJljty4bdUuYJoKxai7xUr5AEGzdQaZa+wGy/t\
vI2bfQR765kCLbCtWWHXBdbS5CEXR5XAyefM2y9HmHVrnVV3AulO6swNoibW3TjErcR98KYXcZRL0Tl7QXUYAKuLLUDJiXwjLiFc07O3dXm6HsAfyqIajsXwVVy9qQXt1crNc9zSVwEh99gW1DDp/arII511/y+R\
83n/+EgSkzvKn1Te0v7t9AVfVc4z3kpBqybk0RIcHOuEGU0xkM35guGhN1G2De5i+ihLQsw0sBkEPeSefrR+3Q0Q4bJMmGzlbSAZQBK8upIM2oEuENEvdill+/2paCx/X9Z3cLf4kv0NX2HZ//e6Gb7+h2ff5x9r\
lAXHb0N7yuh9e4KdDjou9/70cM/vb+Zhfn+Pu5/N5GMgAjVO/1FDZbUPmuvW6P7tX4KReiSzV4cgo3zjnkSp6qyFT90LP04AS0nkenNzgWCSDiHEGMVnqyb3w+lIeY+sPcHIaChwexm16sbx1+4pVC0UYQcu0XT0\
qgM8FX4XYlfkTzBTTNFBOD0IdqFj7C9f06F+RGZ1D9UeO3+y3RIwEWe53E/DgIdLixGuj1xpR0ARUKMzvv/fnx4eWUoegSGkgqIb5VfdumI+EnGBcYB+bAxEQ72GxhB1a6BJJ5T4sriFU1xXyNxFZRw1z2W4SyNa\
frvkSGG3q3nwlfo9luBjbwlVbegMdmd7VLflnCRCBiBt602/12fLZLXu469Pj97a5Td4LE4V7ATyfxU79LfO2waUhVBAVAcFshVG/FgNMbsdMofqkCp7SF8ToM8lLe+R02IiGjWRBk1Ar53S4q9kxHuORGQilEiQ\
4Akky3OnMycbUqkApQK0lYZd588GYR+gmhEHKtdKDXgYbxTp1dsNe45OdwdBbvtwtgdSIJU+DnxkXKwMWYCyCWws97YpH1iasYam5W/aT3ef+ZjNunZ+IC5q1quN7UL+QIebCDCwbljV9P4+6dyktqSEGdULLw5H\
9qTP/5CjKKkp2TnPuQMjDhVk3GoACOsXXjvGdpV/9ezjKus7EN2KOYKnzCMnya63TEqi50eGUwrOQU6DVYAkL0IgSnrpUPA58nCSXtRsoqul2o4aRZ6x795TMSk4xTtnEEy2hLYBUEqgg7ZRQw7UG2dDuwFpgW5w\
+PxiDNKcZUQNCkphr0mx89ZljmEb16R5ewttKolchYyPx/+Dg9Qh+BvM9LjzwWlXz6KHqDlN7PQZcybEkdPxmBeYa6GfaI+enKvQodQjnSbElkFPW/dRhYFZTI5p7AaTRfID71vP5Rwg0/4b+cVE1BACHBADuYVN\
qyn0mBE8I2mXx1RQ/ca1fomA6dQuVrxJ9fHFDgploX/zZbiH+b6e8EcplRh+SJndCV49UxAe+IBBz2TY8bxgYPBAxSPW566n2AQ4KnXy+I4/dtDpInDfMTqn6MLtSbW08Y2BmVYFEvvuhplgVx7DhlGR4TDvWh/t\
0A64RZoNtLSU0+SFsexzKUOx8OT2pQHPuUgX5177z+c23uQdRLsFxoJ+vhmijZgmgfghuWQN4T4lHDVu/GRcNpgCUhTTAsvJDs+DXbxbbXBE/o+sBwUVC5mWcLIIRcwxONpyw2T/ave16AJnoLucKJ/acV3ueJtb\
khDu7ByQCQpX5+Tv66sBfNmfRi6N5L2l0Js24akOljOXfn6t8zupA2BSzGhAnuZCxKdvSCgajavQJe9U552s5l9WiXxE27/tqwJQenvKWbYWZWiRVe4PNT3kXdyMmD1mFcSMWsrTMsf0dLa/RaN2WcG6fmG3yuCA\
Cweev6cLVOq5Suj7qAiCHdEfXALaCIwcCORBXJ31Mf8qyz2Exo8zPtRLJc/I9qxWcSogmSEOELt/GL5f4LlXfWZyBqM7XHd/dqFAmPnx/u7oFHYrl/FWCi3zyLh3WiVPpWdAt568RWHVZmN5opFDUc1QdJZEKcJL\
oHcJ3vtQ/hOgG9EDVgmG40Z1iqXqgbVnGDmiuyjsXPddJVcXkhS2HdtBX+Ypwc1gOROj1UdFFhiHmnOYsyb/Wh1Q7D3GsDXwqResmNXlVu9OmprekbesJFfVD02RXMX+0AvOJLdiclp0qilJbWr687VUYJLQ2sRA\
NC7g7mq8slkvWOBYUeXCsFh898cb1aIl8uVAaE7pnpURW0hKnbGrhguOMWiArhtV+HxwFlFKP1YvuRsJE3kSFfOcuFSNQ/Nb8JTp06OZtlaoNgCzVmgRUXIExvy33yl+S6FUHGIssgWp4yxMuT4Xqa5MFF0XJdA3\
k9Ycju28zj16NmTVEFMM+YYS+G1t9hc07qa4Ecqa/NKA6/ruN/ZsRvC2nWejCveTbG++umnY7CCG9RcrFKE7Y+JlSLnw9ZXfH0gTzSKAXPWPxUmeycvn7ZBpZlwdEkTKDl9vdLVpbyo/ce4mb5k1ZV8qNa5BhrRF\
vk5seHkIb8gaoAUDzvv2TLPsJpBpMQa30exrrhBCy4nmXR5y1DzBGwyud6xhj+J1ILY0oIQcTGINKyQak5Y80b4EWI+90oSGp9wRAZZNPEBmjXvYycJE9qwVeAG7wnbgDdCqFrKuKOOAq0eRyfbdr2YlldyQFrRw\
e20MttQezV3lQwm50HUDx9KlT3JKpTIGCDQAH5eK+siyxwzoKNsWfSKelZYG5cUSdcUVcQGRIarYqKUwpiBeVQP2O+pTvB+guFCnOJ1Npm9QOT98GPEG7aPhODH7/BgT+kqr7rfXRCxswKNA/BEae/DWl/vzIBTC\
YD454a/+DrMuXpBuoOms5SeELCZtGMQsEfXn06M9UXiILdyj7Y6x3KPjCH1JsHOzJ1956w3h+1WtbQ80sK7cVJYJSTMgjeDraAl9PgbnXCgZH+xhY7ISM92m/GlXT5ecLS2pmT72ENr5Gq9PmUxi5HJkDGZ4ZkD5\
DuqcXE9DDeBa0AuUUNxZEW14cEA59VFVEPVF837Bm4my11kdYOjNndyuFFp66Tb27zRlcw9DoIZTj9hE+FVvba94T67pH+X8YargNaWMPN8nQXGWCtfQNXNeNIRQNfIsw+76OTjY1omOBBjSmhxOv/sOPmMYixk5\
lgmcQCJxA0VyHc09TlcaekwEVisiSGyRoC3mM59CkDv6c+JzmX1HyAYFV+umcV3RDxfiaszZTZnjNcs871oumzEE1jMCwqcljGYA9XKS5jLwr2DtSEoIw4xocrWftrRst0Z79XgtsZBLdLcQ+HKGQK5Vx8LszNc7\
xKw4SQ0NY/kXKQXhNhUGVsScgDORTYjKqgJSyGLgaZCIRNoeKUz0LE/c41tpq5tx6cIiDJaJUtBunI39gg+RwiWv0D2TrUZ0S9nvkh6ov1qLc+Ox/qu2RAfraIfCsP5D0xj5sB80XAvA2Yt1805tejnPBQvrQ93i\
uEGntrvOdf7KTIFvCdbT4p2JPWKb/kQhjnybvNcYo4XDZyEeXD+lCC6esUupt3h3l3B0VFWhRUWXeYXsR00JuGSUVsFZRb4qR67W9uUmFc/z8/o8xbj2z2Nz+yb8HuzHpe9y//f4/XVb6KSl62bsabhRnv+qiKAY\
ifcarn1cxPxoX3m0xF/YuL5LOQEj4wbH45Rbik2Gpd9/ozSHOlsCqk9Rs2bID2mfPvR06wlPq49ZP6j+GFQsXJqG7IviFMROTY9Q/ReKAhEiN0ETimaAJV1X/uBiOVWzBSOf1N8UfNrsTjLARJeqM29RGINr2OeO\
VYtHkPR+FKqFAI8xFFm/c2We92uCjYPKfU90zSSzb9uBvgnSam1hDpvWTzoMi9dwcsPwyZ/Khh7Sdgixmkm+Pc06Z0cjclXBVwsl7AOWs4OJCbDaiJtT6GsXs/a7m7971wR/H4Bo7l1QTOT4Y5TSvWEqWdCBFPak\
DngtlmIr+ZkmHOlAw8izP5L5JmfIpD6sC9n0AbJKd+DFcj2aBw/btioQ3vT4b3D4f7hywl+gfDdyesKs3oloX4/rvytaavtNE2u6el4zLCyupeTC1b5wwqq/tBLoxX3jFEZDkgxRAZYHWWyGgLnmYooiFCRuJVyx\
n4iiUFvGx1m5ZL0oxnuh1P3LApARK1eU3txK1i3ZMiYLvY7A5lTajMkXO9bNUqpxA+HdU5dT8s1LDOyAHpARBjb/9yCp7VeNWaUo3FoqZMO47V6dD95yciezPDIv+MaYIu2C4TomO2nemJq4L7eOCVPL6PU9Q2Rl\
oQrOn5IhjgY27gmJ/f55qubiIU0V14I0jR28Pddx09mh5ahatigB2WOtZCPpjzebaG5sFD9MQLGAvjz1SgsUoKwV+OWQozwgErk3r4oRxAHSBwEQIXIVCfXfRGT+3Dux5N672TpgHeAY1qVmoklQo2z1R5B10luk\
xsLEp+XMWet3SveA7XWdTMuwcskrTy95P4/YwlFYO3iBr3O0O6VlDhYJIgEQVq3bEptTpSK/dGT1rGtgWLOCEqc6TblyyX1xcD3b6Aq2r0mi+TPOUZ6Ngv225HpGO2DnpUGNlmDxttHpFkX+hJdgdJFmaBvFL0t0\
ZhM4DNEDbwqRHlAkBpeES5L5BiYSUQysnQiMO+sUYsqrqsscFycdZyRT9jVU2HdUHJpz4O6soBkBA3qbmZYQDJ6mq/RJMFb7d4M77dGm7BXXRiVMEuMsPKtcTUvoBrTo5AbbektuurYJC1MMgSi1iQM6WcsCA/yw\
WZ6AwaLWPoMNduFI1YZXACZL1UwB0qDyf9iv09rSSsgYMAWsnYJaCWoa7JRxDqk+koMw1SqlED4McJAWDaPfZpCACLSej+GOa8P4NkYPFCU4HKI55O3UHWn6KeHLMz59Y+90tMw0ikGBX50Y8K8TGgA6uOLP/SKR\
iPXS/OhTz5Nsov2TqTtwWawNpuEkUvy2jTIPna+t8qKsp+ZY8cvgkoqrTuDJNMdvn7C43SiyfbvAnSh+ulj1mzLRDLr0/o5XyyN6z4sfRxKX3gPG26YDm9APKK4GhYk182i0LIUzoJXzVj8wr97QxMuNzV4Jaiii\
B0yBRrYJjYxyCCvGpY+d1tMOza+ifcyJLy2CBoPDISNB4cBA2pcJA0Xg2SBkMgmo5sgHoSt/57g+RuBQ3DCx+0oJ4tUz3DWg0NTbnnMaMEwf5A3KdwRrEs7g22k9V2Tq/Y60Qs93Jr1uhBrxES5+D6XGohEagYoB\
F08EeySqdceAsezDRcyKzmw2ttcDMwmZ9XFCuAH66p4AXOc2uTIHbpggH4HrLlu6O6hIQ5zhdBeGC/uQ0FrOG7JnMcdDTMhA5d/WZwrxDuegHuAHW1DlyCyjH32QC0kQTagJb7TRmmPoGM+SIAqbJhumhWLKdDhQ\
L1A5QNTJOzk03B+kKB2umW2jU8CK8p2kyMomZkJeYCnuP0rB50W20mMCojJNvUO/W5QZpEMtSrElAN7tUUnHMnCyEtP9jOgtJfBNRWRG2t9MT5032UweRX2ykYBTiIsDdMd6o5zDksTP0LVlNpfwz3UrncI7vEv5\
C7iS/rP7O+Et71m7kmrX3pLDP24rvjePD7eJALZu4DfXzzM/G1w2vTPYgHJV8rX4pLws8GnaqkCM64WGQpUpHurtWaVNIjY/KPIk7xvP5XqcqyKtfKK5wwff0cWDLzRIxWGM45iFUWsYmWqFbZQa2yI7XKBrXq5K\
BWHR1WxaT6gS+xzZFMzcYZuRtaCtyNOtQWnajNVnJz8jYq6DQcrzvBSZV9Mzvyc+b8hmRIsItm5GNWs0qRXT0AGeZ4YHVHbeB19NJZ5HdPWJCL1vCY3UvWB3XNBqU41bRTYHF4LnXK81sIyHXe0A2BdilLDRFt3c\
nM4YSwdWB5hlvz7ZxaAo1Wj3Jpp+qzRUKbUvvxW4P2s0V6G+4fDPcnLA1X3FsU0re67EEmcYoX2K2A5yAP7lhcO9Nmm1x3MHER3Vi24XrStFGK57ttYOaHwVMpx1OK37bWgg2Ro1gN26chPgpVAafIG6eyfBlk+b\
4+gjbilHBECdKY4yAx8i0Vj8xrjT3PvJlrfVBprwOrJMtD7idI98GLxzFNj+thdD2MqK91gNHAnGIBIA6gAA0YSg7kMwNnvIEHQ4xyRkfOaMAZFR5pGh1k6eZiLcDjGLQBk0TDaEN14kg/kA4uJsdSKCi5tkClxV\
fsR3T5sJ14J6OvU5GjfIFgysBP2pYQp3MeJCy8PdBNBBkpk8ZA1okOFAxsps1Opa55nDpTdKq1OoRSIKTFyESA7D+x9achJeoYSUVEz7FUyCsAweyM2DOC0s/ANWyLDrcQDXWlTEOiYpZaAtdL18gSfFZ/X060B+\
HvNennki2yNO5HvsM78J5F9oYSG01aAtASk6IzgpzgCx88nEL1WIK7FB2o0nYlHLjQ0Wun4e7OucUslc8dmbP8svX9BUATiB2iH4ttMLzXN5zhhgDxEXi2HpOAwS8VbTzaAVORxVJOS049dejqzqSqW6VrUr1M25\
UFzeqRlNPjZAhkzZs+wLWLk+uRdK1CSnw/XSh+M2XbG1iYv2NZG8ueQw7C3AcdzqjSbQ/Xf2be12yvAPm5tPlSZdMpz22wF6+kwSGN/P0FvY2obGYytd5qpAWkpYoFsBXMX8L6Uk6qadSKlvtq29k8jnmggV8MGG\
0vGjO6i3hqRRlbs5PYVhxUzQUsTtj6Ee2mC967r6fjDcFg7ifWeRpvldOZY8txfiUNxqAUw4kq67uJJ/x9NW0Z/rzujh9pDOVTGiYxCUl39b8paJicECo1VraOlrsBtJLg0EilrUMg0ek/ic5TxtcILu9UKJqox5\
dcSghF1M76/DWIVcj5qX5e6V76Sgbfye5RAQNz59snC5hKB3DqDeC0F5KJ9Gvdc3APIxpvaW0YzN7VYhfp8OXFOWa84yANM9DIWwQSmyebUHo2ovRsgdKzBUpH/Hm7UPb9FGFDpk7+jmXzUJaZOk1wQfaaSi3Okk\
swS2Scmy/j7Gh2ESPED4/GYkc7Gzr+suYH4b3EbpvFlHLBqwRDz83yAR+5NwM+iK1cWUaXACM7N0FJPkIJfy92iygh48gWyt5OE/kHWJa/F6PqAwRFZ6f5GwQpO9VVMg9YkTfq+5E2X04m0UzXYaVLBA3exqltBQ\
3Y1uyZcQ7hFTTRdztgKSeEdh3MHwjp/G3w1ZlEXx1LrGJC2fXEmw/EG2YyDmr3vjqYO9FXB0lb2I7FHT/2FI3jbePL8W3r6/Htl/gct6xJ4KIJQ95QhnudXnzAEaF1CwvJi6OFBDxXVypDJNV/mDe7BVojP9p33i\
xOja+5zO/e93Jxr3/n0VPqWbPIqSH78vwWbmOg6MLvvF7I+wJMeRnFeYInIFjbTLgZfAHMqI0DHQSW8ajZ6153QXB+yMB66MIbQOrYg9PoQXh+Rp4/E54/I8/PhefPyvMnw/Pn5PkZ1zMl92h4/qo8P+38Rf4CaE\
Qrg9qwwqURnQlrww/SPkprKV4EYWYJJS/2lSiZFicvHv2EKHi7QbTS0Y+QxIYM2LQpTOATYq0RQWQKv1XhYlMN4uqtt3IuyB2SjcYPtlb+HjzAe3P4K5I/+O2r353cjHjHVdCvpI0glhFK0KQ5/K7ks799tQaQJu\
Oc+gKm8p7xU1LOB0nZBfEoE4s0siZco95LrNIXQQREJ7i85vR9pbowUXWBthxHVYLGHCfKzQm+kXHbS2UENlwp+Sh+f+le+5RcETRYt3Mu5HaOr7mdo0u9Uxs3/bikjrPBFv4krl+216ptfFewjU/DXsqX77Wv4X\
rJVYnuqayKGOloOz/haAA4TloQ+thL+zWMvQ57L3z+qDx/wwZaQ0/x/farknPafmAUfvuhVtyyTjpOuIcdJ+BDLrjPOjUL4A8MBKKsfefT0OkXfBP/OOw/zbujMAxkC36KgKB71YrWhFVPrsWirynUDB4Pgr8//W\
pt90s/B9MAbAVz2Aps96t4kKsAqDU/imZ1xfgNvMn8KkwTaoqx3Yt4JGMhAsfnucPFmLS65eWUBpDQf0jLj66V3ZMo5mgrV2Rq18rup/u2n9Hnz4bnT/P5drFfAOaXcFsA5hIw08jZ/c7PnkGivqNar+/huDRatn\
fgo/+Aj6rw0Y7+o138yHafVXT4Wf2nlpYwC7mm/klFdc1wS2oFAyBE4oLBxS4YXKYLBpcHHQwu68wtNppbKtpbOLc46tyiftDGXeuTlsOC57W/sD45xqxfJj7xUjclFI24heHom42v8Cf3Gcw4O/y2YMZ51lBIlu\
+4+73Vb3l7u98ZzTTkBZeG5eUnWrsrOEkX0UjzfBJt0JR4LuA5bAhqj+aDleaxHHLaop1GCTBftNA8phL06XzBQvNof9amP4fwSG+hoRvo8WihecnoPjdrf94MFprj6y00D8hEfSrrjTz2iSxU8RpsMY9k/R66fS\
C8cbqv9GBGaI5ng7X2JYhUaCSD018IEkMovykCbfyF/gK4deGcKxdME4C00fhsVkWFTHjYQQYDlpKpCNOYoXLb7NBdmxWaTbA3opYNRl8I2yhp/VuO5goXLLUqsmmkiYqH46cEaGQ0ITBNAIcyi7SDOhSUVpqKNh\
O5JZN7gaOCAkyIgRMRNHZsDg9t6nGW3RCbY3RwggQTCWFhpBy1kXBPJBy2RvtqPeZnJetoliv9OPaNQ1L/jKWzgcabdS6MFD/hntM/y3cGgwLUl+hXQIEAG/JRUDCiY0dR5HmQGMSP7nXHYUdbf5JDmXBrdAkseG\
C6hnLK2pzY4Fy/OLqHQm1SEUyKDtQihQ1Vm3CywS3IoSdcOBnkKD2Hm0WdnY64VZMFL0FHBbav5DnXkCm4tmI1/S0rGlnWnkNFYYOcSnw2VuLnVdxPOY5uo/P1I2G3WvLaoC786ARFAUki4u2APK574h/CGINLsC\
x0Zs4gRvfhLUybrpsNAguHffuYUkmisAu/gYhPu5PyiqT0WxHSMNkbndofzcUXJg3LeC48JeXz49le+1h4fiIT8SPFjli6xl4RiGdwCw7f5lQU58qqXWBcWGaczzmCVKKeCyonwSTQIicunHZ5TpPRnkUsOEsOld\
HYG7DJuniSyrIu8ByMeSZ1DbyP8jtd4F9OsQny6I/tEwsI8JjGqfC5nDDHmGOUvXMmkAeHgZVrNHdCbx6bBIzvJJqb1TDhtgDdqicUXql8S+BhTUHrA/thhCJ0++V9bA8aU4YHf6fdBoG/F1wedU02ywMIrWFxtg\
E0IEIWQpMQCpHeyJ7BPL1wf1C7P9Xmi/MlC1Mka2mkGW43zplMSL1eTLSPZcs1ltC1GavobzeYux7DbNkFPZFzpfa7+rnCUEpKAnn8JWVxN7Y/kghof+TigTahFBL5F0elkLeX+O245SwaONF357CoygPF/H06G+\
+HCvdPMmj/8sJ5yzUK8A8nAU1PGoPR7Dj6TbgCYbh32rQFsiE7BGyteo9sKfX3ZzpSp3N2oF8U25x8LQxv7W3P6rxMb7JfpIaWrUCexPa1/MR7YrZLfYZzhAjrMCyWTc6u19838RnHy8sSmmElmGF4Q3IGgu+k/n\
E3mc2lH28mLzC4lBjrFPt4+lAXz51cToV0GGMfHfUz6rLjeWOHOWOg38UV9HoUgVurFOmjBBoucTAobAu8wqhzAKycw33lHbDjAnY6Q7bs3KhrRioZJClTnzDrSkFRXPXFKsxWfid+TGkBUOUvU4r0W+Q5AvnTiD\
GjEaOZUEFuClGPK/mQrKRvjbwCLXLV4roUvnuQHkR6u+xLyLWz7vKDdPqLblzYEHDd5Zpt+F3JHl0gLofsIlMnJo9Utw+muiJxiZj7227mRiyVQfNJu7xV2v1IuKXrGCysZCBxw+S4Hl7/sZC69mUDBi53eij/xS\
jWzeqvxewxQgIO1mwH9iUEq6koyW3K8KnBp2A0fC40oSyZ2xnYqtbmXce1DWPTr0Xu0XxYi07ngbIyGpE3ldRs2AAqBuZ4vAh7eAUYQSHl1WIs36AgD6Qj9S+EJ3xs1IDsVE7KtHtsFrNFUOxdrLj0jkwXwQpo7o\
3TV2AJ2zFl5k0VAXqnrE57Gf4HJkyYs2NgJXn+anROfTQVwfp1ExxR5c2DNvinptiy5PNn0sFycC6F5YDPn0tpDaANKlgJ5tTQoYWfCRaBp8JW55PBe27sOOqL4DgKywC3RhmsaLugE9elIPhuC4JvDsGXPRHRgl\
aHIFq8QLgE/bQoEPWwKBCuoy56e2LhEVdJOnzSNYYGi+gx84b6E5T4U+FPARXbjKwHrxn6xECVNt1JPM/GR+xoVThrGX/G1S9HT9uZcjz58ZGy+yjGdSvoebX+GF0jVU+C9vv6z6OpXvstRjYFwwdfwBfF2FqBRo\
vuvk/z+WBr4PMH+HwO9bmIVoFlcfaCOcH5JRWKBDrA6mgSWao/rZlR1cIBEGGhoCsT3Zvqf6nzSU0T8l6tsuizNPBxNJfSXyLYE+Tpt+MptjUkQ44dp4FZZ18AA8FywpPEACnzU50iTsVh6w0myXeWRFyqHAz4kx\
eYH9RViu670d4EUGSEAoGzkO0jWB929HrRrgrR/4P1oep+BgUtChYoWHX/Cg+Cd6VSfBjjek1e/qw2w4OZih9ajjZYN4aj1+WakmAHFNJYYaSeZ1HPMMjlyAhS8QGNIBxFxCpbDtaPhNaPsrd+pGivpPUDShWpNh\
gy3jAkVtxu91v5FJMf1ISni5aRRePH6XwgFsq/2mXUrfKYmFZ+38iKNmWgHcxRYA31gJNHywsmHOaQpe1kBbYTClJfzzMD0NvfltXkRKFWk14+e0cQ1z52id3FUBcn0mg3eWbBbnIDNBqmOCXrpd1Eeb0biJNX8v\
5Fu8mjPMay6NnC2CQ8rBrcgU+OjxHYkd3kYTuym5yw57WbAP90jOJZ2732nnhmAK4tBweryS1jo8n7CcnNjPDJF7fDom/Cza3QqU2A8JuCv/PD5MB0VrmAzipEELk0LB/sGk4qpthB6kMN3LxgVdlK5nFrMKrQ8Z\
tGlQtVwd1KYREPET/Y7GTtbG1kzTiRbWZdiXFFKkLTpf2CTXpuDNEaTStbUYHSeGsVLhCWZdjAYGeh1cuORhF2lopO78F3254XvkVXbzrAgA4qHVQgGT7uCuPTnF40uTCPXmsIHKAygOqEVbBQRmPcPEq+xnIT1l\
1BhO0edmuc5+2SX+Jcb1dEj7QgUr476Sg/6vFvyC5PuVF8uiecr7BDNiEozYyGd6qqfkLpS0OlYgEDa7a4T1UazqnIlF3xwTa7PupwXhSQghlsjYZVLA4eOPwh7IpstP0QrSzXWvUvr0/m/bQo+6G2QUriALdZGM\
6i/k/MLMrQrsz2O9eDYv+8UA82vpmrUxuCIOMpej0PgXtcDFD2pIN35NQ7xYOFloYolCjrDsiz1mluP2ZUCNvz1hcLadRK2s7mITn9U5jGQIHySG7RM/v4LFuviZ7rPWFO9pqoq9jNQRPFdsMnXU/4SXAwXq5/Yp\
if1OiJp8javztYUd9PxHpwZW4um0Gex5lt02OclmUbUFNw0z+jZ9PibPWon+V8hnVCLRIic+grjsOVqn45NKv15pxtt9JGGkJ93LIRJA9H+5wWxV57DFnUaDGoI8USdWjTw5QS51kRAo+XpH4Vacsg5haB2eWB2d\
VBHNUcYRrrzwr1tjP69nG+UXLl/IJUvC6vXaJnS3YiWiOULcaAsxwvpO+3iNTvbTtV1ZJJ93T+sBvtjpu4A6jWo4ug7Vg/2x/nVrvTZ5AcObHbVd59SKbAh/yUU+0uDYJpWWd+01yjFt40zzuj2/Jfe3DtcLsLMw\
Ql5VprDYdUvpLGS7lIsxNZyfHVavhqJ796X4vqtkicfWRMbLNVRLlDvauYPLNw+AZdU7W5DnywwLhz+JEmYvQPnlMuMgDjDbEAJqCWTeIkoiOHRXT/auBFBWJEkwYK4kOtEDb23qH3UKeym+baOrss15l2BnQCdC\
AfKbyaCbsvFXqItA63lHSW6fb0sqNxkHLyMikuuPvs6UcZYvPY3Ydr0mxYk8Ji1Lv79PwEgjYWdNjZwkr7XMHTbpaNqczdZkPlJPItRDQXvEjvSBelzImVozx6tORX2Jtn+97QZD7s7MNk/jwNwoHJnHXExRnXn4\
Nvl1ZVNHTCg5vlENiUULdLUgvKNKd8A1MVGzwKJyQ0qJggXmCoKJQfLZhrjyIDKzh7szRsBj8UHRIEvBPh98OOewUkEewhEBVEDGrHqqgPX3fhlmHVwKnA3NCzeX3MhIXBhmCA9PYcs9l1THYDi6UctDKunKwW8o\
n19apoSN6bxz/ceKQwHZ9u/khgd8BBjSdkCkzhCegxyzC7Jc1RjMvnycS6wLw4vmRopN5Bauvul8U+ENS/LxTO6OFHxQR3CgCO7FXhpCa3/MeuBO6hwZWAnFSPzIXwQ1T4qeC7wCbzYDggC6V7iKP7AfdHrqAxwT\
O2TNyvOWcHonyePtLU1OfhiFshZwgcoyBHd4GHePKMEY+ljRfC76Pw2AzfHE9pCKDs52AbCALhcQcZCPEgt/lJIIHoQdBMYAioum/qDQEP25a8TdXBqnseRw10u4b3n/s53GPp5/3HUTKcbGu3Ua7Hm8lIwa+iwi\
xPf/QzeEo1qq2CIvUxt05tvmZQm6HjouAnUZAWpCAlvYSCVHpjgV16rFO+fgpfQ+v8QhgDISyP/IGaQvCe+OsdX6NE+k5doUlnIJWP/wSISiWX71dJx3+yfjBvYGX9WVQ86TXapfrJTJ8/i+dZfC4PPk2DBE8lvm\
YVqj89p8ibK1TQtCfCaqcbHQeguiMgInvLY9Z2pDtP0ISNunPROxBYsJn1DgR20YHABhUa06nG6jXzOS5beIKf7hbbwk+h1oo/QXRZ+PlyOOsbWAH9JI456L0X+q3Qe5WN1N8V9N4L/Pa3p/emfYJOAig7E7N+o+\
JRKMJb9PYvK7NdT7BRDWbW4DkusDE7ZiV3uNuiZ3lw2IPnwWVWwZ4oWcHydcc8EMV/MXs/18KJjPGPT7pkvAhe2RrueQ+LYDUsgnkAvvQhopwvuXaDd/T2zvGRYvra9eepupKhxzmm9Q+WvkSZZRys6U6Yg2sxfR\
ZD/ja1n2iOI8KXK8D0NIRgn+MQT7MdUkBIbeiXG8ONbDrZTmNJ7mW/WgIV1k9F8RnVavhOl14ex8IT9IieulWwVI2zlWdI2eMW3jRFVJamMo2tdp8kPsL+eB2N2ABF+xmkA9xVugUAwgYs2q/wPbqj+L9AcV7qrg\
gWPewo/Srgd/4Cyf/op0wV806X7HP/oDHQQWo8d35GD3pQDCIGMMRMEP8CaNMIVibtbm9zv0Kxl5iFgEwVMkedUhmdmXNKaMRvduPcRlwYZE+z8kksZ1Eu95YFyOBKHvbQoIGs0fSaZwakZ0ze0j9rTY9gQ80KHd\
ta/z6XcPUXXVzsNexnOLWJXexgOzgdro+ZwabQMToyLldy/bqcdvA9XC3PGFz9NgYlOcvguzlOlfNnIT+fEiT33jp7cJrhCwxm2mS9qpzTgqQ6zu6g4OPIk/ey0Jjg/AyXjtBBO5xvsmpAKbsrh3nqxgaUoGozc6\
0mpZmw5BDABHP2HHsNQz1962SdYF4t7lNRE1chWtpWfe0BtyZWpPfEI+p86QOI6CTYqGs1ZJqhtu5ztq18l34SQ+RTdIIWFoGqj7GwLOYGetQss44eevIWgiw6a2MJ6WCZENT5jBbAGCvdnsN+TEXZ4zKKJrsoAe\
3gucUV6NGLfJITEeLAf2SQN5XjUSJBlZfGRJ/M78jpo72PM1nF9w2M/0Keqhk/2hGCp/yHi21LK+hJhk/hSWhq2txkgWXR8v6oDa9JQDfz7W5eQqBd9NV6h7ml1MulH/TM5F+W4d7/XTDf3DEYTJkBUv5JxOhvIY\
sihc1aLNBn4s6zCb6cOUR9Nor9TOX2OKhHy+elYru8UgqNqIbnCK9E47RwD21zTzSQyYOOZAJISCfSUAxswHoIzYg4AJIVwxKjGbCZ3zTBpus06LBKhAhszWmWyK/exCYfAC8oUy0k3yGzUvOHCwF1/sj0Ab5diJ\
7XWzzo06hu8Pgm+D2No3cznjORYepfS/EtnBGO2r4pHtPrdvRN4f3X2VYW+pugH0tc23bs7aoMGimpgQFMD450Jtdf0ejjn8q9A25cn+mu930mTzkx8nu2g99zHk4IanQ0Mww/51NPeOiCmmAL7LyyaxubZq1om4\
kPbEw9gMWcMHCsd4O/oy+QDlhd33pQ/wWEWVJxieJQ3jowUwcXcHpocNY6TBTVyE1vy8rCGBtNT08tkmMyRKkhPmYbTkxCaW9s8DWwsgzDROBLjS3O7NFz7MvDmKq9wJAE+7MJJ/dCKosVeLVD6P0mSBb4SAiYMS\
JQd4mz2cXItg57rK6K8AFwuBIgH0RLCA6RHnwBgG2sCCsXAq47z/SEpbd4BKpUs8uNcehaOCMR+W0eEQ+bjuMzF585X8WfHJWQy2vmyxDeZmbJ8zLB0TxOuquHSScMYkeTM3PpezFgW3EWxMqa9so+ACp4f2UfjL\
oQJqBRoV+aZwsyErpvJRtCJHjSXHT9rD9dchueRN8bTBdPx+7alO5NoPtCrwYTtgApYaWufaH87Q6sAMN0KIbpsOj5idbeFLSjw34EJ8aknxiTzgDGfl4UzMW1S0YhiDgAzXIzAqBZgCY1ErbeO/Qy8EStvGpWN7\
A+e1usFT64SArEjV23Pvkv9D4IYThWAYIHxA6RESwuK92VUgM0gV3YKS8rLtYVM9VhWxfcAcnfhpQwM421gKCwTJFKrsrcpT0rma6fkTviSAG/nAA1nDqESnaFWekQnsxviX5E81DVZNiCYlVmsYvjioEmLnQkhj\
Isd0aXO4HYSFtLnQntbeWQCQvwSzpCRvw6RXcJ+zAEgJs0RnluPUCRDaTngC62fXfftGWYEMioJITMm3jm4IIoZC9DEcg9ULwMVUD2DxEKOxm2c2pV1cCaQsL+wCHvEBOLDZEeLGkwixpByWRHLadEv/klBUS8Yp\
4fF7OXTFAnl/LmIrEzzmEdRmIV5D5a8sv75xCEl3n0fTs3XZZZu6aCIHYuBvDNJfLJhfhMudeF/Aqvd8rr5gJiVdhsf1r+EoyZe6crmy/HJZHzgU56jL0QvxNr45edEpX7AsHAXEfsy/Srv6+wYIf3HUsuyZKs0j\
r8l//9eVppBcQcGa+XyjiV/M7gCjMPUtrFQUrLKaVxBilgu9aUyOMi0EqlxJPyLLtAC4dDdEJQAtT0IVWVxvkgjzHCYxw5BKkqerpha04RAwzWhxebI93o6GqyBGNJQMyuaIFV6zMSs2qRATUzuxEPlZ/3FIKlej\
tU8gtBBBf6ZRLWCh6u+GU8XGZWTFBEQVV92JsNtQR+CIJidptZEde2hrtqPWHN0vim9dmCXH138yXhW9Bd5S/yZUwZU/stmkzc+C1c71Yg7s+4sG4BkLJDAiDlZrssyihQP6CLcs3VGI9c/b1xNUbZPsFofyRkRw\
/pbUytRInxcyUZm8Y4mA5q75DKSbLxYJZuk871MdS2gF9aNr1x/a7H67fzUyjmle79khjAI+SB6x+gQQMeEpZro8yAnd7h67BkV7oiT4QF+ilSRWCHWJ6wTxqWzYzYMha0TVfQYj0Lc2RhFiwMuWSBBVH4OnuXqv\
6+0k5TACnpZPfL6FcpLVDakB+jcFfbsDm9LfAwg5YyX0F7wWjH2XJ1z9+g1OciZPgJurRIgvVJLsei9IXFy09AhhPUDu9QXYNRLbZETZAfQwBxAA5RlEIZtudYOUKNOygh32hUcFpwBwxZYzKVeqVmBsb5Dpp58/\
pfZbonDvMFAyIxjmaunlZRvANxyben0lHehIQRijDyBXyvYAHRpMnEca4ohMM96OIkmnPR+0p9umKGCWAo6FB/aKImArqs3kYwGzc+JfWl3uqU+J1d9hKeknqReq7y+mZKPh4OaLQ5d9+39n7Ru6DFVBqf9GQWUj\
6AgnQtPIjgAk6EFmYqaTIKXpBVwQwLzRGUym0BBT3BBel2Fc4MVJRhnA+puW3iIcTDzhe0zZraIl2QTkCcIPvZRiEOU0i6HLBQ//s0xG2HTc/PVoU8E7l08lX9+6WNeStCLtqYIBantxw8EV9+GlvebtCtu2c/h0\
eQN9hFHkdocow9Tal02gBPQ2/R5TQ0x8Br2dzo2fycXTQx8xtq6kMe5dVm0iD4I2QwGXKtDqtpC6cjv83Xgr7nMMNqP9Obc4Dxtz8Bh81nglXgrAs+pniV0ZWl+3X9RA8ct3tln5BbYo/h+py+elQXO6IkBPAnLs\
7hNXAxwHjCcfnUExeleLdGRK1CNVAkrfoLsAxyYbwwDf4xJX/MmiUbElDt0PmsxxawLnLPBaf2OEcv9DvEN701q3gZvaWqZkKa8/OFLd47BnkStwdHguSTfdZW2iEN7JBMT+7ndI1+kqEU5H2z7OdIU9cUNIZDpB\
OTGmPrQKvMggUWl3xko2bOhOYinBGRireO4x+NQ8H6adjwq3TDjw5HduxwZOGXDoeBQhpfkh9IGW3o/69+9hmwHB0UmhV2he3WvwdeiTqy4L5je/cdS+U+h7yIezXY6T400pwOAdEID+rEh6i13ck0J0xi2u7SHf\
LfK2Ab+VPbrjDd0k6/q/tKfuVXrkp+FH1Mv8L8mX23+RcWqemAr4zeAyh5GiZZOYZAxAtwUutOwG+8TKFrNbcx4YYRJG4/I4jgZ8zYcHgRnHVDAO+EVh8E7Gbmzn6C4pMMK823S2XKjLMhbmMQG7ioQnkumcx/cC\
taRHFkCVWP4ACpzygtD0g1A6qJX2AX5Y45MNgCrqh5wKtOfd6+DhcBrCY8c4WxyHrPgNcZfgSeAdww5XZpPPjvaKPF7RY0oCFNuCHH8JGA7gm7l7HlCCm9JgkpMB3Re5CL94MGTi2D5W9O+SJE0t7BdeFCfG44O+\
sXHYciU9QO8tizE2qabaHDEJF1xvbIeoaazpCEyYC9Kw4IQE+pc3BPDn/lL8AT4TuwBMZFzcRpyHiSupwZpm/7J+VCip7lNIa6L3FofUvMZMkujSazsla67+Naga9ykp91fed/BbNUB2NXa2TdCwojN6Wlmzg5dC\
BIdntGX/DI/PBFVjGU+4T96dJFlxkX3Dhdbzh5CFsBrz5/3+fyKxJsFJ/8pvwajQ+7BWldm606GPDsO9IPh46GEGLl5xiPdotQmq4BJzEAR5BlKkN3U1DjyHuvAPLDwVSSQankAsWSA4tcBCNuVYYFYThFjgyCad\
Oycyp/dGd1gAlmsZFq2I926lv48079MizxU8SsYSV9eV9EGPvZbpgrO/jG8VbHgGkSOHK/Y/zsfb5+351zJyvudoEAa63fpofm0iq0UrzJONgwDln3l7J47k6SKxLsqr0ebt6sc0XA276PCYJO9+jP6TzJQNjjrg\
mD7IWmSwKn4m3v6n0+whmlqCLgGA4Cnnd//luf+Y38zSBtS8KqLOuqZAemCHK4GXCE2hulnzOxA1hzqPllow4YjA2hyzdAt0jWhOoLj30q+YokeXeCXKZ/8dgCOlsZzzGYVJkILOK3gZ8Q3n33C1Tn3gQ0xFqnVJ\
aCK2oQwsOj5fkg1madKWYNSbPgREbiicea8AfBUHOmTgc3D/mtRd7ErgrgojnpcDvBgkFecU8oN5Wv5FlBb8qm9iWWMuIKTZPEMzkO1rSoNqRtzTEpsMdch1kQ19xC7lEdswX7CS6ThWlB1Yhs7agJjF2NRGBBM5\
8dkI8+qMs3zul8EeuqVBEX1cXoqUNm38H00pRkdzNvaaiazBw1O4N0wVO6L+R4QbdzaR+jngMY651O0qyK/Q4dnSJr7xTQjKWGAvoiraMAPQeOFuW5igOm8oCL8+r/xdzfwGtSXXWicO1dn89T9Tynzlf36X6a7l\
2VTtIkTdIqSRNA03WkGzodBvTy5uV68/sNc8WZzDncXLrhIt40dCcQ7ChRYjJ3UKOiQUGlR0YZgzGODaKDESPOZAwqo5hBZUwc2zHRzAjhXf/131VPndOnA/jqvG8feHbVrv259tprr7322ms5F/enWdW9upx8Mh\
DpLg1dquPoBZlQIE8h7BWV2UQ/1FalmQnhSfg9tg5+yHAQP5fTd6SzSKL59OqouKXwJp77nSOqlH9sFPHBORUuE66JuhEldlBRt5YGWMyvkmAAWqpuCIupik1GM9DFmlKxguKOK6abOtn65SW7xRvioC1oWnHGmO\
j+DO71uPh8Egigu4BF784ezC1MWw7covdjn/X92GcVac7j4MzVQUQFqMw1z0GBLC3vw0Bi3qbgudNV6eg/RrqAlj+ianO+1hKrpIrk2mZgwryBjkcqZKQ5/eiPfzjFyhD1Iv/kqR+/Lb0BUpio+avghiNy7ONTP/\
vjP5j4D38sH3RF4acv/MEv3YbDH+FHiMLDhnwsCGTBwwpY/R/qTlKyNbf/2qNqv+gjEuaVd/C41CM4pX9+Up7V0eFjwgjdK6k7puRxUCKYPBUwSrgKzJh1BYKRW3DD8oG0Gk+5tlku1zNN4MaT1phwY/TlqI4ttC\
M7Hq5stxJlu5MQ3/kyyWAklR7HgSojcHHb1m4jlvxMpLCvkPhYlVueQOPjtmVgd2OqeegX1eZg8xJp0eO+eXiR0WfTiF9tA5t+A3PgzyoPKhbqebrkthe7ee+m+5ImqQrugJeQFLcyBjR1uBkZS7fUxAersXf9vw\
kK4AcOYx/WhAePHEFFqvVNd8AJQQqgKVTRrHq2+c33nQrY0noEfVJifsKZUG8hIteDFgRbQXIJArel1/+t/f5vZf9HbrYbmGKjgWl9iw98h6WPBALGhj7GCx0bt0UZ5yU/XhQeo/P1QIQbzbMyFur7v9nlBhPs91\
Eu98SKWgiiaSfGvU6Mep0Y9zsx3ngQ13cm5+iNsVmdtr7rUb8f3c4SEvfYzaIbOs8LCNfHWDGwV5ulWQFtMyqK+2sGBHAoRbIDE2ZRJigw5rWfu9dy7l7jmz6zhmW5mUe//T9d16ZCCJ5YsPl91RKcnLkZfz+bp1\
E8U8OGZEbIRE6Au/LsQggs7O0KR2nwqAmYjTezEqfHTz61RTGDy6VzwzzvN3kdlQxXx0logjiyo3xjgihFb0wPZTRGmUq7ZnJwSOMwWBgsqBPxbZUGS9XAQ9KUjxIwVUZQDhHwgmusV+Dei41wfgBbCFh/24q1FP\
2J3RCiVcJCu4VzcARGD5tNk93o7JFcVQSG0J8f5D1yf2A07tHsS3ENBHdApNHor9hqWf6rT/3Q53/niR/8xF8F34S0iPrcs+//q5+/8/d+9q+Cbx4NicDQY3DSW9gsz6TDLhUutfniHxiFiG1OAyKDLm04TTv2zf\
nj0x/8zwI/eQ6bL/zZh346kQxZlyGaZmgH4o+e/s1fxEC8EQB/1kjytEseT5MXSI62PPoBlN+Nj5wFFQm/kddH533+8rOR4AVgfUhqIwmDWC4TJlDV+13sjdKXgsF+rh/3Tj5rqPk+FMnPl7znq0U6zBq4TGntRK\
ZbFfYtenNmkHHXqQH1SUm+6sJJE7ydM6R82pBbjpvbey4t3qV1yMCip6VAXbdz6IeMSFL+mFp3ocNfeo3o7y+7zFzxjP+kWYCN2yg+V8HCYZiv3gw8y7oJMjO2YYAr0fT+9vrVcTgwAx9RxeQfcfHu9QdUhwJZnB\
Wq0gxU64X3A/dDdfPk8vDW+hzcAhGcijnL1SY2XruZvoq5K3/n3Ccni5fj9GtA+xEJGag1GQdtRpx8DmFNoc9VGpeVn4+clDLFG3Va4ELgTZz3Yz028XgM3ch8fT2Gza8gZNh62UGpfPYw7094n8DF3keHwrz8IB\
2dO4MxtSROJB+JSf5/Tz7MeiwzxDLTb2ls4v8/bGmgLc09IxIT5zE1uikxoha/n2Eix+BeASm7NDpxlrgziOD620ocmLerJWKW2wh5K2TsfHlrtiVjV3gxLrwR/bpXJcYG4jdCMzqGE6pAtw8enAH4i9zZg1B9OY\
QdEKICHF1RquTvRhNASTdX1OtGkCNxJtHgtPFc1MoSB0727tma9bvgwptN7ZfgDEIbir4pzbuK5p1dxsX6nVXqMpWZSIIUXspDzPaOb5QW4CJggFt2qPY6vLjwulVoTufQFondaAXjhUkkBHK8WoNbGriZKyZugH\
l7CCHUwybtkl9DNBJ6EXqIalOvR3LV3lC3QVQClfaDcmZQI9Y7v01UfgyACDF2raDxEox3gqOZAEGgW+ny04Mcb1IIlIpYCoX/iaMN/YzuDXu2Bcqq7OkDfNnY+Fj4HhnOUvbSshlMXyiCdf9eyCMZB0BMhmIWUp\
Iseo96UhkIo6P9Be8nVdKhwdAlGuLW6fAQDC31d4lSQxAF8ZnV5BXaGt0kPbQIrJMHuR+ZoMLmve+7PbvuhdmqkIr1wP4FtGzsjIbvrkeCxMULh1/49hfyADLZkjpW5TpqmkoMYVH4Pj0st3zyPLika8bWwLVvp9\
/ae/zWSf6aALhZtkLRoy54fRjgJ/tYPC0gf7UmezJuQp/mSYvfp+yaVG8y5hjSnV8bBBeU79dwD9gIKnv06sJ0Kv/Q5Pm5PtfbmetKn+uyXq4mk1ucWf7NmrL8UoLvz8ZM/xwOZ/DwTKw5Cl/Paf/9i7Ev8Atxv8\
QHcYt7kL/FhMe8TkwAjT8qxWhrtJQ7VSneaoPArsMluR5k5Q+bMDxmjtpbkRXVqGuPDrYVyCDbAd7e9j7oXAEdffjHqshrZ/VUBKgGAnx3OJV5E450l6M7jjaDpnCx2Jq+alKHIO67cCEXE7UOm2TlpKzkd8j38I\
6jiF09ecdRLNnNbuGLpLferlLyiR/Lf+9rRV4S6ZF8513muZBKyaB8OB57LqRSMn0QhKpy3pLSt3eqyf8lrMVZ0P82vSD5uJk+f9TwZEJdh8XQ75SJfc+fL9dGz4G4L0FoxOwwwqFn6Yxn6YKp9yanpOKuP1/GNl\
dTXs+oJ78gUdfx+Rk8v4vPx5H0Wj6fRjy2TsYT1ub3A1zENH1DIlxB6ZI8hIY/tQDj3lUNmDptToe0OvxgzDPoE5Z6CB+V9xk6mSLF/qJpuCbIT3KgLifVYBlG6uLKLA+rc0LUZ2ha5xy3/Vb5Im+Q3SC8qTISe8\
6t1Tle62z7srml3iEWwAnM9LqTsPSnqhE7JLQIl4fHkUR918AILCPNUb0W6pbNicoJbhXaQNxBCvXWUL1drnbGzPJgrFUNtJyHtXDBp73hqdhv6bA3ZbZqh2R5naRCLU6y+lrvV9MWAhTDpcgfLo7ddm+gyUhmt6\
P8SkKsw0ncihuTyIOXIK9xAfb+9xNrxy6VR885YxSgoCHTbbWxl/PaQKxbG3+7hJ8rQylpXGPa61qChnQFIYPMLh1i6kU2kdbGrT1ffH1SU9ivKfI1sYIq7tWIkX/cEmtpk5sWt+jtuPNR+WVDH5X5shg5CwRyiR\
p3J6659sZ0c08MB9sRNYHOleGuXAdR1fLCSDh363IqIyYYUv4+pEM7EACStaEKYP+YFpxQCV5mIABOLudxJZs/7Q777W3hS/i0D9UevoT3+FCb6eErl3sjNo0DW/6C6CmS7w5w6bg3kRRHjkcXmU9yej3/I3dp/E\
MxC8D1ozk/1zI/xzbhsFvm2HyTVWPvBnVzyNu2m7HxvPSwKnvMY/rcuPJGI5iOxxUQq4Vm8LaRvMjDzOEbmxfTG6pCng0UFU3uTVBYkb818xzn+1VleKE3zg9YdSgoHakGQMkB+lznqosSYwVpFTaqkVZbzWCW64\
wHUSB16c/22M/2GLM97s92zPVqR5v9lRIKEgC3QwlA0gjoSmluguZyTvqpPAfhop/Mrih/XIUPIJKKsIYj0U3LCyQzNYpmVaNoVlncEbvvSomZqTEIim3LcvDr6dCP4EkaMmiGuEoWsAm+erOuetNVP1pT/QjVjx\
R+FZuZaPU4HQtPh6jwUen3wxEqxNODeHouEGqEhz+Vh3vw8CfycDce/jiQ5uHhc4G0Dg9/JA/H8WB6E/Ee2jnOmwcjwi5xmW983Db7LBCLQcjiHuBAYIbtIixsZk1Teyltok2v3UEnLZfdmHE5EbUEYCQChVHEcq\
BOJlX8d8MPNFFIcVn+rWiUgaacssvmm0e8rgfeRy0J2NohfNzWO25zO5x7vyweR6sd02liD0XH3CDuZkq44UzJaxDZaiD4Z4h/ywFWPpdKm3YcdWUHP4GyIQzWYpz08Gh9jlxsJeAUZnBnCBEq8I30i3aYWvCybp\
JhtUZhZQGzzasLe9ZF3cN+kaovHc3ZIrQmb+x0GXOxi6+r156/P+bvEpDI9mSuuph6jZIH8IwbpwoyWURS7uMeVC/P3npMLJBKdW4aQRBY/Grvx/b5ffYpRp9YpvYz1uVkkc3s9lsAbJ/4w9RF1jIl4jRyDiYvuM\
aNDrQLnOzB/EoA0LoRRq4/NoKPxdSIEqAJtunksruj2tEB6kwYsR3AzPzvBT6u+IeBT6gcgCtUehYeqBcmVfmKYbQWPqDGKnf3yzsvChieC7gtzrS3VZZeBvSKVwS9YQc9SilQrwIwQRdVL/zdbumA7vFT73iPd/\
mRfLgenMNXCs6/M+TGgNw/NDiwIE1BMiBIEg+PlmoHepCBTf8/IIDGZwPQeEMAWWlYi1rcBoBXrPyyWY29QvSIJ9GEQg+KnE1G6bnyIdGUSyOkBIp++niGfgpF24OiBRA2dxDc7JFK0aqeF2K56jYdmEjU/FdFsl\
ETofEducbIuaGOKi/wxwAlelGbM4CJxOgPgOkXkXqesOLCgycqfBuv8C3RqH7eD8/poLe5SFYb0zH7YKDWMvstt5xgcJLp4HSFIAsnPtnCWWVZZj3LsjAKXVmTuFCMbiFJ9+i5tdWbmsMKN1MLkfYcOmvtFjVpqC\
5qr8HZfdYslT+bQpPBumz5z06e+mO5+VrKIw06h5l/zHSr0bTXyzN/BqjXyz23PdOEVewZjqJlOIrp7vUV71xpfDeGyh/dpr7o74zELsvJf4Jl7c7tjTZuxm0v/yLxmf0+j/n9Pi/DgPCw0uQssM7IT9axmxHmDG\
XKk9yFy+QuXNZu+GJ2nq1abbJpwXEz8AWzvCrzFcS5V7gH/5JVTvlz3SMDFt0u9hy0WLdpp0NU3m5l64RyYXA8otHrsJF3y4FyNKnsrwe3IqOvYZqdeOTbK3DXDd4dUkDX9rTf9uxltD2ttr/i9lLwsP0VttdvME\
0zOjhqsYCNQuNStgEliBpbz7QFJE1VQqMSilFrafvpsB566p6AumMVg/6EEgaQnT4TClrPSVXkqiSXejjMTPm9EtordkXZihygcTkEIpSZPOV3UU9qKFBQC1hDV3Q7qcQNlDUsdTdQ6qbYruVlz74XCL1h/wKqKT\
k263l7gy5zKUaT95mKHiPLOf/avDJUu9EOfNSwT3dicsyaYLoOAtHJ4vOa5/IxLz+yJ7FmrGOGTwVkhrkOIATtb07IpcrnQxdeQlNTb/3GfzKpDSgNr2GkzakfKEDwEV4hVIJKR9UY4ISYgyuTG4oJ4YMTHGB2KA\
irfT/djnYEtpmrvafYegKnZx1QUaaJUXoYosiOmpcYWboLvLRFl2tyPWBlK3kQrOcqquILAaHhFSAgPCWZGCDJp3eDciyZiYsRxN2W4Z1UmlT7yoqXsGSalv85orv8mHeCtTOXoGIZdEp0rdq9GaJ3hrd/LL5Kj1\
YFAGhfrClGByZYUvwaR2ertOyYlL8dcZmjYFUgIYATe/IzztC8cW9nVwpE895uBGBlob3dKTJAevu/VRYH47jz+eN/+a//w6d+4T//wHmy29LZDETWffB7ybHqLpvrCRAc17Fkc/brv/uJf/0L/+37nv7uY+8Xev\
LpBNh2AX72vL/eft/+iIPtkLRXw8b5duHHaT5aKUBDcuuxReiQ2jy7bTm+FUfVnmOG7xK4kvBrg2oexThTwmqLMjboWblRy6UebcUSfkq04jq4+od9WQuecNUl19dGXtGjl+oOi+L9KS3KmYO9PjlJcLLrkHanNm\
qFAQNFvSbLHXPdsi/AFd3kaDQjqRKfYTSZM9NboEL0/nx5NghyP89si1Xl70SelRM76N46lsFlSzI+wykL+kTLgo4h6hqq8jJLo/7v9AIrCIivHhcfB3I8pnqMetVHTeGSclcT7zUtmDIzEj1lZoBUaFv5qbQVHH\
Npw+1M6EdBILwEAknsL+UHKnvBCtcNVlP+jNV24vqi7z8TlT/ari/G0Z+UoHG0z/P/mV7/8i3NMFO5P8s30kZNqI36DJ3CkdhW2zzndkdoh9RF3dPddgzqUA95ORXkOcJPVt7upaq7YaKrrFqHWs7zK6Gottv29p\
rLrqtzDJmed+rwFKQnBk+8TkkvL/6bT8lbo9bfHYTr69BlogKCACQI7rt1OwhqU8wmAR37pGr6FNAaVnGf44ud2HVN13N8kItUMa37602FofzCEsm73fD6XFDvkcSNnDm5/KK57ShOq3kPGStlTsVXb292uhkTvR\
X0F01DOu7zQz1cRzWBG2E6B/CLzouPagAQlAlH+k8bE6ptPdDgnQGP63GqIEVh1bFyPEnqaF3YW3AAx6tpSjrE8ztBbo3eEsZZvFWNpAhfrgHAusEUIo0yb5zSaAMExUoxpdEWFHuFJBqpA20B22UQUM2Bk9LKfF\
prTk4KkP78g/QuO1vv2MX/ub0bMNX+IP+byA44m06lgqyYTs0L6UVm7IwsRncev+fU8RfDvSZxBtKy22MJ5TRhh2xoYkadjiTllwMhL3iQ8BkfPmwZlsq7JCvqFtj4850Srs3+KAO8QAV5EmrAxwA4oF0d04rXe+\
MqRHgPRfrO0KMOSsayrd768YaNF5hXlM18LDn06ZKDWs0JZWYTz8zKN8mNGadOdXDXHMSWd8216W5Y/nu10VtTyB+BfrqQ1+pbuHf20xD4vZZXiAaPgU9DyFqHAi2w+qyltlqDxEkVoC1fpcgQq1PYvMcXGa5WMW\
EGThvqmFaEv0MpIJOaHhy8DyYhMXCw5Q+oEL4eW32hkvLVR6tODY3GhkQqrnWEUvDyd8fy2i8oRXeQCjvzcIp09G2HR5TCO36n0s5gG4egGniDbb9vbELEezJoEW8JrfvcYM3Qb6ssgiWKfXXgFzjuro70MhJ0DA\
ttKxYAAYLQVl6fxYbBNN6QD4tfC9gUA5Iuf26gA4Ii5LmXK2oe/rFoXScL7aM0U3sordceaoOqxOsUfjI0yTF0LWq7JjT0KcPwfh/ezOBKzqNdMluE3jpncECyxMhS3gYQL2gkyjkNrJKp+58zmtjC7TylAkAnS/\
L0uQxdUXj78Tzm7KS2UJG5fNKHLk4SuoRg4Q2kT5IyZo855l8wBPJzCAXmzxqdF88YJGkuqCIa6sHEEmCxHbG0EKWdiLR1eEQ2TvPHJFmMZprmWbPC2flYNG1qb2I+591EoGAUz3Z1RlG1ccRkpZDgBiQKQ4PBkj\
pltEgFA43sTiWAkDI+OnjsNhZ0Hb0nhibD6J027ei9KAoUFzoDXYsLODLny5Dc5ovaTbTcxqCQ4PGA1x3L57z1WNRwWQeJogr9DsuIp8I64v3QEHswusGPhBNQE/pIcCFoBBwYRgclDrBQlSnpf652b0g7oU4fIi\
hXYRxdjb5PqjgXgGIWIZU+7WQqJ7yTpoqumEjy3IEyIJNsISNUd/5IJ9lu/Ow5pJsvyQilnkIp5HGaXkObo3+IRsRsRNxvRDxtBF3XG60B1/3Zolwt5wKHXISiVMkOReFmmrPK5rDlRdh1gtA2BHXYgRpld5CuYZ\
3IboRGEotWAUdRN1sH74FffebBEkGoeGc8ZcPd7NoSefqz7xJOPkmBCi5mq3mZdo+fgDEnIOtmgh7moQ6inlZ48aWjkACp7BQLHzC4rE9uwtJUVqSomPRR8V+ZOkV4UlIrMqYumSJj6qzHA+p5IbzdcIwtxriKPC\
bcZTpUuNsn/AiOlzRhQmTACFrkE2RI1MmoIUreo7/3GiIlIPaFFimfk/FMtQe68YgERxD8g7Ur8u2K17YrnrarSomnqIeUFI0UbCGeJi5laSlKI8GTKORmZxRP+YiecDiMHws7HQvU0A1FHQmCW08NL+mI4cVAV4\
WIfEtb68AXgwBvTHz3kfbGK8SsdbQXqBmD9MZqpIcYXGV+fcdapbzm/7DkpI931BTauuUdUbvzCnRNWEDkvwdnFZCOTC2YgtmdugowuA3emOlRC3hpZnonFjGNuFay77kw8Cvv1cqJWqy0hjPJ6kyCHq3Qc8BmaS\
8mGrI6qt+xHm0YXZfi21GtB9eBVNaIIabjYAOu51KtCYVepVWgQqV7UiJrWdBaRFyGn+vFgEOu5dS2/DehFG3L7/LbTaWh5a96siZQ01VKYVd+V8QtrwDABRM8C9Tkqfz9DGCn7dRAB+Fzic2Phbeqpm6lpE2ca6\
r0ivMestiZZfvNAtZcp72buQ+nOMOuEdlqNVBy5XmD1aogv6Crfkqy8ExUK9WwsjpJdojqQBdVjyQHtXmj+W+SBOHpqDYHJUpeBFtfDBVdsyoRPEdZohkR1WOET0b16CohMbKdHrvRLfWIwpx36EJZyHRA6c17MF\
IhRrVwI7iI7dD4pIix6hEkP9An9U6qUkmUC4p6S84h0A8sEhNLSkQVdQiKEzop6NLD2Ke7tpzDeSWRNN6SgegCNd1A8g0n9UBP5qIJVE+iy116eD/v9IJZTiHoMlwpUID8D9HE4OCE0z/D9PfXL3KluGcCLVgDNK\
6qEZZMZcsg+sVqCIIiVOWKwyoseJnjmIDU90aSBN+S9L/ccWneA5hQ+0nHaIOxMaCz68dGvlaZDlDeGxdz5rjYSZUCCBgX8Nr9cTHtuAwbAzBiVIjNWH/9yFgdmeTwfpW1cHg8wDg8hOoQkAXJPjQhdIeALuhpQm\
IaU06VYVP9W5ktj1k/xwRkaADsBnBpqMEhuRC1jRSO95h6DqGsL/MCRzfn5m+p51ogHlP3WrGzBNvcfVUuzwBMDsBYAAbUF9EY2VBBUeSs7qkzq3vSV/c4q7PH1lbIK8zOcrR61Q59tcO11Zb9aof+5jV/0YCbZU\
0NYe/JkCdh7JV1glYl01ZdxkbtO3ubpIYqPbNd2oo6lfFJgQtsY7i2jaN+G0OABgyei6QNvvrrWf27zl59vEH1qBRNiHWFBYpMJAQCHZy2Je7agmTVLNsSa1viHNDYRRgRbp77Kj3zpY0cSXOhX8C1PtzaGDQ2Y5\
sDabPErWny1SMjzc3YXJBdSC9HCZIv4ce9Y6TSVjULUGR9cA6U/GLqgHywC4O2CzynHLALCbqQV4kHJwHp2KilswOSLTsDkBkqN+sBmR2ctsJ0raCuJ1vBqT/OXbYf/isOH8Z9mhUVsh524WGscfvVqgSAQABaBZ\
uC8B0jO4VDlINcHu5HhTlOHwXm8rGLdYP9mnA/bmzlIDpuFjWOrlCPd9OWRiKYPSzZ3RArIGKCkd95qlQkdyXy5cjXZIVhFfzcRJJwRYvKPziwo1sL3YAGYrATLBNu41SbJXxKwiWec0Kpac9KtVUxuQp1HLBwQ9\
A9r4hWbdK5VqU616qBzsVqQSdqtYjIE6aKyPdWMyROVUbiVFmdKFWBwFUjBNDqACyrHMFx07LlqmMVVrGnA7PgQoHOfDGHsb694wiOF/F0lZ5ZCXwge4FDJePmwAOVMqAzILpQXJ+D75RZqIhbF9aSCwIalYVDft\
LPkK3NAJG5fI4A6bJz8MDbaxJgPA3juGOwKA80YrEJIXUdQCQGG5gCkE1V6XK6+9OOLYzDwFg9z0zfMQoQfIvSugU27EoHMWUk+Ae+zkXooEhvMA0W8Ak7AYp8UGEJMEmTUa291Vcxg8i2mtCNpRoErGae1ZTyOK\
MKL2GdyOByL+tCVJeLlAifYBjY6X1BJABRsMiOysvczQKLZUSMfE7ky6y9VbDa1unVWs8m1rOrsagHNF85CUrLhiKc0g+BfBjmYIgCBUAg/UKiveFly0AriKww0ID8BfywxyU08gt4R4A5mEYUHrviHaAgeJDOsg\
E3N5aAawwbEHuUeRc+wGXQIqAtKSK3JK3ZjDlN0dp0QSxJWEvum7gSWr8yxu9g1MOKymrEpMT7g9J+RdZ4PbI+7nFvHvejseXqcG9miqxxD1mfWpMhXptBOt8h63wfWWc2QFa8098QnzqpIoo47aWQW6UDW3IdnV\
mOyf3QSsmc/MK3lYyM5cjcrVyj6GYjnMF+Ao7O8FJilUlEocHovu7PEhvfGq8xsdJuHSJRG8aixR2ELgRWnwGvb2LUrjpE4JTNDa/y0pibaUkSIP6mkekB2GEvLGXDI2aI03M9qrbQ17dFnvNIYUmHF2oBQ/mswq\
F6gOD8Wvg4btFIpC7g0Zo3+yP8ngAAGLgscxyPTmADgbmevKGBt1Yh3jAyCG/CeuTsrTREqyuGzBEX4kK3vXI0dOGVo4EbKsScPS754RzpfUdxUR69GGW52gRCJ9R41vnogvVdiKgYTniguSWF3QV59Yxtk4M6tT\
eacfuaKXycvZo3xFlc0B09tRC5jBB5+3qIXFlFf88QiQQigENMOOg4H18evk+y3tLBIVoHh7ej4SEarlthNDteDnTaYT/Pxl+7vvHvAmf/DzGgaLkLp82165p7LV3WWJXFu1QiQOMQJVOIe/MUcoO4fQr8w/lF2D\
4FvYcAaIx8LFPeDWDxPbgmzXu12U7dkJ1HVNjF4ynH2bPADfpO7uGWqhECjztYnSXfbmzjxwAW1ahI/qwCOMaG6EA94OGv9cZ8HCje7gA2p4J/NAr0i+UXFzbXHPRRYRd1fRsVMUoptLOr2FClPJlRzw1pbXWISB\
DPc2OQDJyGMXZYCwrV1g9QtgLtW+zIIH2tw/J/dZlMCFABzgzen2xdKSEOJ9PQUEk6+wjgPzB4OomcLf9dCq4gpz1v7jEBFV2k9aiqAE01PeWDTK/85u+zZjgdD+LmbmkL4KqNxWlL5DLl96EMFWtr67S8VmrHXp\
zLEw71OI1xYzSShqo2XFIPmxf++pFANQPyA3WBEWltvlCtDy+RK4iIqF1NwUCjAedbz0YjQwEnihx07iAi6jxJlSgqpXgvoj4ceNNQc3+zPA0lThfgagRkTAmDUQ8G32XkNIR4FiLY1uJgggADqaQqJfJlvDY7iA\
gr3GQp3i3XxfxkgdhxtZGyJzWAFeI5wSZb5YmZg0xUl4ODEzLNuB6P9ysOS8vyL5puPMKdtJNNBAhqCsVwER9WTEKcUxVU0wId0EHxXHnm1DFwiKfo3Z1L3RxUDB2KkSgi3NBiOUGgCAUwBnHxdueSyqhTt4Jnrr\
AHQKsNLru+d3HCIrBTGz4q8604RpW6HadOYoDr6TZQ9yJhd+Mcfz9vzajVRUik24Q3oZ/hGJvHATQXhsmx30u/efftBuhpqu2CHLG9G2I4EkGnsLuDdZeRFlaPWRLY64vMDxsJywuDH0I4Ky7yEc7hbi86IpbqEG\
bKOiTwzJbiTr3YDsZ0/La6pOlg3C9lmarB7+L9R/D92npW0P5wnUL2TaV1gYe8DcAY4EGG5o3mnwovm0DIOycBDDMguBqo5sIWdgMirvJFiddyOGbiY7pYEEXrWFYMF8rnAbTNIpHYASqtnpugBTageltWXuLLgc\
LoWea5Xzcob8pppqAzzQSdZlU846h0ovYAB4x/m5p5jNu+FaqQ4I+nX7Eu0vTFJ/RmJ+eOJ/EZJ1vMAfaH4Cpqwb0uLmwRtrXcOUo++E9UyyIq0WKjIZ0lwxAgBsCVaKe1crYt4Rm2KSLALlR5IYksiKvCrIQmi3\
dBuQqSjolPcEQSw5zoeF6FnPizAOWQS68bvlsFDEiEV2GUrlvV923OwrLaxQzOx4qsBtYu0KdIvavh1n5zD7z2WuBVCDNrVprUefTBUEbHmgiiCa4EJelBMalD2JCNYEnChQoziUL6QxPtvGQINQbHcnET5VPfNR\
bmgUMEe7xbVDDrBQI1jCJPNIzSSlGsKxBvdXUBeQ25Go96ZvgXqjmuXiVEO8rU5XLR1lv90c1aBq0sS3Pk1YBCNW05hjTVpZKqZ6p2iUSZjkEVQUfaDTEqg+gY6Qn2r1JFTLeq5X432g+LUyOkH6mpJ9XBi3V7OI\
c0Om6hUkgMdztwu/jqBn7gdm8wcLu7gdvlB25bb+D8sG1rh03fIt7GwVBjDP0IjmT4yomuBS6ERNsZP3ZYEjh2XoIsOJyXNys1h/Z50XnSsd5coTx5c4XWu9DBWCWjsEipfDdDqdJAJgDmWD3Eu94UBVuIQa8WOt\
+C/XNf6nFzH6YLi35AdREmvXrKE+Lzry1VQJzqj9GuDb0X92zfBOMwsiZAi/yhTtx88jnYvXR026Pr1mwUyIgGoltfBV57L2hJfOQPnrfRQUbzK8htnebBt2YG07adX4UD4fqphzE2UE/4QjoKO/dpQA7jAvhJC8\
gcW9WCYYBCQuI7ldkWtME8fjr98WmJXHfW5pmm7NddaQMdjrcirHXfObCzVAl6kFp3JISzpICtig3nE+c7JioeejOQQYDARbQJPIMmgHIvie7WmGS1bGQJ9bOM+p/K1rnyvCBWLgx0L4fKUOJyDgzOx7Y6i9cF0W\
XHkyzYkeiSXtmoO2H2PNJJRJ8qnrQi/wDbff0gmTJkwrP0D0WR79BBUjcpXhCQK+ceS70A1LOBdylIxzCCM0qV3lUNEVzbUavrsISh3lRFuRJYuaNzJXRe8SwLKQY1RV12WheoGcYaa/qCBEMMX0Zf/RnMRWYgHW\
Uzwp2+LygjREzWKaQg46QeV0kRKbSBVYmuByKDobCJplJn1PuOixREOmgRQRx589oR+oSHJbiQxaMH2t2GgHBR13LAXS2P0kqrRZULPluiA4RsDeBLR5edLUqsMLiKSog+YvFpgY7g1LnTEn2mYkRWXcynBWHiAE\
8pUh2AAfZSF4AVsmktPHsWLAeYYQOHakC2R3BvNFL+njVqm6ohgIPxk8ViyDP0PEeLwUiTHdhFhFcadx0x/VoE0v8919WRXnm/XoYE/AXHR1GrzqbeQEO6wC6IlTFu93SW+mOqlOpOzI3keBoADSFlDtG2UJTfZN\
GKKb3qSpxBzMV6mB27ecj8YjfCGhGDEbmgLcFFqrANZmnQ6cu8izArf2tAI8RZtwch6MdQalh6dxUBu1AZGFTvBehesCVLLNmwZIg24aloCTd7bPmfDWVDQc8gkoqJJMmCJFHQBp1/JgcrPmAcbxDSTaoQkg5HIC\
Zvw6kwGTWqe7uEaiYxFbpjckUtRosdjCpT5EzFVEZzq8u+/bCUZ+VFCAEZ/ouMlSC+SJaADxThSIifOUrFdjKMa63nnOkzcGEFB7f26DSJX0WmHUY3QJEQYoEPO2tS7NqAbqzg8kkoV7IV1grjO3hpPfhnEGgg2U\
h7mEDlAhchU2CNKlhALlVsyoN+sqxLBhX1lNfsU93JopBiLl92KlmmlOufgXmckXpv+UR+yeGPfcfgig8P933sB+uyNej0y9fu5zF0F9N8K2Jc+dO5VwO5K1IGjYzbApWELbXxrLIfdTRdIggcLiiZHlJO4YUZM7\
YFJh/A60L6b+8qyLsKIi23Gir8aqy+QycdwuTPncS63LM8tcFOY8chUn/lovePBir+KHInXy6Xt0E1BOIejwA3GQhcBrrr0+Q1Mn8xaInsTKRsWeOwb7DeRyYsXKXYmKrLr6yxlWlKbDLpuQlbBy7whT2G6dqbEa\
lQo13Kz8hjgUeZ/Wis9j92cfkxK18ifMFGPlYeCxQUh9U7xXbnADG7Ygeqv1ITLoC2PEHlhSajORTaWsCKm2PNWEf0W9n61FTXQilO08GslGpfGhMmaFkdrE5cq+Bqmu2MXAGCu6o8ZXky45Y/3o8w0z2djNmRUe\
T96tTY0MC4pfSm24YVeIJn3kT1RewqZCMx6tWRHnl2kG9jl+tbEzEy5tqiW/KCHUQHIl62UO56CnOSFSAWqRB6aaau2XOCOPK21HCcNJASqHKiNFkqGdL7LK9SW5fpeg0vgCH2+NJuRu4m0HYRWjsJLYxbc9eng/\
KH/KKX++nDvin0HD3SKcDiRrZy8nOdapFglIfa15aJL3/RkheP1MnAihtgysswUbrm9/a0+IT8GNPcg4MCKHSJ6wK7QpY4VG0iSwtuHn6VfMoxQICp8eczBg0MtYFsmUt6bcsp9oEiP9vFG6Js2fBgNeQ1nP0Kem\
X/cteNDjuW+rHNYc+fIpyIqp+JBLi4y4Gm2U5Z8Y5I4z8Lj7RSwQS1EgZOYdBTJUmnqiTO8mbNwzaMe0tB2LeXKUODJTtAF63OFNyDo8zgTqxBquNYgS7bvqnqgHbXbIrNzEiVZ4P9lQ9HoUqcsBSVH4YU0ep9KS\
j2vl7OdAYdIf4nsNz7iWuPSMYo132AyzRr+ZlUOQvkFNyiuk5PRy8E75Ig2KnEGU+7wcTT6YEnm1qzoTl6JRow3l1ZiMzgh0LdoTBnqnfdmAMNAdyczX/GWPMe6G/CFmQI3DjDZCSqCEAdnXb6ikkdURYGm5DC2b\
27smfMR5fIh+8y8vMB88L3mNq+sAVJt5gV/Fr9DfU30t9YfxP9TVceAbZLdzBaVeDl2ooESf4nqR15331Bb6OYrT1rmw6fnpdgwGd4ABBzUxTpPqqm5qTumuoEfqaC8rGwCgnL7l2QTW8dQb73CYn6HsR774TUMP\
xBI6DuimyiVgPScvsras9vl6+f+blHA5V0XSUvT8uLlArzf9ZJcJknNNBmLp8N11CZxK+cYa+TIBuXttpyBeZQ0BRXjMhRaf+00ED0DX5u2RcrzCPOuUYqkRu03ombAgq4hV6PsXiPvRNyqJaGQKwQIk7dAcRVgJ\
4O3Li5XzoAYShYOgO929gFqBoLIzfDwPaRC5lS4PlfIl1kKqqp6L4BgrOYNSAzQN/kOIjw7R4otYuVaxGERoA/ITPsUh2Q8mNZlPHyBC/iuKWUTWmS3dO1BJKqakD6MLZxYPxiEUo3AsoHyMJ8iD5FAExuNwMwLi\
GPLQYu7M6Zq5CF4i3ge1y1q++VHN+3kxG5jO3uoVUKA67S4O/1WJXiJ+fNQWBU+QGjAECBhQNrSFkDr0WQJSNriuHjVTG5CnoS7jCEHChRd9iVR5Qoe8BFgDpQPCLKtyhefjChOMKdLU353UlO3BeI0LYyRZ+BZ5\
ujNimFyNpSVVcK3g1qv1B+KMEOTLIiI3QdsB36GcHyqRHdPPCD8Ms238bnO+AjVIYYgfide/xUUP53w4/D5uOPnUJwEkHa/IQE+PjncThsF4YnSS9oVIItrtLpfBJEhzzO5eULoaITZbqAQ3tQUoNgKzKVn7GKd3\
7hp4g586wG3BAVWJUp5Sv2qojvuAw+qvjwwkUG0sClFV29JF7Ci1fK7/fscYhU/vpW17jm/r9SagGiZlX+hYhGdeIfwNMD/D5bqHA60M/gdImR7ecqyrnBhQXyD+A+Orf0iCk/H9dh+d5hHamhB+A+z6y41Xb4Vs\
Ua8LRBhZp6Mu1izFP4W8L370uIHMPOy72LIImLW3rjIJ8Bqq2IXd961G2v/qnA0IvW2sjr930rGFn1ufrnSU6I/dETMsavL3/WgvnJpKrCemITcfUMURMJ4CXYzQj5h78TgFn6/R3o0SWc1PvWOMeHhbMXzbRlz0\
tBrte+SfvyzP+571plUXxzSXL9jdMItbLBYOf3Ueh0cRVqWwF/AkZd7kSSpbgPHUmVFuBi6x8kLqVkLtUh7N1IpRAVKKVTEx/Vr66fNL8e2rS76R3vlNlSWb8c+o05RkNlhFF3g1gjCiYk64+pwZufFk0QlklOSw\
0PTZXVQQAqgV00mEOkgfUIq4eTddYirrfMPk4CYwVtISWRghr4Fcp9KRpDsWzcomKdUAhj5Sw7FiQEWYkxvonTKExJic/wU5Q/FSPcBavwULwbkK0KycNRR1TyivAjp3eFBQz0XlsAK/WeNmEdtSc/Ke9iAnZoFZ\
spBCd2CpkFKfbgBAKMKFcfxDDOrSdpFwZmmh3D88bA1OaiQKgkSglrSZHi+dwgohNBidgugbnIbENBFigVk6V9PDW5Xog0/uQWtMmW/2mNWxVl7SINdp0XjPfjsXFMp6zj/pGG7rxgJFAHMw4BUPd9m/++VEeA2a\
CVJEbUighxxknx2ZVUjSkEM2ZtwJrfJdJHVn49OdXrdO8ctTvIVPTMV2vuAxSZFMPB1PmNT0jPulBzC1XKe+MLuczTkOfxOMcQCloYsqtsDW/UIKZkN7z1UGWYF8C24KHEaiMAmVRkupH0v4X4UjT2CrZZ8G77/i\
rOiaULddKMFVdGpkhUJh3T6vTIG53W9RUBUb8J+QbV5FGi8VKENLT8bStSIQ88kEQgaKhQerNcQcLjufZde4OfMC4AAhZekYKI8TGzNxjx8afkcQF4xWNStCoeaUF7IPaNWIPWrA3p1/NL03r+zYb1/Oy0nl9YV0\
/MQ3RiNhI1VnOD1Ge+EDp4oOMLFxK6lJsSuPQzoKfnLVnhCa6k8Y6iU5Xp7pcijoyAFiGkCzLmSDZCn5ID3XK1RzENk+hiPR73Zwaxaj5dLk8YwWaM9bqQJ/lWWE0T+DSHkCdQPOpMD3j4yeLSh9wTU8g9Rsit7z\
uh9sgUgI8DgF7HkHWUP6NI+6TKRv/GmAjG5AEDBIFu1srjcc7iDznvyoD72w5CzpzkpUm3DLfet+/VeZcgxVV1qjwyfaW2y6zaHaaV+9qsOp1zAWaO0b35AgT2+FhpmvMLgpEvuSoHqA0ieWgWrlvh7rynYmFAn0\
pv7R9pJMlUkOziSkFsIMDGdv/y/DuN6UtiUc/V6rFC9BgwRGGOKFcZjQHrOAqp4g1gaT8vH4Glkg9GP7DvFgGGlOkszNGhiH+Gn3+Kn29rxAPQETQIt1byF6wZ9JRgAlo+URwdkDwEOn15xBiV/zUFqkFGEHLt9I\
eLw/L3Uq4HaA1HIyp/Nx0FqkSuSv69/uJQPwVSjxVlc2/I3cScOynda0T6FCHd12s6XvEj02zK/2gaf28TuwClS6iVh7eyJ5NX1aMaAG8MJZMSRghXDlQBMhkAHRUMeNMEJSHCNMml8hJhsmewKwpEtAfh6RUde9\
4IGHW/53cb+zUVkPXQkcOVt8oS+LSMpoKbfCSJBrTze3JbkCtxypW0SEGoQzJuOBS0F6OjQKtcWC2AbHIe8F2mtnC2NmqOgabo1xGwyapYiYv+EAEUkUZNgcM38mXgc1BKASPHkDnjdhL8qOvrKjiWpAne5uTnMv\
rWSGRcWtWv3NGIoYye3oOLIPxX0VHaqn8ErsA2KOJL3crpiOJ9SSYNBmDxY19N+eG0wm4zIF2xlGkFDMxF0msylJQEUx7fI7+ES9LkWNPiZhtnZHyF+kbHzFEAgrXjOQv0OUY6YKsCSzUKhhKBTKhHQwqW+Ep3tm\
SLaL3BFcqXqjwQzVM6y2N61Ox3J/KYQs8ixmmTYJlXxpjGxFWYS9/hdEY7mbHPGXuEm0g3iMQUn/rzqSlA0lI2uBbeOqvG1KbEoamM9xC9stiKSaS6wXNWu4NMWlEM8eE2HrQtcWyGAFGC8ollLrocYCGMaJimN+\
FATUOWmXw1EA2d9SByo3bwsT8aw32lHvcVLkX1ERUTClnfEYQ6qicMRlLbM2zygyPL0U0xrLrHjw+C1OCxDqdgNwC7IZDTDuxdDMH+kbQeeLAPCPaBi3pgz/VTDmFS6KKzAztvgT1YB2xkYvHagVzV+Vgg4BKuOg\
uhz6C5k973ZEKhHMDTH63dZbqyCuQuuHUEwWUKAM6ilhOGe9DAqQ8hCfBwEKie00xpjM9LEkQYeN1l0XYXPH6l08FJXYx9UYZgW5VuOFTd8UbUL0MJKP6mRC30EucqArgxaeFWxHqwc4brlMQcBOAD7UpICiAt7N\
GDyBUqiIB/Y2z8epQBmyMSB9UnBJHScjLNWYRTTg6Lnd/XkG7nFYi9I4W+K1QKrVbIQkpxR7xTnq0IqwHiwk3heJVyVJzikWjzftO8Do4u924eu8aVrwmCE8vmtitB3enqPMPWKxkBJ0mGSYhBfgHtWG8F5uiLDH\
gnk0ldrmfG2FHj86BKGXv5tGSrJe9vrd1wLzW1j9YYHBtS/90JcYyprlC4kBieQooJQQ1CpfuA4Ni3eMYlOOUtWi2HEtmkh5K8mtXc1Zxu+qAYhoJm21JKN1hFfIYSwo6vboK8HmorM+htpy48yNsvwBJc0sGu/t\
7EjNUGQNgdZyi1Qh9Vz4n8Qe7lmZFMGfUSLUnkEWtf2NxFrxVjeXzK6CO39jKEIRQ+VQs3VLcmLqmj1oyecXhUdhTM+4x0B0zP7QZ1xeV3G+7ITsgc7fJEKDbrOQ7TKLrCdhkCbYMblp9P5OeDepwhd40ymtmAtq\
tXTVFMhopw5EY0uSfQd+ifLigSornauXpQ3jlQPfcBLXexEmW+E68kDHVzQ7TAyWOVEa2V740o98+F69oYhsT0MTsL+M0AXPo05K0KBVaLgdwburF6O2QmhULfOH+onMMA4QmjXAYe78KuOaUw36V+h+vEjdHzWJ\
297Od07/nZ3vNT8oxV7TNeiftJhAO19Y3Wys8TuMUNyEcCee6oLqgTgn7GDTvQJ/BjuRb08ZmgR782Av0FhLyto85+nu+bTAQe+XLYTFdl/8KWS6qMBUVIkm6QJPfHfui7etk+mYSZ+rvCcZBtBSX7VjHqiQsh5s\
vY3331YGoQw4ocTu1gZ5XVKpHiSmhi6tbvsr3hLi9Hab7waZE1fkZ+yg+HmiXUQ6SOhQ076W+sZVG+IjqJyJeU709qW/4OZS2UUSxVqdZvp5rJmhH2H8vTAxXh8JwgbBJIEkMtC7LjqPxEWqflB4dIhG42/89vSS\
1jSEItjw0i+QHTibDBuPApyFXrokTLHkXLsn7LFtgyaD/4liX9luGq5dq2XSxlqXA71NKg1ormSKLfBADDfXqXDUehl9X5VHw60j33+SvN36AJi2x2v8XLQdtil/9SVSybXOlYhmZ/CnmG/WYXbHbmm7220drgUT\
iF5ZCw/FQflkn5pcEoIijvBCiHbFPSghKC51TksbmL9W2gtKwDcNdcLKdW0zgKaDgrAYtdsNasPFgItZ6nEZ1hcnKSPm45767l2n8Np/I7JZAGXy1BsVf0HkMYlpRe8IIo2ivz+a9iBd8vpvnUHKht5HGizIM8WT\
xjusjkwHT5VzN2fCw8yosRXFbW/mFT+HCk+1QbGRU8321X9JfzT9+r4fo8DzBPnAUGaR6WNAMJPyKMdc4UH2GKMItQCgyd0lJoAKB8RLXXREWwFA1BgQhfAnl5WF5QaYTlSDL5QrtKfAH/AgUMfB6BPF5Y2nOWlO\
lemTnNJzHGOXAoExyS6ax4dDHx6AJ/iNMewRVZzusRXwinkeSkviBHYMO3hF+WikCIsHEsP66+INkUNeoYSvjeTH0BqfPCZzp3exAGCX5M3hI+JTihUmYC5S4qH9nCKqMQrlNew0ZhZ/mhtI7R59rF4Bqd07dtCL\
AI6VvJt8zFy++jfWQho8hpvbmF8ktxLUK7uIoor3pfpmhLTYMAie7y/OedEcVeJyJC43b/fjwqktyqj916RPE0t1OqSyI/ehwVBEgAygJJNeG9i7Ye0Url2WgbmQ+FS+RnFqjXdgSNKMi+Z6wNm5MQmnRWQFXoVt\
VnwndXWRbvnB2FiKkkBrBCjDBiGLRopTyVksYDGa2Oqtj/jAD+jqx76fZOPdrhWFdphwB+OHfuu6cqMYz2WP8okdcH27Su/FZIXkCmRabnyp8f0BRXlwAY8mX7owieCv+pl8rdP1WAwusTYW0VsjV2DtxBBJeNSo\
FA+RcWc/9SpX108YiuYsvNgiDh+Ecs5uGQMpaHwmoEcb0m/2JYZy46zIphZXskew48Ph/q9gM0TwvitI1cdkTSck+/puixL3rGF+3Gb0YZuKGNYoFDUhlpWOZSGLB6b8YZuK+nc6u3qxKZeL8m5Zc/J60Tgl1FnI\
lJ+QNGcskjuxoiEiXLYzsLp74ty8b44diaS4UPmGq2A3s1p1MzrMsu/bcJ3LoXV7pZN7dmcD5W/vignsWHayd16aYZr50AD3JA3JVvkUKBChwKRSU2Fd1Iyv8ykLEvxSeqmkF5CHQpKx8GjTmRkIVIylMx2Qak+O\
7HcebdpcCAWRn1F+MKWFy2E7hkRX5N56qI5em4PyUlDVsXzxOStfOAKytOwI1fanNgL0XGtNY2pbzolo71efIqqJLlzTN/JsfPX0P7WiGgcTfMLRznvy+/FasYcYAi7mfs7XvD6zXqbrPSi3tXMB3hIl5TrlJOw2\
ZxYzVtEWZq+VE//YgmzVNW7I4ZosdHpDs05ADU0DPCQfm0Tu27tUMfxdZFncpJEn8S8gAG1iD1MTcsP5c64NpD4nUzUinzZIXH6v/RUgipQVA+HjrbgppMBcp/sH14iOxD3IT5hbL0cmNG+6cH8ttxctA4EG7c4o\
eiUnedplCjBBZ1g/xjgQvL06DqXxq0Y4+ul386qEJaZ+3WAMM14ItgIPTcsphumENKHpDEo8evGWMpPe/UrTorLNgBCfC0yGKqfqVrAgJXSUBiHDCmwhqjRpEtCDKSQry6Li1jKo0h4cYFmEcEZBSq+tc+QnSReO\
Bl0OaBp+XrNv0a5D/A4whp+QAm6zdfTorc/Mjx45GDGvBhEjRd1Q3la0id3SSpd6i4QfVbmk2XchE570BrFdPRxPIeIZT48EyALzan62PZOv9JA1ztvzf2MK7W21xJU/6rGGkKyAPAWChA87DobJT/kiuSsgxLHR\
nZpoXhut/jTITIksvJQq5+KEMUrAsH3FU/OE2WVSFPQDh3XNgmOzVN41emCGmOU+EbpWEE/T7A+AvqnFyUI4X5BcYohFmt9MUXVf6GEeBpGQLkmbz8eCoT+IVfFKL2Vh2d2cBnKD9rJPmnTT5kTPmb08fPdo9I8C\
HrQTY1kog2s4/QWTKNeGDUe16tLvhC/ziK5yxRtyukQEW7GaoSFXvIWOpZlWNrA+4XuSvdhh+3Uv5FeqoJ3j6ihgFugXRPMNgLkRRHsJjWFii1JsIsrCADxo4UF9/yXbxvsA1nQpTZSd91Ym1F+Co5m8l1flCGBy\
z6YsRzrj0KkrPcgQjW6EYSr9KDLhAlGfgQet1Vh6XjylhHYjlxIC9ZLl+DUt1ulO/Hs/PPt+NlT/9lqZdqV/vhdrjqSXFnBLr6FrNIFCPv+ciPf/AccKYKkyYgtCxl6BJEfAPOfb8lmdvJ+7kL3ZCCDHIgeVXXC8\
d01MmOqvB3eqJYADP0Q9qe0lhmCgD7RPHIc+HkjEo02GpeZ98tomusGKtNImddCQZioYmYrxAxEKH2SUrnfAWYiuWHoFUQ5L4qnD5W1mPg2MpQ6DdBBDW6rfrjkUcrcRJL5LYu9egDc4u2YcedPEtD6f29+1zHjm\
5WXHw58Vivj0HSHhFnG1pGnUhOSa5fWzxWbSSH8ehZ1uTLkqKkN8O5h5P+c6EJddZTKA/gCqWYblt6yAYkU23cbx6FinlMv3SpvmJc8WPlbI4RO/FdAv/d4cXp9/0zuQ4JE4BD5RADJCwAEUAY+bnhJNBRUEJ+3q\
/ISIra9/uO1ngCSq6Cz0ocsSg03API6ORViHP2fm7tBCZjlxvP09wBcxvNTcunULxxRg8/NuqOWd8do3MQXfBTEI/Oz0A87/ETEM9LnH943CXT70opHZiqypeg4ui69oAvvXqDdfXuB3JF+dOtDsM9NMXnAvAp4i\
pf1YNhQlQ2DSpFlUPjUu9g4OV2i98Tthd1l0Z9pIsyKmsWu/cCknYXjN+PRJLCSQoBn6+lhuKqOhNgFPQV6qk/iHsyhAV+SrwA2rUuygFGxNDSaluJ0UqMJMzz7zMmPqaqEpiYdNZc6eR+wmKVRhsQnR2kW1XUTQ\
FyoKZK32B4FUA5QHkLVhv7f7gQTXWB9i9o++cvjEerEhUAES6f1AFujxtULHkuXaERi38LVb5IjmRaR11vPXyyGuokQ3umDaGJ+MGVIzUXcOJKldJV4JIQhN3FoQEsMGkKaYe3SJ7oUDr5bttk9muCTNMe9YmNpO\
3OkCLYU8VwgzyLveHrZeO3LOzwHcvH3q+ndBYNklNaKdsZKgRaeb5cbwJCwzxV91JUrVitbNjeCgx0U4ljo0qeJIn25mLc6ZWn4ja0qBp0lllWVLg/QG9DuHXLmURS5JLtPoBHK8bBOKzRc2erbv2p3owa5A3NQ/\
e1LJSpuQ4BcN15vPKnAGtAg+igaNSCTKnG0u09sDUDoy7lnA7tQMavo4tSuA5inQl21WKi9rm/3FeHzYszh+vIyeuf/eU+vKxWMUCGW0M68hDb5sDAZ/8v9ImDriCUGKjR6iSgDQU3YKQB0/Ee1TWAL8u0Hdq0+e\
gQR1w1ZKV3vHAq0JfkgOIlDh4OrXoN5sbgybBfKfTAQ9UMOqmmGGxtFALkopr30keIizB4bnyHGx2V4cjhHnC0fJOMmt6AF0VnNbpdXDmy3UBw2cNQFBer0sEo0JwwaBdKxYofo3Wl6chmqxxclNcfWIxRVxrHCe\
VhZInB6IpucYChgRIPtViL4iY1+Q29C8zsLR5d7oe/G/PAS12VLqH4/JeNNbdG3UooM50V1hZSmmD5mJKgOVHA8MK85UDNJ/gpjjcMLbBYLekfIlRdDLgerYC0PbNEeAuv0LJCxeED2r5asBJcbXwAZjAkfXQIMx\
j0XwA0Umw2iro0O51jG6mFm/wxcNRreMVUzFBGGtzisqtHiiQuueUq/IrnR4mU32+BxdAE3/WrpK2TW1wiJlTZRNNag6DVrxA3F0O9f8GpO0SL1NjPACtJDkWltyhS5g4v0jdVtXbDVXVqp1jd7HHx8znY4tZ8z9\
dUA66xXwPRoFzwUDRG6UrRkWMoOWgh6pFa4PrI29HAy6GzVLiB1iGf/E3rg5R5aQ/stAcc9+gis26vPMMUsG48kWvJMa8cnCrkyHlnO96kEabh3mkD1jy1x/q2gYO6aF6/CtuWAXgKRUjlnrdyRqO3XvUGN5rbck\
Bz4HcnO6hoHJ4rBZXLv3bn9//ss49/6GO/Fhx15fKDz5x672133Hn3nlvq8vbl4+993+0n7hLHRcduuxIAnl0+/uhn33irpBviJztxtJ5dLk8svyj8/Okdtylbf/xzg1vdbBf1LKIefzK99eiyE7fss61mvDQD3g\
BSNQwn+Ie7tXrMg5ahi5GqqrcGyKybRZ2xd8o1i+R+VKb+tJeDvJpTI21Wp01Jgp7ITUZ7qwzvG8h0xS6pIq2rX8L0ppi8Di6DxF/Fuwj+LtCyf5/QigCtiNBSSRvaDl6eN/hjb69t4MEVSRQNDSjUBi3UvG+i3i\
1/yGnlx2XgPOLVB/KqdPA2zQmlKkiG8ydEHe5I88cBoYhIFoR5SkhmSGXqAQ3ju0GHpUhpNaU6OvEprXqNloa3o2xoDc73Juyi3Ry6EbIb9YKbkwgRzvwv2O/MuQU37+Rh3mVsQ2cfDAa5BSnEkrKkGDTnHZjUc6\
48CmurYto4V0vtcbMgNHirhPO4ZGwlv/GGajtEfEPXC4DujXTIEsEhC7J4HMpQawbNIpSKXT8tv68C16pZlOrmpla+wd8gs+9rNO0ry+PIRb7LgiEvfu8vfuJ3Tp4eXY3ildpPMHV6X94xCmEeW9Z3NG+VkoF4NU\
fDMJKMDTusj1oTd6tdM7K2GeFWToqY7cg2aEe0rzd9LoV+FC5tULUKFWENVzglK6v5AwJ1HIaGDtoBMhtec8vyJVdhivBf+Y4jLhT9Uvmy6f8tJZf3wZLSJ6pFiQj+l5FVd8mvD5/8o8Yt/hj6kLpZSSSRzV2/Kw\
wLfNp+OoE9zwzbuBBPQT03LV6i5j5xyff9x8uT3zp9/JIfk9a1tBGWGFfHiUnkX4D9q8z05T/85Re/8sLf/s1f/OPbln/9o9//qWd/8vt+6nel3Lg7qhPods/OfB1kMl8T2OXyjtuRN7mtnkVG+02CBdLLT7/vF+\
w3jyKf48vH8nrxB9yiK4CTbwkzaLEVZe4Wmyf/6JFA+7oqF40+tlGysfQdB/almy0/OdBVPsWGOZbDFl3aY3AVBgAoq1kmfzDR9LKgSxZ8eTCpZzUFjKbGKOBhYfdGegmb6Zug+UAiy6K8PZysVPgS9g+ydMGuB3\
WEKSJXU+i/L8H8i4FJww6TVHsQDHLU3St9UU3ChS7nNXJwmYMVkqYQgZqsRIleuTbBvUlW1C+aF6vUA8WDiRSuE76YyYm6ymVgoqhlO1As/SQ1VVE/k7T3DeCNs2qIKVkUGuOJHBIUI289Mtb2kPKhHB9HDiXBMZ\
Jgd5cv0dYMuH1h5xVwIazikcZhOz/oN5K52I6BvkqzYqRZzeshVu64Z7dFFgUYrgaHOoqEhGGJml2zRM32l6jZNUsUpwnKIBfLYZdBdbN7pxfYvDtoqRpwTy8fgZfGxMZcJnttijxHo6SFCtPCdmOSwyimggG0cy\
2NQZW6HEkiGlODKQBFtjFdJpE4wQDdTIcx4xWXeYwZXdpSoMiTfMWo9ZTMbkWLqeky0yJXzLHrNTSF4uFqnYv/fu+UOPFDSSZiKBsfBLJV4eUVvOilOd0N6ILBSYEGYMUwYRB6xImU5vKuutYp7WRV+hIJ/qAVbo\
A90wg7EOxoJdDYFFB+GGiJnlaZ7r/aOzbRdFmWt5TYGE/Zde4MEkwe01uOMyzHXOOxHPNGjp+fSOwX5dqS+YI9CGwi5En1y6LL6myiAImcPERTG47+nr9X6851zZFEBiQMRvSk5wpiN8COR1LNA+xmvzZ+oOMveY\
wy5CnsH5Aa3ZlAzwQLqRSrBGunZoHRE1GEukXWcNklK/34N/Zt3P3IGqwjCJSlPddGVTqa+YO8M/TQ0/uqyFcTld87aIs7fv3bqHKnyIKlXE/PaZ8I6XdjAwrgIitUY/W+AWEcCbwaFcI2ltcBL8bdM5wszV+B1c\
BoxfAze1dbozT9bbpXAtlijSYnGZOP771Z+hGyMinsfTdrafA3JRtTg3YrLQ7lCxVGpTyZSV+RMgNmepNU1SEEYFdHHfSMbkKdwXBQnKGcs1WQ4VFqBgcL/+10Ya/W2rn3LNFI4JcznfWR5ispHFmFObUguRUFBm\
AraoBFgNRGW9FUFIYStEVlYTQr0+5GS+xGS4Ttkn4VotE96QKhUH5oUJXAz4y9b3kp5HqR/9LbqllpoABoWlJ21cSFSg0CbDDOv8PN3v7LZ668+BzS/tKpAlpTFU5X3gwZHkjNqeAgOHr9d40LTp6473D+G5kdTT\
1zZtOjF4zYFRGFdKoRSZNQ6opp0OqPKhsOgAcuoUQGDdSnGJljBzEdcmCquZSGF1P1/8RpH7sYvokTzNBYr+C6FClwN0OekCQFZdMCQFYYj+EEJrWNwlcJC0yAltDRX1K+vnm5PuUyoCBybF7hmxevb17iEljPzk\
lAJHPXvKDfwHiVRaxtXHv3w6GTw4N1PKlzBws+kAo6eUtBZKE8DkGS3F0yEO27QIpwOS75lJIUDZMOQjHRRYLRGPpq1hNtrxlOve98VcoCZ5ur8UwByjFY3oF7G2+Qe1VVW4YeWDHvbKBuWFjwI2lADRO9TTFw4q\
F94Gagxr8iavV4zbhndwOF4kCeRvo0ukK7NRJcIaWNfS1Dl1QFhjPmcBey1fVj2ceBoZgob3FgMHGJX/qGuG6dr2v04Ks0mq2MtdEDafQYrwkaPW2qPI31aYyxGLnxho0e9Bo9OGujR22jR+sb7QyGGf8fwiYMZI\
3Lddoj+ChUhzaQvkxHN10jLTM5tIecgbmCTO2tSKAe+TI6i8ygP3SBBDDTym97JIBBdgliWILKcNHHSTALf7MZjiJLXl3azRtHmV6udqHK8kvRxypfyFym90CKNA/8n1PNTB6uFJZRGS/xuyh/IrFl/w4/pYkjNT\
aF50xeeRCgVtHHG8iRJPE2muckIxphoMD69iDSij0EKFifeb/equ22XVBUhzJeNYMg88bhYJoOZVUDFSNUKT6WVe7GciRUlRLI3JgN20aUaobXFZePLMZPcSVohleMUsgib390WcdPk/I2RR14Iaucjch0htywea\
tMvtlxZMPQKGEeTIvJ+sUADfLmppaTDbzR6YTWa5rveZSmalxywz/3jkKQiBw5FzTNKN3fpSwJ7h3tum6FkbSaUiCxTHae3mkaEGIalNYTot4IjIXvGkcBjj1zdA83RiI80HGlYMqqNm6gSyS6M/RG0oHE2q/mrT\
f8c/YEJJRnNizKvNKi1pZDRpc2GEYY5YwoU9bRFGUyjzJRb9viIh4lQzY9woaHV7mifQTTwFkxJG9vhfquiqZQdkgBHJ7rEEHpULvg72r5lSincUyZbDQjo1n1EheQsZ+yms+FHOXATpwaxjx8Nm7+KESyxMQ5N6\
PXDPp//z32V39pCD7BLLXT6xiJ2iFCEFENJpl6TLCkNFbhpYyi8ZfS1pw/NnvEahlFSLBcBh6DJtNovkwBZxu4igfDiwM/2Flo5EDk6GEXkSYaP2tYphZ1qs6oVjnEkVuornjcQPCod/BJQ7lHGmz3bj6saiuZWo\
Q/SHRZSxbQxo9/bh8wE+6S4pwtDJ29ws9s8WXR/PKxt8mGu/0Y42MIJgAfvXmoZwy3ZH+udCFrdqwoZ1QcVMO3tx5u3o3rfXGz7zItSZ6uOdzcIwKrkFY+fkSqCAvbr8L2q2ibC3fS49gEQWCVQs6wHnuoLd2y9N\
MBP+wRmsEavhc1oHzr+2f7/aOYaf0XFIhWoeh/NDL93EEvN1j2ThEDWAH9TGUvbJGsM3utRs9TWmJLvDzOsOP6hEq0fIwpa6BQp488mt5ZDGnvXlvEo4dULcAkXt+N2CvN02nw7y21sYC7Rvd6l6sdFSvGU6dAfk\
TvPvOGnzcGrQ4z6xD7BFUxL1zMamMcNalVe3jRsBWgzW+O2bex+KUuX8N8zZd/H9cuPHcqmx0powkrdDRS/ALRx1mMPKt0KfJ8g5bc/OwfIXdbOMDGJ6ZY6FKUiGd7Q7bXYg/F9unuCaWgTpnZIYcCVVfaDVgJZc\
N3NlFnzCCiOrx3LfH5xGZyuDO9QeHML9X5dNdRj7rdxu0ul8Ox5a/w08xt8nr+ifv0wDeZ1IXcjazGAsOov25fWaeNbUKXTprI5Z2+7IuBFHzlxI16Md8k7CmWGGNDVWaNwHBHBFzS/FwGme74ShFKm2qmMF1Zzh\
XSKld0zfwm4ajlqo0V9kkeZjRP8xvf3jzx7fJObgyCFH89dQZOrngP5WZ5LVRrFxqk/YvavjeUdSurHsKuFya0/qYr5Q/pDbhr9ERBTcnAPQZvX12zN7yLIwPZRcSze6tc62nBoub5448GLhdpsYCRMQYbHjvBJk\
Y+vPXEfXgBHgNH2Ay66g2bkI54vqjouK1I9UqaWdO0jw4kEqoh9E+jN9jqxM+f0NfIBkSTKus1Sl4HbACO7d9g7jbqCle10Xxjwhalqactu1qBNhxJxGjJxfLGlHskIE7vYsROfy8XLKoWshslK/9xfhNLAVE+7d\
5fsnu+UmzvVIPJrEv2P5iM14T1clMLxSEe9LQZsylSkoFAPqUitRChkFqrbf7N56TvD8mPQ0zk/F5KHpod/1cd3SDr20VmrAgE89uhs7zplPCmExTdYdE6IIKU98VV0GlAB/nxxMacbMdRKCfboDfZ8t5kG6ydbI\
NusqWTeojJVshki3vomV9ZZzrZMky2wZrJlstky7/KZIs52WKVZuhkS0QRoYplso3WTLYhJttwOtmwRx/qZJOHkebhZPN79gQEKbnI3CzBCJMrwlR7l7yJF8FrXIQ7of/3Gi3WuD/LQLirDkcHwNEYIzrFUXmN3U\
BxFPsjt+IigB7GtzErcZPGqbgQT7twBU2ezrVObqEpScacTDeek4OzzcnBdE5qVti2D4lVzjd65O1v7ZLgbxQtd2rrMC9wybjXTM7Q2CVt8akWzRZfiZ+rYM4Ad+dQQnn3oG+7qQhRYMiaOE92+qb05wkrt720X1\
yTlt95Mop9YoRlYzcwDAmY48u9fuRVSJPO75QgJFgl2VUYbViIDNhLzoCo9WCef0a6dmyAGXB6rJtBzIC6NwOq3gyo186Aur/c7MAMcFhuWixZ6NFqah30sapasxLVayZHJZOjOnNy2CAy3RI0nQE7MAN29GZAOq\
l2ODddZVKsMphPeoekBq4A8EjBhSyvEo2uXt0tKYKgr75P4v06YynEzlQMFfVQcj025vKkNeAldRkw0bNET4xaVLRkKz4zkpC4+CQenxitkLkM+U2xh9+YX+rGziBFG3z6sJ/+i+vSM43OKidWHJ4ekfl4aoRhQi\
Kf78tr2nCm5ogft+bGJlYTNgLP62T0Tr0QQP6940qV0e34jtrdh+OSB49d1zz4+Wil+XT5f9RDQTqweSms/w6axZUK5jBuVUG2sIYo7JGqpGG+oRhuq+Us8ZnfapwM4B1yDrtsmn202fLcbzUiJypO1q+6o94pau\
T1a2CMbwk/pcD7aO2AN6MYaf/stxpZHwvRhavGzrlXnbivTmFaG8IvafbtX39QbeBDqQJ8WtYM8PaRzz8dHuSKiy+MkCUXZlOSJkWSk5+LmAKF6Cu+xyDRz6J0InTzXMpUEinPTNIMdWkbHJKlrTPnQZt/zT0fTJ\
gBjcSbZIEwaXyyepX0friq+kRDV75dqFrB2TV28i4AecTBccTooDB8kI7M6e46loMFnImmcKY22+zBfhEvbvY6SFVyN6cuRJwaJsh5dhbB6vYsArh2mN0/QgP5MWqucwNkhABG1URfK+uQk4qce+0JnP8ZL2VFsa\
gcV/1WXAWF0Arw901wElE5V7nX3FZVrugLi+LmAViuRm/QM0mz07ny+wacEYKeD2R4ZDJU0aVMT7pX3eGqoy7Sh53IZNH2ftomQFo04HgvHbb1UnCtqgTxG81DGQVSD2ZVQRe4O/aGD2eYro31NKa8ShiRpwYSd0\
rFOXfjiEnenh3g7aN44/R+ZsDweO6SB0ClbvmOW5Yf/YFHnotuXT7+o795z0NWdHOAmo9UMzgl5GY8bh7OcDfvD9Kt3IY8I+ViS6PDjugcJjNk4vjE+Drjv/5h2uVxqUQZROWc1r6oe9X6krw8PoLi5ghiWnT5C+\
M6ac7FVkmNqYvSuKqb7Ag7d/zJm2wg3XB33C7EXifH8dp9A+Kc4/uttwjhjdRtBZVncQ9KfqBs1BH+gRQtqtx/0EBLNY3WVJ6q5ylW7puYyPhWO6Qljoq8kOOnaInTlgj5P15XaIU8uUpa4KYtYNGCPSTkqEpGDs\
qpTorVKbMLbE2hR7EQf/N4n3CtCDj19VglqJ1eh2i8EigOD57q3yXALD3oJObQEZW9RMiVI8inWmXUWJE6D4wGfkwKNUZkUALNEAHnijdLq9HW43k9dgU8aUlbCaB1wPEqFN7YSOKd5hEAHHCNwvlyjjZC0tDKtz\
GtgMnKYkqpdc5+15EU3A19JLCG4s6Oo/UOgJl9Ax6ckMHOUVOOwneoWniKzkGnQdPSZg26lGpFJvcuvgBlaN5lQGWRD7jysnoL8s8ITQNFSyQkUeONuYJz//YcYNd+1YlHZUjJZVpUiL+/gBeE7suwsfgyJLDh02\
KK/g/JAENZ62nR4phIeDxfqbD/v7dYqc7x4N0O5gwlJBCxiyP2RTfUcJNLNNzs4b8EAz0Yn8LNoYNLClCeGxBtQRg5tQV8mYciSg1AaN1ml8rfZulwhmJGLtNhtsf6w7sds4Fjy7I4tmiLV7IGoYB802yls33iL8\
dV6/N4HDEj0FlPY9I+KqdA5fSlUVkopcswrlJs2mSQtG7Sbmxa3421WHrOS3YDnbgcmEp7LeS6Bhzff6jelHnXHbj9hjR40WXytyi9GaI3kRtu0JttG/YmXdubFL3JqL0yZG+Izb3eDPu9yc7am+zl92boe2NX0B\
swDEOlJB5T0w16M9HeuK0eR1cBZbZnTX8y9GdY6WqTsj+clb3+pBuPzt+JbLI/qe+P0f6MwMQYLu9zKxKtLEbv/K4wfz90bRSQrBVnIWuucEte54qmbcGPgect0MIIgXQEZ1tsK/TEoRDXM+rmxlgZxmwsALlRY+\
OX01h19jaLro/R5rht8xhtnkWbZ5UjmdWZOtuuK+F0XQFhHHrC2Ol6rMUS+ZJKMFRkIZYQPVyKIG2x/pAus7p1giXymFOZlghdoePrRle0g5istFoaEUHYfijQoIKUFIBsnYuR00xXOnV+cioyaac6/QWEwRnySF\
MA+QyQD8l9fw3Q32Xg/aDTv1t0+iPfrv0aeV47Vu3C5bagZVccAfpDKNkt24iWSSEJ0ahqkPf2iPVGYou8wQ6Tu8RSFkGyc7I+AJ9m3AJpN2QLesoVIQA1xNZt3X6SutXR2TeV5owN4Fk3f3llKah+yMvkHyyI5w\
8gzMWHX+ECUmKKEmIRHKgoYaZ3JnZii91yLFKvkUNvBujsf2rfrz4H/AMesxobSjyV9XZc5TnHbT9ab3PbrxqF8rxD/NY7szvYWpXOvMHAzLxEw197qEz6OVMm/X4jceWURw/BzT+IyHXcPOyZNQ+bfsrte2Hlhy\
m3T1N+OaSpo2lKWHpp+X6khy0Shh8VOD7gtp2V7zeP4GjdReT7Q4x9BP5eHh800+enrH+mTtTz4Yqqwj2CKCUd2ApofnwYcydQG2H8fUF81HLw2BXjTLtDQMSdgxWWQQ7Jmx6TDtcpwgeGtZqeB8Eg05yMTOdpic\
VXGcupBMd1thouHrRQC3OIsVJ+9SIoM/ogDsGF8uPuYYRcGYKsb/FZTaOCkI18E5Mpw0xNwVyFvdI+BwtAAvR6Rp5mDk1qQxbEgLBh0E8MlGGGOijOSXnLRY+CnAEFNQSL50YiBBGpChYpOC5ezV2pYwX3knWsDL\
l6duxcDroYNDwDJOFAXbdQ2xQSxq832wSXQZB9l7eBhG9zGRqQobJtWG9idBm6MUgKqLWHJETqXYKxpNuZKvmGegEhUf97CRuAof87tiBBG1BSrxGEdq5ThY4GWQuG/e/aTwASumaYVaqI36+Pi+wQnWYCrGiIGh\
P6UN3Uz8098Uo7dHXa8veGe4JE4h9L8L33xeKL2rZP+19IipTfB29fz6o+GFZIaRiF318OV6pFj0mbJHxA2rNZwo/GwvJLeEqQaYuEz6bYW3CLMOciDeepOCozw3NexjP3NPnhtq7BQ89GJj005A0I5e09zxWzDx\
XRDdcv/awznHVZy3IN/MRLaIo3Pwil84MvMfEWcgyPIlxaxeDvhfdSmMy3PORM25N9/Z5seameoB9gIOM+AxlzqF66M6N+ZxI3AhUZHXr5nRmAux/kbk45oLmWAxq7ZIO+LG3Ul3htX2JuVRL0JWFfiJbTviQv0Z\
eUvP0r6Evi+0ITdULyQPS+2ric2YmO3q3vS7J2XJDqf8q4GO1L0cxChABjuW5Apt5TvFxHLD/oSfssea/EU/h1dH3zyxm5g/gRsl5NzrICDntr31AqHpAU0LbaoBUYxWesf4P++jfy69+ChxAO+8GQHXQjt/DS69\
8AdHHWN3DQrX8dwEI30PUPKqCD6co3uzFcNuldf7fYgqcyChPQiD5oBgfxA9AYV7qJarSIlMYbfOOCk+qCk65d8eJXvBKkfr1J2c94Sv/zWhc8HKUCEPn/t0sbF52caok5q+Ny4+XceWvfFkPPVZ179r+H5Q5bhj\
VVDteucK6/4JyryjiSzwjHMRoQL41yhDNcABUlZ9q5MO7YHG6euVbFU0IWS1US5OuHPXXD/rCnULujgkzqksqQftSRFgK0VLX7Ybfjgkyh22zxAoo60rUuwtbJYLOFAvXKtPpgtbwoXcgXzPWZyzu3xe36Xug9km\
KYB+v/kKHkLktS84Z0MrVjDswYQk2pl+MLQzt36+CYV5zftDM42/4jnO4/om7/kWD/kYDcHq3jd9DYK/YfcXvaeNx9yyh2m2BeYakWVYZ98ixp5H763vACeU5c/B11dAdksifqFBZWE5d+82iALD41E4ZOUiVdql\
BTiUobtLbkVG1p9RHpgJyr3RfzXM3ouZrI2tR5HA7OjB6c1SG2bzg6k09wduUyfUYfeJ4WuCU0l+dpSyfrUFone5RK2qRHad9ZFXgKcB46xpM6tuShmiyIOFRbQvRSVSLYVc8jcJK8XsC9TnMUOwbZ32xuj9w288\
gtlYfekRveeOS2OKm29I/c5H2xGPLQbTMP3ZimO3RDCuDV5t6x22YcuzEdj92YiAdvm3HwtgURWR+heAC3WQ/gmNUfwDGzyZU8DW7DWZybOSpTaOmkzK4ttFEiq0bhyltcehSdHiGduuc9E8UwiTBxtrnNbvHd9T\
myrNVbWwe0As4R4t05163Wm0+6/I5amMajdfgOJbpbRI9n2fCeHha7eqkpIdhBgS7CCVvkcj1hqzfDP1goUVXIkmXeI4FghDSujq7WNQXombvsKrCyEI/eAqMt4VEV6cjDLfXgW0YpDgevHlnoLy3iYHArgndLli\
UpdCsPB9EErUMMMlQ5xHi3VKPlQMpXu++Ry6QTbnAV7KwcldfR0W85QqK6CAEQRsWsotHYDeZH66JtlDQgcUOUOnShKtUXaDoOWkdoYOwWFUzJVZXRHtQpLvVk0Nm4SvLLG3pxBMZA3OxRjFGEKRy5uaO3LNuj0t\
hZyeVCVCBDe1TG1i3cguvdcwKHZUrtOevR/gjtT33jafhmm9uKxusgRmy8tiZG41XYRIAmt0AwUyGGfeB2Wb2CAXDf4gyESdp0gdbVeJKGSd+vOizxtPhAJcjRcnTL1TKg9lsg8el9CtyEtHBJaKF3l4LiQ2mzW0\
TxKUo8KgiAJwAj7RePLCEasHz1rUdFq0UeFm5dU4ntVyLkWerJPdHN3aapd8A/icwWmoejMpU31q/OQfEWeUtq5e2R+jMC+GGuN0ews5pF4KrNkmMBwoxYtL2pzbJbAiq9IMk2VXrB01Kt2m6wkA/+vTxpEbvg4M\
lVb1zEOGWcUyfPamgNy03kJBNMOmg+YPFqE5Q35X2dJ/AJ8hdfvwqxxUHkQmdCIC6eQGdXYDvczWHN0sJnKqNTdFaNysxgp3RdPTiosziGZkQAjvCKSbXkhdiu0CtJzqKsLYJa8AWxiMaKxDjV5KkklzUfx+8T4J\
6nJUukAHKoVeKKxoDnedTp3cSrNnoz1U1wZihpDATWm4CypdsKVyRqa8ETJcOLNhImGm7Dz8AtrLh0Rf5BfuuG1wPVS2/pSVoqyx4P7t0IgIjdGICIeddxER1bdJmk3aISxUIWK4H42tU8cDl1jWe5iG/GIo6rc2\
6oZgJwwqtuFFsFfhfRdeEHhmFxLH6PVQkjLk3vBDv8/hMnMty6GcD7LEiQPJ1WuROuh2sHr0NfGlFmz657YfaFPGq5MJfDp20ud+/QJ9j2jq6vNml4XI759EHcDCzpg+zmIQZOXDabSGuvk6xTff/BLu681v4h+n\
rq/8tYAX0HiLoZyDto9ZqhBiPKVGZVTayvNCCuTcCOoEuIxozQXuFOX4YyrgQI5QleBZSrxBlos5P9QPRx0e+7mo8311tFzY7P19cTcBoD9U0+h1DcRhQIpaMjSbP1PkyuPfIkCXexwe/EPSbNfhX4FgOFaoMPu4\
FsUK0Oyx8XTETUPlF9R3gxPmEJivFpINACeZwFimHWCGuPaQrWDxELleG+LnIjaJtEN1UzAgCWWOtFApQJ+w8wjhmLs9WBusnFnMWjc5m0ROukRfmBunABzGOcNmhLXO4MW2OhHDfwyvRT5MF1fanWkj024F4Idj\
2BpqI3yLZ12kb1x9RExKQMmLTEAYD/vHI/cguMhMDN4OF2UxuER2ur+FIr4ISXt5iREipvfwhhSRh0Xyw7KUiZKwJVRlELZj6IyFGVSbuH4PjUe7rB7wvvdrkPMx8OGb5wuF6U2br5hcMvfLs+LXVPW/D0Qq7n6C\
WKbv3yITA6Y7DqI8i85SDV+hi70gsm5XFWsFYIB5pE996DJuuPf8EOZHUuzEYeY7OrqG1o19VIxAVdBH1gWQQEdmE8KSEs5p0543oOvimGAJnfRdzdBk1Xo3MNLYLep0w+064CimoONxaJasYPfbxullvOatxRYf\
2h4iAgNMU+7eW7lMxJ1eE1mKOq779A804l19HCzamLN6SWeeWfdina6As2vVxkWdeCs9rXR1K7Qx0r8XKhwXqXNFixOtpDPyyNhUFO3ve2sqpMsM3DpgJ6D6Fkq5Z4XfUcVSAL2OS5Zkl8cw1o+X8Af1TnlLdZna\
jC+G+T7yihHsLpu0wWwHmLlLgg1W6ZnsMi4Fy6uB418U0ytXcclsuLMqwY0ENY44bo+NIKdSwuwdMmPDlJWW2XAsoQfRmp0Re3/cZqB4QzTqi2U2OKlSrWBlDJ0Hm7Ff9LwbUbCXLGN67K5FuUp4GkHbsdbrPEAX\
E3SVwkT95iUFW4MdjDasbVsHGFA1zXZDiknGkcCsnlxAdFZI0j4qttw80INuNEKqhe1U6RSt7qne5Vslm4Se+v542DcotUXfuRcFdM3ILAyyV6KVe+z7gZxEqjKqNc9E6XSzkoo8546w3ikQN4Kn9fFZXT1rcnvk\
UqkVlxhRIofMncvCebpSpkIEbFdjTxn4A14Gz2p5lovzRP2uuXbGwCLIZmE4JNrkSxpdvCi6/z6vFWArNKqlRqyyEK8e4EKABDZVYph+F5NaZmKujkD+2VEFTj9ty+KrQ7lenQICcGzaCiWUUYJXbegeas3MZ0Mz\
hnT11+kwulcgxcjLsGmBV2RcCI27cYb4c3ApXYLNePCSGrEEpQpiVpGoOHomAHERGTuJSCzmQKyQLinkI79mo3FhenbqGJr1s5eVQUi+cAsjk3uZSf+zIK+JcvP2XUTLOGmPgBJ37+w68Pzzs2fo8epp5KvIo2iE\
E1j8vSsMX2d/+jldkn4zpsQm+gWky2hwhPx2qF45SAURmwCD/KuMdwxEOxSFH+dYrEz8X01vZsTBfeuhy/UARr/8F1yoP0nG4qq1TmQSl+LENFom7VHgb9M8liA1BR1aEQvP0K9LLJDIwxOBgJ1Ry+J1nhOEVNoD\
Zfebf43qSyCO9RV5sTVEuy9knpFz7cn9TCdz6MN6sWVCLQK132S5erB+EF9Bt0+KZqjjVVFsqAKEypTCgqddExqGNiJ3D4n8PecewW0D7VEZNJvx1h4DaBs87BfuKmC3wZ0jEhO2zQ4Uw7DAoDBI3BaSbKo+b4Lq\
Bor8jm6MC50mS5yJTwKtrdCdvXGG1vHWEVODs4tpwBirAPCj2W3kHFAt5+5oCFG41pFLScgXQILbXE8TFGbnzWPF0XjqNaOAZLNE66VO/bG97jm3Y3miYN1DW8Q0lQCF147Iall27j+IC+Tp0EUsUuCXAHH61W2e\
WNYBJto1f3LUV8di/GGc06nuy15+NRGGZp7cWkumnDUYl1p2GdbCH0Bi812jFVmj36Pl9+cODUx8LTehgjmkNG38MnzdTpQvg4XqK94Sn/8eH+xwflZaN+2Wd9kfdY5rrb9nLdZVnkCf/xeP/jl1mPfciepeh7+6\
lPyQvA8zhC8fmmHiq9GzWjjops2392LXYGZpaeiH0+CTu4norV6Dwzkn58Jq5GEFzguoeNIFwYNSEu45rzpIw6UwIgCaWgHNyhfN4tSFBg9pdqgLw8CFN+iX4CgviyZ4TZk1klU+rB+5err3XZmvevU8Jnq1wJn8\
WdOnUWamsYS0TkqdjZVd1XN6di6aWj7ehHLBtTZZr1sdhlylaELuKaaGGxDFTjrJOn/CqTyqGklrOm+S95QWWvtKyMuhLY4esoFGoxAnqW2KAI2BR0tNKeHJrA/GCxLV9+NqiwlxipyKP8ngGlOMAVUaw2K5cLHY\
HY2dQNwvtt/Y1H62W3DJOK8vAtYDqrsDgnB9iE0lUhfHc27hvfUadqaLsOsZ6P6S4wvFTZUJcchKBNEqaYYjfUoTyGmvzccM8yMP2pAKdPk5U32Z13vGPSlpVJITCfCJZ9nCO/xsO8pxvr1sOl6IzWUmdqnB4/N2\
EJSpBIABBKmB2auKq8Z+D2Ha0kl5ZHJb1IXxdopABPkh53Ii4fbcpRwOWjBRHVNn4LUZfkKMatP9ntUL+GxsFTaJdwMLj7YeRxKx7RKlmHbyBPPnHYcFn/ts1pWRnah4Gqarxuq16FwFU7lehXO7jLdAii6tW6kN\
UHRovCjZRtGxYavXrtZpXnWRAOZSB8JV7dFaN5t7VlsNzC4WoO7NScW0CsuwnSphlwVLNILbimS2SIqpYwgsJ74wNOvboPGT8surETKZb2EHwXCrzAzek6F3aM2MyqWrmYg6xd7/8D82ecQ4073Ax7IN8F1Iickc\
gQkVxt5w4KL79TfCaM3ZzbhPyb5KNUgv01nMpmbumG6jXY7N5QvVaKeNVKpf3eV+0C549SljxwdqH0JUBGu/R2OWBDeJnbrF1bxIL+WsRcPIVCcMMNknob4LdFGn64Old2QKOR0zhCbwugVzjJHrnXOABI8iy6Cf\
KEmud1MN+eO41jnhB5hlDKcVsAvy0Kv22A37kKP0Qo/GDSbuLCKZAnSPS6tUCWAkHGFqBxPqnOwYYfD6+X9wU87MYdM4lbxEsBcWbeHkvPgLud0aW9cZsgogyV7dl0+eQkTkCqxg38zkCkRNikYdfULB93VyETIg\
608i8J9LhP1lFKqcI9rjm6F78ie+bE61MaIQr1jGT2VKalOkfdMox36TUluVZXLJEMg4UdYiYkLlLSa3nCndMMRUojL/0lwCUSBi98j6nPd+e7r3vhTfL/P3rhQ6Z+s/vaF95Yn/9CYYK1fy9cSYK7wZfixXX/3P\
kvfLOS4Te7N0kdZ9Jo97VIIvVVb4LlcfKETlkqcFaJtwmLDdlWFVOT6Yblwil9rq1Q6Cps11EXjuilZwTaP1oeVvtIiZ+04nXF7lcVhpGSeLCzQu4bp2WhGCwEgi2rCLEbrRJPwgtvisa2R1qRuiI0DqGMlItU5z\
DUkhJXdGTUW3iFgwVszO6i5YktuYvYeHr4pZOCQ6JpWS4HxcTzVVyWuUhjB+I7D0TGZgNXQiBFGyC4uR5zJ+JGdCvunQXilsgTkhDNfCbkLZunEZ4jnBjC14s+LMLdcv4vIdipJ/A+/2b7WDjdfxTy6cmQEsLUbx\
fyOkHvctD22lIpuSoJnxBVhxAWKUEEYJKWkiVATQhq9JtLdP+gmuBKNutZ9DDTlWt2pZ5Vv8+uoDw+gzy+sHlR5YXLvZVNNVvvPfSlMhDcMGCulU8aQOd6N4CpkE158LL+uDeo9lDWNI34Gh/hZmT29ZAMxv5s6x\
M+c0Oy0kP3JsyVxjSDpnClnM2C0wAPgsNjq/pksxg+7O5hWGz1cK16AUNhn2VtHEBiNC8yrRXIqSEYmbiIm4sB+KFtTekk/6bm+Is4nKZgoIBY4lC1GacqwFVPFsiuWbcJ176krk2qhzBlgBIQRykNJ76K5AWJR+\
62gVro7TOQChfi2A8DptGeemCS9ydw36Y4OIjN0THcFuAuMqSLOmStv1bDsv460Jzz9cXVb9JwT/1mRO7Fz4XeM6vmuUA/X1m/BV8u0pdr6os1vL7+ekR+A37eKj/SLljR+Dr3tdJIqYx0SGuTWt7iLsDbm93Xu4\
vxcAGi38JsMKKw151PyvgN7iI87OUnuQk/LfEC9+a2RDKv7q3uQkIEPo/fggrx4rrySD5Zgs/THKe1IL1NkcWNwcQKcScCVwjPOFLPuZq4XPAlczn4bVwbAcU1YpVhtT7Hyc8ifrbjZwd+HH4q+alqlQQJCwV5XL\
VTguRGWOJD5Kuhk3Jd9RpuM6vXSviMhLskPC3hFn8dIXXnHFJ50yI2Kanbfkg9FOyQwy4J3KFRJkElOjUS1IdkGc+ksZVEwppAiwCygtfntljgdq3Ur9OXryPMQ/falfr1iAE+4P7jbn1RcO/FjyCFe81KfV6LFE\
4MWb5BX96Czxcpq1O/ETFADw2/Hl++AT9vbaH/Rh2KD3n0wANaQPTAm6IHHoAsKJrZ3oDhRLSiBzHVfzpvWiLQgyXy025FD48rr1f08C+vY3l8OdeX0Bcy9PdDr8YxEYZeGQyPLbbChB7IwVQxyM8kaVB9jYA+SW\
1VWK44lAgOnaP++pwufZdPUAoQI3UWGJH5IQcJzyvrhy4TZrA3gYNpDxdfoukpmp64c6RmqVji2DJ9GOL8gSL1VTcnrVVp9pxKcx6xuVsAsV3gqfCMK9wEZUFqzkyZCrQFBMAwCkyE1jk0GGt5nZQfGzirAqZToS\
dZJTJ4s/cFRaRg/9C6kHpeerQa4YTQzbC9WjLrzVDk0BdZf60WisMA7oJjJzH28RDXKmXphEc823ERUBWDnDyBpagQVV42UVjBviuFgEzJ+qD1EkKE1k/AqtkbJNflSH5CdWQ2crNNsnLSzZ68w5Un633L4R1H3b\
ybXZX3fcvRHcKeYOkeCQOgWrHCAMQugIRIFKPyvWGAmhM9feEdGPTECZN7Kgzy3zTWHjPvUevvkQyVMHfH1/7pxQA096Yq2uirMxwnYhAXghfuNvrguATIK/+T1CEWxbDneUHxs9lzuI7AIMvb8y/KOogR1GSRVD\
stnmUQH/tlSB8Vdn8VmgxKZ4ELaEAOBxURAB0e1iHDJ1iL1SIDb+9MvVoBeWh1k2VSiML2vJgelo9Yh3t5jM/TN2lNMFFhMbY6TUErwa2eUpsxEggKp9oc6y8iiPmZ9HAdtOo53kdPlWlzbVuv7gFEHtOkN8mUT2\
46onoAh+nTsTb+i1n3JTvrl2LDL+gVdAkCl1EMGmGtiahTqc7/bmpefO/z6WFnGK6IT+JIdAhu0i5j/xfkuq/FJJD+PW8Oy4uACb2Z9sT6uu36uiNCNCJEX7JCQel8IXCGY+7Mt04Q/u+T/FetiY8JyQEm/PQPRQ\
J0EMbsSI1KciGzqnIqF+o/3cgrD62bCJ/78TjcY9RZv5iVV/alHwFu4QDEuIdWnKQG2AQyT336kQAk0TLZonhBFbvv6mkppJ9VHGgg3gDeJtdbjAJV8A7BYSpnGQcQr8hwYHJgytFAexMoQoEAffIz9HCF0Q5xXd\
H0BeD0u/pQbhLvRDTENTnc+vjqt+HkdMP4f2FsTGQ2+DfAT6rD+3QgukCsDCMcHzqsviLdwVGO9+DgSH0HwGuYgV+sp58JhHwWaT/qOYOopB/1rEbF/ainNSrqRz2sUaH6NLO4udn79mmtx0LT4icGaugMqgBjBL\
D5BXgu3HRecOr3910YzOBVSJXsyX3MvMZkvZg5jSl6MbMaU/ZiSgzSkX8mRKRGfcUKaFfc/C10ENS6WfMlfdQzPFmLVwR8eJfxO9cUdFfwgsQsouRpsQtI8EazcFGQFQprpWgwXw/trmmXH0OXdblq4NyzHVEkxD\
qIh+ygqlJ/BYgmqPqvfig/IK/P4LV55jeHB45I6T98eojI05/NV5vrDx05goyn5fk/XXdIyyhWmx+68RCin/wJef6/NfZ9F6w2//1PrpLkR0Yxct92wUFax1QwwlhtxoWUx06p06O6Rz6/r07U+wTeTsmbpQeODB\
43cJ6HLe0TwaXqk0z7gzsTAsyP2kMqqE0wtlFz5xdkMujeM8hRh+pboVpom/GUvLcZ6pfMc+YzmmnXNvT7/7jf0LvlbdpQ0xX3tBSHNvQb+hmzpqFf/ONX3lCWTHvRtL+jvrvZUGaK0d7dweN/uq9OvSkXrQRXbE\
NtafPrf0p6IVQdw53deES5S+tbw7WiVpf72oQbcESI3IQQanSmijao9f7/emat91rW+pP/9WXXarpakZtMqbeb33nshkPr98J8IufzEufzprXzecsZ8/mcM+bztjPm8+SM+bx17Xze9Irm86bpfN6xdj5v53zeLv\
M5b4biF30Eeg4v5aE6O85/GxeY1UT2MwEJt4FuwiwCfY6a3w/K37bVAroPB8Bh5ze9ZNTOXtQ25drQl/Ir4MJ3regzvIJD0rNHPRJLk+2uvba3z9WKar1eGlXAAI75kpYgcNHLiLt553APhCO2KUVVG4mbuBqHvT\
P+oI6E76otccQC3VGeWG+my0hn5by3xhYYBOgfC4O/FR+tfHQZYisk+T8x1TKcXt94JIeMw82qnUg1rCeB2A7c44sNz/JZMs/dKDTsdHDYTUs/UluJe0yWsjB3c+W95uXpLzgrwyDGhm1oAgDnb/FiBIT5KwG4W1\
CPpjhPGSFYqBIEpZplwiUnuuiOsUErPy0RMPZSXFdFfiMY0ftJoWxeLSgNChJP9Z2RBzN4Lm8kFRxUyx0Z1D9gM3CFRYIZ1X4FrApONhj5fV9n5BfSjU6YjZ9ISqPPW9bYORmAlrxWJR+LzTlwXbZiLDaE9ps6p7\
RQ7F7M3daRAbQ+E6yoiua7kfgqGEBQILyzsryarm9XKyTKL0ew9DyoNiHIqrEHtrMdsPG8MbCJ0yNIn2nd0qdfKu8fIPX5VaSZsPuECL9EsEvmPKgZCrmg2kZlN3SnUCi5kvrD0rPSG9MVYLsFxYhLj+zHpsS7CN\
FhFnoHmUw0orcAAViB2R0hiHBHXA/1MEe4f0WnoSAgAzkaIFGgFm/9kyQGrQQaRJTX8wofRMRYSoRGH/PkGqfb2phRQC9GFk+RirJxBsUobpuwgYO2psUp/NSJbIYKeq7pcpjNT5GhjpClWJsGpjzwFrtRbalBgp\
4gZS6RScsP0KD4JlwggTBA0sZK/ymbLkXS4LC71Z2jG6AAlUXg45L34CfNyLXk2hJ5VGMQvUho1VwvfQBkE1XtVdls2QQ4UwCspgsbHXxYwuqw7uoirn9Q3Z3Q6VWdKOsbnEEThlixNBOG4/dg81/C+oD8vPbAEV\
1Zd186guru6CBYHLdZlPxwUShRzmNokRxkJUmG6XBoATFSlmIQSTKUW7oZoIfshA/Xw6ossty7o5iRsARzne0OjBrzjnNUcWkk5i81svaG3pKWBmcksyIKT0CDh0qDE9JgfAxBJecRK0mGTaFfrz+Ir8OOliJh1C\
U8or4Qhwdh+kwoKnrlilFEsyszEFJS0U+RGGhbYDwKTag8AYCjuDKqYr3v5GLObZ3ncTe3L+vm9j7M7RAYdK4Ei+JBDJoz+pTuDS514yoDYtIVVHJpHbd4dWiKVfFarModUuJzi0rAy0xRVaoM9+0NjD4Fl+4Nsr\
X3YZcKjlTrAiZufufPHpHJVd6X7pdiX3UpUAS0h1TvTyKSQPZqd217vbVn6W2RooHuiOCGbEEJcOUzmU+uyBpsiwxGqrF4LPUxbMCtYO8wyeuXQTK5V2vkqlHG5SFwZEdw2wdiFrXIU6PTuAjuVwW6Amrp3aUk8t\
vUJKQuDYSyq3JdHCqdusV19CKd6/q24grOW1aR6jX1nTjHLfzikrcMirLcPRN//uqsNGDsOKswfxGA4iBNyJRgvmXFNkGY49k0wuvavJVHDvoGIhPFgHpIuc7YDbRMnwZI5DNFULkZ6OVXu64SO63EdGTQ2ZbGdi\
7WWNLUBxnT+sqF0FVj+dEi9KhHb4BHKpyJdXVeaSRh3BbDe7PoQtoayHw2OASQMQYd9nTYZfKm7a1Mlx28gxqICs5EA5jjFzR4mZxBnzHoo0qcowsohMZeWVQmXexK8C52dCQ8eqD9Z9TIhBwO8kEYjnSFDihYbH\
RmS1FW7mIUW6eaCjNAns61wd6eCRQU2gep5EErJai1TXllCAsOvK8lq2O/fEl7pmsXvlA4O8Zgwo+ztsnFftUaEvvpOgINQvUQfCkYUjRIuY1iepNp9OaOuVo7GVv2l5w6Ms4R76YXoDiq+Stj9TC/u0HV11Lppc\
+Rq+FzbGl+bcEuHEvpQuwlbDJxWqetkYesgTuym+H6qY4kgq4plHNR2Mp28CBA1/9EsCdyoQq+fzxNcKGnW3rBGZ6RQidv+zAESjTT8pM27xUk8xRvMtkAFzWyPeJiEasfoai8KyLHbrTnmE2DRgb5nzU7bqgHN0\
IbVg6WQTvkKsCA60pBIz1jnADDrVRL4mK2q2C7ZCi4LrFlg/KHrQu1AAy0+hEo681yOCDL+ub76rFvMFerjO2J6lmyLe1bY+gN1DQR+5yBC+PWoyA9HpIeAwroLYfDJaruj3v7sbdT4kZ4m+EN/xDbByCGys3L9o\
Z/idErnUUATlMPui9XyoMyr9BFQdsLLVj0KQygFhsCmy+mYYILCJLzCYvkrGAfErhWm6dHERZ6KS1wEwLX9oAbcN0Lm/M7GB9PwUkpJEFSCUiPcoQukSD3klI7CEA49K4QwCy52U6zrp1x186I7YxUrkxONXJ5j0\
GtLOsweAMWQxmSDrSM4KM8aAGLLqYKhMXIFv5ihaEcWYcgW32TPG3VVQ+NaoAqIfQC8zXIcpkMB8JL8tq4bBV0dljeb/scrSTMXKaJRcbhsCzhUpvg9EgvI7AzwsKNtaB6xklJiJpbXYE3dBx7bZHblPXkFr3ssw\
Ttw9xP1mqeFL9KfXXzMlW9V5cZfx3CqiEV4ksqQwnftinMpFMigtWK/cUlopO4wetKODg9huOtk27z0Xqz2pSfeQc94LAUbez+0TDINZEa9N3sNrstx+Xofsutt0g559wHKrtNPx51S0erJZhbdZOj9RLuiW699V\
sg/FMH08iIerxPx4AMSevRNb1cO5Wqr1XJWi2xQVLHqBL6gGuHXqtps1r1kNqclfDWWzThjlvqzbDaIQ05IXn8dRCLoCcudJEQA1nxoOgJh4hOxL2zvn16GpV1RmENmDYsLVIxNTPJO9RQqtLbELAQIwkOiXCkin\
yNvaqUVZtxQwyQm8M31VhBvPGkuzFtWSAIti0jAkvBtaKHicBqw+liC0uyNVtZjdFLbhIJx8eGxlmtrzlG+QOUP3AzXJmsV3DCqbTnDYEwmP44QwYaeeSTUhUJqoTIHfmNWxGS5wJWr3BOYeOGWsDAYkDCw/6AME\
bHmA/tdpbYYMB1ZJ4UTi3tAqCjsGuM1S1Ci+dOgUXk5FQ1vp0uBdNx0xXYP3KpEtiW36cVhpx0QnO0ExMAfyKEjs7vcmRrt6kugiFMyZMrbxDJCg1bLX/0KM70tNLmtLyA6wn3oeyEs6uf3BlNqHi+tLe3ekZsEt\
Eeg1un/eFt5VpLUyjbM6FsCOXsZUM5EwrTQnmwBsrWQ3kJUNZWaitaQC21gFogoNINAZVuCKilPqDKHqDSdYBamgKqRDUgxB2gHNuhnBsWPwja+LQP1845nGhflAd+Zai0G5bLo+HyGL+M5dG+0uXx7L11ASvrLZ\
yixyJrpyumw124oYdD7sYdV4YLuV101rwP0fDZm7m0iw5bcw5s8SZ/p9bPiiD/+MSec8y+p+egKsA6Pewck+kCjQCq3EEnAw/UvwNPZd8OPSsgFs9DGU5PRs9+RqrSVmWPUzdXSSeJxMLrQvgqIrVCIr3Aq2jG4H\
m69dcNMTq8EKWjU3SjYyiyh9IFZ4h09SOGnM9dRtffBJzAAoKi3oqtRrUkrShCTIgZZuekZG+57giXUNRjNEfAXo0g7+r1pJDm1lvQysiV0BGdb4xKH0tQ9pGbF+INd+kpXv0JtTrFaRZgaBdgV8HlgUmV5Bxx0Y\
LEgVlRZSFXuwyjnrUpL8X0chnqHSh03Awkg7oe0Ye3MtuJi6Ve789GzXGoRefNks8N9DAq7YSMfj0SEs9RQ79RMESpEkgft0uEigjVnb1hAlgxLJrtKHYTBi+VwOGmu15UwXaUg91Y9d08Fs4LV4qbAmVHEgWYDK\
TRcjhFBEBR3CYKMpd+v5uAe0BsXkcwjA7122hVmWzA+UB0TGdQeTxWGi6wyAH2lN7vBJBcD6jVjhGeAShmuGaNVCggqzcQkZg2LMJWz6zkhmfMXV6IXZkgWB3R3xf4eXUMVj7WegOjOAJqOmGp4ohQCZWi5aI0eR\
ZmhrdKvpFiC/j88XnBWFqzQMuSdcRbhQBPlWFYCUPppx9a+FvgoMY6qPVA9ecwbwhgyCP00h8dSXAMOZ/wTcYpR+qZah7BSKhDjMm/RZMKpsQU77Krs+xqPe53lnHV2He6XnSz6LbAZR5qAJGbgY5ABEGiwBfSvk\
KCLaAsgoF0ATbhqMySvZGq6I4c6D+rQw+LCTNOiqF0EVWjZL/xZ83VIpupS5OUBSDlPO5Z5FBox106FYHN6GAIdGa89In6hGrqISdKjaSODKsPEMJXlPo+F22FMD6Zdxv0AIZwRrjiFglXHmAvuIBgSarBQiHf56\
shgrlqjA9FVeJttppDphjngS5VQRyax5egzj0JC5sf4e3wu/C2oI7ZcNa0jeuNkpKsGnARQlEKLhgmGDhRrhu6VAZ6NLS6/zw44uJT/kYKxHALl47AywgKirPhkWqdl2vMhutJCLSqUc0SMLHUBeC8YAEoqhf9TG\
zVuOtheQ8vPTKawchKQpVfWnmxB+oMXR0ckUQXBte6FIQEZALHW5kKb3hMXaR8FBKGeb9HjmhHpADAwRyk5GtERJB7+ZZ0gNQuPDjKioStAMc6xM1Dnp9rxdoIX3uxCTN9EesKGlIUfqXc4QqulLhh28Bh3QgnGr\
imPdeE6uMTjSqfUHwIZDeJqPZ6gmzDhILSQLpAPik/kIFIcoHH+3dmSPx2sZqQV4vsZIQR0I75EdiPzs4DhWel9fJ9zi15p6gjZ9VR6PfGeESJ8ljL8pAUcU4I2Lwd22rxrBlEPusWVRfk7CkMAYkdA4dHBywo8M\
Ajs4AIuwA0lEUIiJdApSIHXN1IG7+VW8tzgOuvxhm3mwOF6JhXw1GEMIB347a60kuerlGo5/vd3H5I5FHCQqvHkMv4Ik3EO95NhAXGzd2EBlsKQj0zMF3OMXcEsILI6mEjF+3gTU6qg6jTbTki9il2VeMm0lOsLO\
yfZ8CUAMSHq+VH1VnLlDffDKlajzefuEyuUuENS4DdJWvGlf55SZ41Fc4+Y6AtLLViQyT0X2DltgM1Mfab3aT82SRXdNXBP4xbcAeP+C7Xw67T0l7j5mD0I+fq4eZBK7mc600prC5Y/cfgBcZS9JLOsCjP0VIZZS\
UgEBzhTo2XGu2UYJ40RokeSQpJfQJqo2SmROA24fIuCVHYgLaSiy7fb6tY7fRJX90WjJvYMAP8cRaL9rt5+akT7FIS9UIQ8ppM1mQaB6I4pHBeviuygoBv1frVp7oEE+iu2G6oyudTv0Z93qgn9embzTkO4ZUyDs\
4/79M1PYb/j5hdddl0nXt84Gn/MIfTDXir2bmq6xbMaq/S0hWKcZXTsKwq3PFjAochqJQHSJyTEPCiKQ/FyzGUPsZAAii+t76VXOnOubR3RAuK0RN+0ZfKWT8qyvCU6NlAkwjGFmvefzJRSnftFHGt2vJwc0xU/s\
xA/VY6mBiDwYvL4epuTgptz/rjbjXOqL0TeVMbaiuh/KlYhZACy73BN+IRy+Wbg0MYNIwWx07TBHL4B5LAwz8MChh0DLAf0kyHtFVwiuWkV0NsE/zExBqSVzEWko1XGRzoN8INqJnbWLoyIykXctIsXSxHQul5wh\
iIF0271ASiS/RqDAZIziJIz/SQgQcRvUOGEJ1vlENPmhBkiGtCQpoE8RqyYX95DcIB+KHyE5nUhgP717gAClg7u9PABTzpgQl8RqWewWjdnebvm7WLx2zfs7AXlebl7aGnSjRzHjD2hxMMxnHD671Hq4iJbq6LTh\
njBEyhCd2jCBNpE1/A0n1uCW4OpJwTogCxLmOIjAi70qUECuQYWy+5Jb5/y+S+XM00JjCHgusyJDZDUo6CFEb2907qVCRvwqqgD9olytidKf+T5aicfWvJzhU1TA3jKYNL3lETY3j0TlCKJQqqHGq5MUV8hBQROG\
YrtB90hr3HGlF+PCNIUF63P3GyFfIMNfza9E9NC/hNt9YAm/QUGj0LAOWd1GvJeNI0pLyi4JERJFbFvGLXbhVQ42mP0B11FToU4h8da4q4CeR5JGu87F0F5+fzyujZFQpuvAKcAa8dwFREUMzmXM7yah6wvjC4mK\
viBb1FcQ+Zk2lfL9M7urnyKfUYAsHcjaVObpdK5ZCrEUFUR044dE+GYCsTCFJZkoc6Ln82ZL0fhdY/Va/+Zdwi4ALxSC+MibKYX18iEozydkOCzJNuni6+VBIcsEqLsJ7qHMRmAke43Brr4UupO2LserJ2PLMmXW\
1e8JxODjkMdpSgZTK6uUv5bvU9zQ8IWwWT/cFK17sbexUBCfw+/CVqCzyasTCF48NA/HWxWOFH5c9n2vnraxF0g50fSUcRcV29SZCcLD6A2lg8Kfh1SIi89SyGSGEFUgn/ki0ox+EwSFLuEuHo+HLly+bAgqcAou\
C5B+cAcW3b9ujskAZzKKnYRTy/3Sii48Od5ByAGn4aFeOWxMwWQ5DA9y1dZFp8xeSRS/rFyO++1RWI2Y+D1gjaD7Zri2XjjDZbdVJ0fCSGyksYcGy7ejIlDAGn7PoBx9om60PHtL1LmII9glGBIBhFgcQ/K7ih+C\
rb2at1pVLLYyOPh+9ym3xK70E7yNdRpkVBSSD9SBHVElFxpKdERDFOBmBE8d1aMHuJhPIHIzfCLdfmeAQJPpqEnHXUhDJ469EVaiWK0hOB2kYFWxY7QnHoHZEIT1waYGWPcLkZzGwRv+QMQWbtpl3/Baz9WRpB0E\
ojxPexhB+eu8hcTVbhyo4tuEobS2CFrqRz8BEzpBiT9elzdgcsUUdmyEzo1LFuczd21o8d3q5UfB7pl6vhb8vo2uyEI19VDQLOAug51proAljNKz8YY2XqQTDwENQ13UPQRjw17uZH++2ofgtzbx7RN2yPM23D5j\
E9Dh7Wid847UqkHbkKE0Dremc38671E+/qnMtNxuUmni43bL4GF3SVBWdUZvK2trzjQb6YQ3hMh+vkQSzkHVu5uFBVGDycaCqJlezAbfW85qTKpit3O0FdohPbRWAMINfUlRsGBlxW/kbEFSnthN9cliIdJsoYM5\
cqa0YJvHIVMbcw0k3Hfc0Sm3bzdN0Lr5eoBZFlASGmWTKFG3JuQ6DqMiiFRVMol7J50NSEafhVTdQcc/GkjsGUXj4h1YCIGq2tYu0ERdSKXptpdg5wwlEBNhL72IaLXaTtanZBYKVoSkncNdWSliK7VFPN6xBXYw\
JjgUKwq+tN1ZB6v2U1q2q/9ZZqjjUW1UBBvqXK3SY4K6sit1CJnWJomOJuZZW4uSpuNYewGcdyicExbqT2BqDjmbvt+6MzSumXgBKFWKk8PeMmH+84+/AjihiuZYN2VC3eb6z1XmqdQiRbJzqPVupctbIGfnxzne\
yA3tWUf71dgsLPeS/evcolGKVtghabhNlfcCOozwogMoETIJMX5syyImRcW+QS6MzYTQ5QBPxmey1JxZIAg/h0DWbgWGuDWFxrjKqyX6v3h6CVJ6g8B8sMmzPz3GhevCKoM+dmYaNqAs9fgVua1ImglN58mYBpmk\
xRrPx2MmCbISaYx3En95syZZFonieWuW9wrqgKLCc5v1jxXjk5mQ3+a93Xcv/RxDPbaiW0nboHJi4u77VUGDdUGC8UHxUFRVoBvAEZKPyYRnjjuQzoFF4WsG8KqbcTN4PV5j1X+FQ1VLNwWs2kgv9VJMHSilfNh6\
fg6g7njsLt9LIEFVZ5cJ+WN4slr+J5tcMrdIDnxSAdE6C5+5zzegsTF03gq6psMji9aDIaRaH2n9QkmLeqh+DcHyh9GmEKQOR3T4ZUuTL55vCUTFmXiKYHCZVZR6hibRaGSQ+OCqlLiuLROIpnuX56oEGHMMBgoi\
N5GwBAmBouQhGNoGWn38gjzut52BlxVTpO67I8HDBkzVKdaxgP1jFoLI5nym/3VhkjVkBzo8afnEsCUEsqBBTkxv6lNam/A2l5XhjUES/XhqvOqK1avYEaCkYdkv1KAGWJkMOZNBloPK7qI0nsb5pml0uomtT2WC\
cT1IVD10gwdygAprWJD+gpFlksOEQeHITjiTvEE5TDKj6gOol6KEVZtvsY5HU4six1gfqZQAHVVQjRf2BkZRRjcUJpsMJQJhwQQAHSAVF5zeg/DW2h14xwapFgNVQF6RTSgwB8QCJw5p0jiyCSgmftuk2sHsyMw8\
Aam+tMlLzkCYsqLXpxgcbVqSzPWJz1hfYtQlYsvEelibJ6QBMHXlYqi5KuQFAdRGJZ+AFseaXGLRdpFxzRgxCDmjMtB+SXEXWGYg2kdBREGj1ELXS6DOUb2PSpc2rMZonloalEa3MCNYgF7ImlQfIKP6ls3Q0j46\
GBT0BZHHIK3ujRVvxVNv0xoLcUjM3MTJLOzMxkAzsTzkTDvJCX2B+DoyQJLh3NUhk9wk+sEvdxMbsuTXlGmlFRapoSkcLJFsX6csdn5MmL8bo0ozPSDIvRujTFGWlwQDGtG+c1XQr/sqR5D4yyIl+TcjhNKVcjZd\
MFoI50U4rd3Zp6B2fUmxSDNRmyPgAg3+1/TNeWlp5RWlSkazIk/dLCIlnzMe73AoJHrjeR/OBQJHRReedAyiQDnvuFykV4i/0bzg1Q5iX12EUSoNSx6m8LDYnX6CNerKep+3A8D2xHDBU9o4omLvWrPBuc8PSV/5\
BXWjHNG/byRsyLr3o0IgYSKflX6wAKlRB7qrydfrF/OCLQsmsAEnrlWQVMxMMwrKh4zfApw1qLhQWbrEDndTA1V4Iv9CvgCqyaNPmUnCvze0b3cmgnwipQi87/ymBuNpmUgx0BZr7emw/Z9bwOPAxqi4+BM3pOm2\
H30l5OYCZsz9vE0TFERiQcknMG99iso1V4WXZiZ6CEnesdLEg3888mdkTyCpXniEvPrrpAsLtOxMIPeKM9Xh9AjnCoiTvD87yR6vhWs60V9f1uqAcRQ20xiFXcOAhq61SpDWJ4fk5qur+SN3USB3+ecjChiLN7ta\
/OKhE7EVGlCghqC/OZaCBfuOtDwlzLCPsF6Aj6cWVuPre5476msZRCKosNaeqRCFdmuOzE0mLVqcDyc0ggEx44gg4HkN7JkAJbLYJ9UDJAorddGLwBT280l11kdguaP+aZmp8Cokbn2kv2BhfgSRiaNweQqSzhjr\
46YCnkTYJMEwZv2hvM8univcESsPzC4I1MuEuChB5fLDZUAd22wKtMY3BsA4Bop4WZlM768VL1GAO8Cog1ELeLNEfxXkLIrIzveSk2prhjHTAGZ2b7/fmlK/VaukuPYLwAuyMXBlGhE2Unr6klXtJPTyxohH/rIU\
vgz9awzS0ckS/VpdBTHKCWHsZLN/S6i8o/yl8bKNbGrsh9LkteArqnuP+L7R5LX0HZsXauayTY0D6wm4gjMIO0+Kbwnd0bngnYfA1kpSRqhrlx/sKb7Ry38aetMi7dhZ6QMptABS0xeOnCWX93mWYkQbxUj9Pf+h\
uE9LXnUjXdrp/8XS7MA0nkDVDq5sQ4cLYIoG8YIiiU2MDKpxItJwHqC3Iu79KgyDco1gaFLuIV+YgNiv8eGxQjCNsGWTZI0lrfIGwQVSWFIl9XSOKcrSn0Bg4EGV/thKKpUBuMfOIEeCxP7xVuLtPDzlqtOjXhu1\
WF3KmIWeylpOWPWDyCO1+F6X+NzdVV+kHV91yCjXfrGflckuOQUi/iUK0d0o1VRMvcwbcLYKUtckONckP8r5YitWApXlAUNysT3SLmSKmlZCz5KYnErLcaCcPKjH9O4q2uHx9IXcIzAtTM1xMGlKUovwsvd6s+Ty\
4vQvAykEzs3BdqiwV6hOdLVLNkNBjmYGJngBbcStFRot9LqonyXHdX9LNjXCFGMywnMxXvYkSu1nprEsiUnqy2LEPPPcb0rlLvcSWFIVVVG8/kV7TXRUMd+uI4BKvkE2pKPeKo2cJ6ADn+0n2Kk6lUMyNMFs51FC\
xjwIgLQZ11DmIzaJFIarDmOIFSi8ZTdw7ypOl8XdTy9i4dQuBx2DqpGelspKGaYmadgTRQiodtkPfxDvZ5c0E5HvoCdqnowQnkgHoPW/XW5XJ4lwoRzK6ouwNsbtVDwikL4+R4PleKrpdgopxG0ObtMQFCt55JYk\
nI3cNHMS+aiI96LLO1MVrhPXYFhFkUhdy8K8sHB2wmUt5t66JXGrJWMUutU9w6556oK9PyG0KRy6BOrNfeq2mrFB3w7s3Ipa1S9BAUT4Z/4EVVXOcxriAPbqSCGypSj5X60JMgN15uoNAYVCkiizV6z6nXey5QJR\
WZk6kmMGA4VQW+m40l/9DP4FImpeqzJjQ55o1daRXXQblyTH/6VQUFMBi5EcFbD1rA1zGcGriYwPVCijplDGpJJ+WvpupN+CswnqwWcTjbELnqpiWFWlK4tqSYMSgpRknEKTRV0suCtCb1RBCNgoa58uPRKyoaeK\
tEA9jiMWW8HlNSjynxyIC1Ztl68cf3dhSzfR5XYgxg3McVtcCSYfuqK4fsX1qUCRVlQuBH61rWqrYa5mUGLzCLLcostigTg5wKRQLSDHVMh1U21TEV5ALydHvfbGxt0GpZhW7s0ilKhOtRAnMJLSBaZESLNQDswM\
J0/ZnJWTStgFA5O6LmOlbZBCivNtBdBqwp3Kg3iIEOYrB2EA1jUKIBfpDe1EZnv8V4qsbPw7by3lgeE1rzoKc1n7R7Q6FBBmTCRf3EZpr4qV5idf0r7egZFnCG7ggA2EB5QgQ8HweUiavBWXE1IK6u62a1FtSV8f\
CNiJz32z5qSn+qEOEDlroW+thqizxoYY5Y5VCYegqwCMEQjpqR9sm1pT3lEf0zSmBN+7J2x4GVGmQ2JXntE9hg/bTxja8zEFhgS3/qTElsf+ogjb+klk7JrOE9pezMOZOeOWcs1o+OQ4vaOaMzxqyZMYgMNpwp9D\
MGqE1niv37nSnEGGde6UwxOaYHgFQ+lhZ8w3BuhBwpMYLDyZczh/NBHc6zYUTWx4hsLUZkazAiE4zIWUgfFQLm8d3M2dAzEjzQT9BDJjI/CjGfQO0rcL5ZzDfbuRLLPQ2wyvYqQ1p+DC/3Gxg4sOUPYhbLPD+/tr\
2pzLhrOZtNsLZ0oK1Wkk1LBxdMhpXFPwzFNS0eBMOf9z+sFVtwp+CkyxOp/3hz+/FJfCQ3zK8YsylDJFBqkQyDx1Y+ZDdo+tP2bG1P2fY+ZICrrLz8Ma19HWw+Yjao4V7zCqADnpzMOMHz1HrwnDA9ENShI0QVBu\
j3kyTOCRGQRBudrGJCtI4aW34w5aV9lBo5jnj5nS2M7/Y1oGwOVL/wu3uF39MWHnmCHbNwlBqjcBZxAQo/2xD9vQ1Pu2hEHjSWQ/QczurgohftQa911Mr3px1c+rDqwzAkxJqw/KENOW60HkSHnjinI/S4hx9LeE\
orgwOAtArZL87pGpDnhLftsV6d9eVQKq9jnzOKn6TnbBT7CN+J5Y8rH4oimOts/Sm6vJFaBAiRFO/lXfLWjc4pZgoxOopmJ1AbQOXh3MPFp3xPOS9ILFrQ3mursD+Qt3N0o33sXjXwFD1tV8D161/Usu5JYHiGxr\
lcxH7EXdrdDESWT1qW+bAikeF4VdyB86hT0RKSHche0ynXhVem3uQGerS0gYwAWJgqFlKGhRCy5w0aj15N91rGv5y5dmDHVUUs4sumXlvIcb96PG9YiH85Y/U4jkKA4JkIcxEcws/BVUFJ8r3oP/bCPEilBEbddT\
DXutUeZ78IoKKZ65E3fg6uqpc1Wd9DVMr2dbgijSeu9Mlk+eHepPHcoCQCN4iZQQQWVCrSl1vgv/wqBTZS5Oq0zCQH4j7zaMCLYpKsiM5eDbJ11fhKo/JHgS4hSC8zA4m/U1SE/51mfmPwfntR8KvrCupXIE2yqx\
cGj9kW20irXKafsZ0UlOW+VbOGSEtUqIBePbMfHPpujWcL11OUT3YU5eFXTFGeYb+/KkUB2J/rgf0ZpELePkXBe5+iPDclQ5IBZIjQBjAf4yKPAdNX6fa0Nw+baaNRuWGr0U/TNpsNJPjISRCkKLTXnR+MO9LHVG\
hst2gwPcmap+ZsYYhljwSwzfdd3RJpX8i5reG6FSpl630ExpkNxI6kpDUWNcok+tQQPOcGrOgDPVo4WEcLs5dDC6MzaGHSo4UJsZMVpXgNQeFCDW3esrZ19Hfe7lTx2VjsrM9i8+VM/hgsdnv9bQM6R8qWt3Ru0K\
NzIelcJkGu5I50jgTOywGVzsUoTn46OmfUQh2J+ZRe3K1rInG8JuJsTC/SM+lP/NXKIyqiPJC5s803lM7KUUfcLlqbuWi93PI//LLKf4VUCxgCLZioZ8do/dYFk0NqEnDcbYkO/SXPcvTXJT/BicYucGJyktYWfA\
YnnJZ5okcEHrfccaJlpOpsPScze0BmBb1oShX+prCSH/anKieW2hGxchY5ZUQNRP/XQSxn8AyVZi+dkwJ4VtPrmOpEIwC7r69EcYnlaTSUZTCfaf01Ar+P3Wn4P6WiX01VjTegbK1Om6OQX58plFi7j9QEJ85McG\
cvAVay9Qn6yxjo0xkJQN77m10moFqi3+y2CbwIwLEvMaTpkKtAEMbTo1RPjxDEkjD1AnZgpgTdVWM5boPa0KmyPdc+HlJvKGncCgovHwJuwn4UAlcVuidFlf7LNgrDl6qWJJjyqcgT1JDXYzy+m96a2nzErJC68b\
gRk0kvFCc4irxTwuaU4bS904DAfD7hrH7MQG2QqP8EOPCbuUJK6VC554w+btQJKmfR9ZLolEFPBjipKz/IK1Dl34SucLkE3s+3wLBo+bsvSiOuY4VfEJ3pa32FT0uF9iq8qLbbxb4GqFJfwpZfoDu+JjpSRRvbna\
DsLwxJY7WTRtvxxwI0aN0Cqq63fzkl9Svj8FGBLYnYM6EDgPateiGZQXivLT+VERY9KTQ7Q6WK06YqJZQeVbPKnphqiPBZU40QPsNVSHrJ9fMpU5GMmcookeNCJ2BX0aEMRT2H8HG9/TJ2c+Wvm2lHwZSyGTfIQ/\
CPJrCjHGKmqTP6ImyfcLhR3mbcwGW92w0RkJgOjcrvMrA0uda/CDJL8m2SXHMKWPE4dLOiw1gYFv6denedpapRS1Q3ckNJAoOrEvjxvhfXTgnvj8pqsKsYeHkjespeUJtbm45cRM9XOHK14dhFfuAiP3C/nq3jED\
ZulQvVVSnmCycYGQlAX8edgyKjILU9YWQxNWgq+2F6/UAL0I/U96PtBcc25ZhWAxZXhSxcSyhX8CK4Dv3SoU6jP43WM3lUtSXuLVSZbiDD1XEaZ1kYRNCnMc33P/Bo0KS44p8WRdsMtVWqhf5M5lnDiJVPle7bVv\
liL1UR798+J6WFUhqOYVUZVrg8oECGbg5Q4T2ocIAKQzBHQx0y6a4OmXRXV3cpWFd3qRHGqjhobFwjuokowpSn05a6EfxFjvJ/Eh8TKR/SYjHqFJ1ZQZP4CgwqoCwQZWNCayFi4nb5C4/+5sc++6tPf/xvgm+mMl\
avd9i7mubjD0xfC4sEd3V9A+fKbm9Uf3j2+oELmGWfYDfuSyFm8kNQmLUDNHDpWQcIe5MepmHvyPEakHjX87jCKYif4XKXL6KPmqlOUs13XvD2mobq5u+rR3oorZdY6a5wCHeFfoRGTpbEQbtd6MQ57H3kh/er9J\
6zTyeFb4CeiNHbD3Aqr9IOBKET/YfYdzuaiuv78wu6ISwzRGHYthAOoDzANDYt9AMzYNMUSc9sHYoLpsURpLsqhJAu/j+Gi6QsbGesa93a5uemb+4qzypQzm5Jw82lsEeUpn5W4VFwXc8qCwV2b+u9f3MHaBWg1y\
E4iL0BJuQ/5wmSVOsMqxK+TfSqQ/Qg4PQWJeg60HeoCbwQBy9pk9803/srwdsjPDxgJNSoweo4juMoCtVnzdYDo7EE75fqR0WImLtPBbAbNytO8qCVdaM6nIKRbnFsNRqohKE4DIVXq+Tht3wFH3rMP9z1KzDQnY\
4SnYPfB08CePipX5OHFL37VCDKsTpvZbPjM/3ob8nXWB7++rf0q+b9wDMSmaAXz4cH4O3jBVGDY1YLY6rvlSlnMeUkIqCFStCZ7+ALj5IMrcUiKlpp5J6nAM9/7ycOMSw+ccjEzkhi0sB//yvSKDX9bH2G2vgSTz\
4fXCTJhht+/OTv6cfBy23ehWjey0382leSuGZi03xYRhda50hyEhKRwr7cMs5ry3gGZQwPytN34yk+eATj6x+15Pd+JVxt/iCAAoIpbxtAt0EeVmbyl91gx8rwwSndQm59tUiXf6Yw8TGvTmp2Ij7AxStDm5N77f\
nUOwy4oHJAYDXKYDEpJMLgEAg1GjHe1tzz26eC5od+8RQKklONL6RqKvfv/kezAxlY1nPOCYwNozhJs8EwL0bjmXJ2bn5hcdPmpS1bJ9tyB1gMVti49KyN+/DHe43bXpzDfIXPl50134/2851ToD58+/R/kMlzYX\
n9aFsx8VEnPiNRWyRqUmydlr5Pnxbk6RJ9KlkjSO82BgsMevUv6eNjeCzxKBz32kZ95vZeo7YWW7rq+pWcrfSSpa/v6KM/3ytzS7Hke/Wj6NWvBNKtpWKzj3sWcZ9F3OZik4/7xf8ocb+JuE3F4nRQLlkPZrQnfT\
nt+b1P9NqzWCycrczBKyjz+G29MhdgbGBNSWdFgg+d6OWbL+baEf8d6fNu6fJcMfty8enBh3tFzRalL+ohFLVTiiqLmZdb1K/0UXOmGPewoD8pMJOgznVhgJViSLzLCTUW7jFs6SXh92978MMd9b+PMfn8+3plYn\
X6eyjzvg9My0SRHshPAcjnCJDzYuijvoSoXwPaqm85ovJn27hBkb3cwXi0jyJZkfqy3vuUlPVnKAtCXsZ9HnGfQxwsVjHuN39X4n4Dcbg1z7i7f0/ifh9xYAsZ91eI+1XEYbfKuH/9H9gtHpG9zPZ+91pi7Qwd1h\
i9BILggsriOzabQfmDkZ7ihqVIoAMJ7jNOYsC2GqpSk6n66+VwfCy/1cCm5jPRRrbZbz2blfYAtJ47da1W7aLFTVZl69JalRUnXBTm8iZrMjgiEh3RBQd91NsffTQon4jEjT+sf5T9BPO9BNiUP5rCPvLScnprPQ\
tH/Fk952bd3FWT+y4/qbln1Oi8MP5FE6Ac3maG4GKI8BkDQX+KR5FpZOjGUm1PblBeBQDDbK13fRnCPM9H/93yhcE9Ia/hXiNfInLMag851JvHK7wBZ/tOC2wVe49lXzS8Pv0FQ1chz/htrMzl03iUtmPYn+PzPa\
E8P2vYo/J3IIzhBd5pjdG0xr7DCgiZ0bSu1n5t0UvVxgbiSDRU64izXQtuEb+0TiKW8RS4lD7y6C2zSVB1U1RJMdMfQ+TGCKpbFjShuVPe3hiI5zbU3DwvLfwTzINenlLi/1Ti/4tPLgRR3pC8X1Rh+nlmvno9YB\
//1ORAKHZHMAoYM8z5iuHOeF1wiPvEsFeNOy9Emzrttm/EpzrBBgZFfcGoGS5oUEiDPLYlRLE6gretSO3u6t1h0afEmCFHkldRe014/g43d7Sac/O4JjzfXhOOae+038A6ZxMH0kS7r2ud2bB12ctoXbq2deYsrV\
s4Wi1s2LokB0UksNC0sko3mv7Nwuo4MrFNgrwz1qucqwhgrU5b9K6Kp10tYPAOwrrpFLZrpjBKeZcL2RW95u6szA1itUuE18a9d2zyCZVrO5fPDT1grco2j778FEa8odxzv8jL59f4I58Ix0CCbiXQzQKtWbVtJx\
BPboF4IBULFwY6x1KdS2wT0e5XI1pGMPQk9C5MKbscLEu2iSAkbIJxDt4fskv3hnwH4UH/CQ2VQDSpDBmNurMO6d1yKKWo3R4Z1T06SDZXHUYUXWRqnUlrSTUf/VyBdl1XJXiDkUqEcIYcu/i6Kta71N4hHW4Wnj\
2n3Sgn7VCAConBHNK+lFBrtpHkuAzUqQ+m2pT/IwV8rqmF2nwTtjQKrfIvw0q4wNn7KhTnAS6urdf+w2HiaSQQ8f5xi/pcel0TXndyb/jcenjVAnzWiZdY/FBwIJx1805eM33N1kA054xiGc0eyFlJQQVhQyAJTb\
3KEEKYsFJhzDCOlu7RtQXERRfKzwuBNEuavHbY5BOxIEBIO+GCBJgvee4xUUpOmwRXI3AdmEe/OMrqj7DdcKTM+pEyeW+gYGxlzUCds2agkpFZDqsFEG2Pri8nW86Ep9cMdBOUT2U60EJaEt2pN6Y3QH5kkGje4w\
OuXrxjguS9NS+HpjXGybgFjJ6UQqBJEPENcAOcRht+dNIlvyCkza2HmwjSddaeYdIGmKOcgRM05DlT/oLtlo/aSqp/ExELarBaPx1pD/Al0i+eLFyPMjiX74WQbt2kBrBOOnsSHilIeponcW8Ghclqi/dT8g6xcx\
rqlG6vDA30qns7RbNXNkXpTWKDmZqtHUnyEUBge2so7uyxXsCkNjveHy3SU1xPvV+GHUMEqN0TVrPLQQ77wW6WwzWnrITyUqkbwkcE0gbsaPlvEyWXSsEpo/fc28gNeZ6fukTuCC4/GxRR+23sLL+xPyQVG2Pm35\
3yXHMWwnO9pzvG052Ty+Gte8N3cdJ32AJaQ8JDKpROCU8smJ5uSHgw7feoF09tlvWkJ2jCPjrjDQorYMwVNm3HmmdOPhq0Rnq0VLfg5Lplgg6W1SwCMbuPwFU623ZVizR5tSCD+ktJf2HfcJkfi+tCY8Mkijde6E\
sSLvohnYPTvr3hlwEowQVdLxdBoV2IqdwNywLbL/XD5pQQim1nmcBuG4go2c/eOt2cJglWU3YoS16VPgoCB2BoBPQcaY++2AjMlj8SeWxKz1h33eDAyWp+avudqByj1YG6LdYbnYkzWCuBzSx4gZX7jkgH+z2xvZ\
5Y35NxTvuj7yTlvJr8/FV8u5Lf3u49APDbJXyjJ0C0QrmeFAa+C97NybwVWSc1PBj5l1Je7olwOnpoBPfSnOHHMKsjoX9qLDVWMH0z70JQU4Ljg0VSoMVona113Cm4bCXvBTfZQ+XI8iphvh42ttZpcKYmNgQChP\
j/4EStlnpb8jm2OjiSRKh29Hr0X8r3xycDuS6JMOHxqDquQiYSRLrvlDRZyymqkZpgaqSm73wvxcY2Je2tYw4gLofKnGngMQl23xNCaQVUFkt5gKEjXAWm8nK8hfKDeBPVsyGPsyMt73hEhOAUJYtAPNdy6NW/YR\
+xez8VcM7LhPzlpBgpVb2AFk33VJtdqEaDUnjA5OPM3vAyt8DH2+ol2bpVW+WcDHgA1doqJqr4FtCZlTINiYy3LLYLV2FisNt9AkKYpG7WARpqsWyKT89YIhQ3j/ewi6CiFRfxaiL8wyb5uPUdUnq/XNxm1RIJGn\
lJmVfASNJ0Iqrm8pfTItQrL8yPuakW6oWmwhw9lp2bSYA8wb5mzZhhdynL22YpYPGqiYTZpJpdzzqmmPho8pYpoZYBIj/ijUCzVS0zkPrxA/PXPhoQDEwfTBLL5S/taPZxg0SoGWIWFWuU0z2Rme6JdLePXcp0U/\
QsniV8BkRAGzJtO4WIpVhpkgDHk1yjA+5qWoZTsoJuqwulBdBmDPRLcd1/dvLUH++E3j8Xyrtsy4kTfp5JwpzsGG+/yjDrOybtNFoLU9B7IH2etymvFuwZtLeMT0uYkcwbFqxmMCzJPKRWpGCjAE8ZzGvALCNgG6\
v0poDWQEw6UyXeRE96OS2WKEmc0iGwPeEaCtQau3CJGsj6LzpEGXltLw5yAx5AtZQTiwyKJY2EowNQyBpUsE8Eq2Rar4TDlv71+V9YCM7JKg1JXGJcRVs2WKcMYZJynUq5TtkW7azLqpRoB7GzmqaSfLNFmi8Pq3\
k8dqwkeO9bq1myklnHSs4jdp6sJNjkefLGeA9apmzGu/MhIyjq23MIT0sDyU7r7MaiuLgxv4LpQ9kTeRalI7OkKptlVjhd8aWJmNvkKuY9V7HJcxWLirnkeqbcxEYZZMIv3tfAMsnEY72RruOlX4DtCHXZrtk4Fu\
0v6HR2HudF1nKqbk541Vvkfzd3iz6/YwJTx5yemZsrX0gUQPDwDwBBdRUAstUSpQwg9qhYPoFS2T7NResxEcBKn6w2Ablau5XeQQ0djNSe6RG0NrrkWUWi+QpuIz0HpO1zs7c4eXrHRJD1J+OjEjsPHLhKqCFyeZ\
txxyGPVOJs60XmW8QPSOci8knsLEjpOyRfThqCZREIeSJqDVyavT2evKHNys/8HK8nUozytLzp1cUvrhWqPBt6ac90s+AVvc7Kqiar48zYMEuTONqYWR2qObb9FwYQKt0lqOjlo8f1ESSQaxT3vD1xauBb9a+xXX\
mJsbLMDXFCZf3YxRy2duuOqRv3hq3ehIHTbTKOhzuS4gxq5+BhsIA/CiPr59CCWzemR6tZz68pyGp6h5eKXLgCu3t+D5mtEll0+msLFljOgv7IGC/oGKP8BWBGxxmbnhw81zlK1r/w27/pbDHT2eKMbrU33TepdW\
9ouOoD7a6sA5mCSxoFBJpzeC+LbA2Y714D5hMA6wnsnXGYAW4YIMXkTdeB1FBDn3OhsbAN6q99fpUZkZMG3WPXA6ValC405gYi5d1WOfGEzqHddBrNd5t0WO9htZiOzsJao0LWLR4l79FYCmp06GFMWib0nHxCs8\
Gw9qggxFeAlMVUKzekSs56wM5DNLFNQZshEqCVvSneAwFtkWPG3vPoDx8//bHnQnCWNAxGLG+3Ui5WaTEGjCYauRHiPEUq3RBRrgXSLbdcpASS/L3gFdeDb5OfDUPxa1lB0v4g9m1k6yqLMOzkIB7RpfVkWv0xjp\
JSEnnyL8AFNwCafsvhOj/ppYPbOBmtd6kNvPWoEhFVhhsSzaQlmi+XZMoT8rgcI7uVQ7upRxpzwF+Qn2crXJ0xslOZCDoNmUiRTDfSuuIt+b5t8V1a8Ava5r19MuPJiyc3Kbra76h18YYdtezoMvd8znZkBmOkgE\
89hekTE7UmvYkQ2aQ/IA1fnbx44oKdwTp0qBdk6UD8mUTG9onMssGE5AJjzxQwAAAc487Rm+33GftbrojcxesOnue0L3NZnKckkiN5VkkkpDN9knV9n2Jd07aznWEIAa5OaDE7FVqwVcSlbzrZA0sMJMgkmF0nlb\
CUSrRs2KxnwxY69ovs2GalCpXtke0MrnicnQgnsui24GGLX8OJcwT5Zg/yxR7I41eIa9NJdTZ+AjwnJo08LdynwgMLR1mYWBiSM5a6Wjg6+dsMbmvzBq1e8q3eckarsRCftdXBtNVAkrO0eVOvwdX8ugavbypSn4\
lPS8SnEl6C+9h15gIKQSjHDnzrJx/Zzp5iK3YcoWEPUWh/P+eMLFbSu8GBw3LKHdEdG5TPrp0yOtfhEQSYZ2+Knjh0I3+uHE9II7bDA+SbvvxQxzc9jseXyTfRHRbwXf7vzmiTs29/dX9m1x0L1hFbb9DGGIbVEn\
XfJCSnCW/igGa6+YscxFu6iwc8em5TMsw/5OhOBS1qgCW2jP72AuU9dRR4Ymgp8Yto15i7n9Lvfvj3L84Pv/FYdGt4VPQuHpxV28TUoRPJa71/+Zgzbv/R2iAQ0ncZRDC2eW64Up3nAjRshwS7VionsZ/MV6qJhE\
9IWEv4cxK+SsIvxivVGyR0esnkjfJ0++xKtUfCB3ON+hp5vFt6t1PCxyV8tYR3SuavlfD+YqX6Ogmfl/fzYW1XwjdJ+JCEb3YW2V8jA/Pa8Czi4MY4hzOJtRc76HJPVzKYmQ6bY3ROH+l2ciIIzHlGzWAg9NRdHd\
utG+zyxRQnHg/m6k2v+UyCE10tsaxn5QZSnZc/b5m+Dl15XrC7HiDDU0k9Rvh04naUfxXh8TE5iUB4Kq+GCD+ZVwXLxu9DOXbS1uWwAC3mCj8jaaD68SRCef9kzveHEZbSMniVQ1ZAbCg4/RDad2KAW7IPoyAp88\
QAet/6eOcAJhmdvEiwEwFi7xrUoVKYLWImUc0a7tM+wOE+LZ1myhXM0VryvDzMQ04qyaDWO9RFNVVBpwvl5zrsdlSICXwPNxByzuC6QAK0ClEmSB5KmLkeEyZyWauY3iruY4bXidtCVRO3RRpPs9J1WMrsnggTZj\
+TyCzAI8BNPdc5D6gh4eIKhVXIgSof0vHYVUfNjGy66UsMbgqC8iZnqcWO0FUxgp2Vz1cn5ZeMW1DDur+eykgFl8G0pKjlhio/CZ0gTc7xfo3klCZIa/B4rtSONtpWGz8gAhAdMPAxdfJRsQsxQhzLUlqjI4L7Bu\
WXorYhDrjHrxzckMNZvi/E2OJAcD1mAR20Eg9mhSJgWLghEwgg3dg/dlf8QrpPrrSighgMT6hgfitTRDq/LsDP+QdG+nLZfgm1nXjbp3ZV6xDBxQLxAOC7YrKq+j6YcTqbIMra4ZxOUalmNg38rEtFIrRfS4W6vl\
I9QSYcQQS+YJVKsXRZQkFcpXToB2rl4bQelF1+KSwypYooP0KvsISa+5zBFZDyL7VrCl2UfKMQdYEux+QEwsjPxNAjmJ+EHC4gm4KV3dd5iJI8uqXl+00T0bC4c1HruIwmn8h/qyLVlgpbQT8RncUqI6R0QxGoW3\
+XTx2r1kV7cFLNMWqphoJHcT0M3xW4iinz0OADtc4ybbUuTkmdO7jX1Qkes1W6ZoVN/O7mOrHLOufmAM4Zl1JKuIpJLzNYuo/RsZz4asWi0P1vnfLQpInoW0hFp4WTlkhzLscnAASC9ol0M7A74RJQ6pxzQzfBXV\
9t/JzIJiUGCkHDpqSIFtuCAwiC6tJ22AYYtphEbkCSF/tBG5wxaK4ds4XpmPGMe5uKJi8hpE+/tTroL/Auwflw2IuXhh5U4vfwj1Xy0JTrrgQe1Glab3KD6+pCPPa6QqiOuDddaZLr4E5Qsr3NHfQFXr/v2v0j7A\
T8WpLQySu6wBVhgBXh7F1avxjUmacYEZERpGLoKX8u6OjJwrDFxVx0QQ+xQo/4AyL+WSvMfGWnhiuureSxoaxw+vT4sM4b+sz5UERiVIWc2p1RAWL4nShMaSbm3Ak/x26HKlAu+DoEQuHiJbszUkOf9Yyf1+KIKv\
KZU9D0WckxEpo+S5quX6o0Z8XVvG/IyBc2FrKRYhlP+KGeZQ64EoPeYfkEFPk2i6d/X0BKOOjKMks4aCs8iNAqQkmHAB7KbHnSEuxo3hgTUJo31ublzn8SGypDPJ8rEJerwkPI0EGO590IAXooKdS8sSSSBFhSOo\
QrMOFy7z9Tt6cs63bZ6fuRYps+o2q7iYs71PguWLdt0eHUcIoOL40GHss8MEICozmdERnOKAAhC1ifpYXY89kUj24fVDnCL2fVZoRfhP/9TW6TnAPAWfAAoVyIlkAYjxflODl2mwXbBI0n9VYhA2K3GnFEzqL84c\
wjZ0HUrGbdZqCWZIKqVLIcyFIzrGKPZf3VF17U8JNhDS6q0CNKVnVo52YxXMIcpRH2nSpsogt3mesn3X5o2GC0sh5flIJKpDpU+0UlWWpX/OLyHOM0KnYJh/JNG5F/Gf7zzxL/dWeJt51bw8cFtNC8OYVQ3gH99i\
OHRObhl/3H0/2Pz/mcz/iPHy16Hz9S8OOdBUu4178/3E90Ci9og//4pH9/CmG213556KtF2ArJnxvy4zMIkbj/8UksdmPi0QNol8Td2za6lDbi+b18/gjbDZIzgCu8JQw46KaaGW2WZI2bUXa3wuHM17oxdZPVNs\
mqMhmxuDBWX1bAwHokSFTQ8fw2lwmdX0GGKnbzzVsPn8SoKjaN4QdYaVgMxVWdqVgUEs3jtkkVq/Wiel5evGIi0YmWnnjta0EukA0H5Z3yb1O3/8R91Tn04LmIIFCN3PJ4nNPb9qK2ers7B1ub7Y4ezSQWm2jVEy\
YGlmDXqYhKoQJMS+IjpDlL6MUIH0dYbwGVKsz7/cFhMzxGK8+K560wWIGa0ism2H2MQY9C+BygXoG6/fMUWZzfdvvUZldrBVPss0lXKD3CqFQpDVOyXq2RYqrdmEoxeNX5g1IyU5d/nThh8xJPygq/cZbVux1l9P\
YGHWXASQUqt+crhGQ8VeXHyphX28gN3M7lSldQLBywkB1jex9ipUHH6T5/RKaJhqtdyKFaO/HJF3gj7eewPm1i79Gdg0ZK6c1V1zkrd4mKFbA2i1egNogH9rJ2YahmdaDrGeiezIN97DavGJ0Lqq2YF8A5gLeJqM\
KeQDqBKRD4GFAtQjR2KT5gBMX+uS4rb2kCoC0Gd6VeEvbcyU+JnGhqKEmkoUsYXJrfdzDngZtEUTvjFujboOR3zBXpzYWwsh6B77zIRbCkcLEEgnFf7yI4RPoGikXe2gSYoLoNXZRGjv2cmvFN2rsiQMZkaOC7QI\
B2BNtPwCgE4VQ0WoTH6GnW2UpQloPUy5to3kTzeg5WRwocyEXuG9ySuJ6qw0m9D3RgO45Lvt69xYWT6lx3sXsrHl7ntstQVK/3zDzbt32l3u1CGMN/HTI2UIeo5MmlN1TLTp4EMjdUlTsXcbvhC+FcmcOaOHZN7l\
6vGgvLJ11FNU1Jtc+JC1xy2xJ2bXWvv7Sbwd6n2oVuCdNPx6a1KbMVo7zVxWKzoYv2eH2J20ZVxm1u1CKl4VZAGbXzAFrJ07FB3KS+WS5AA/3bCbh+7rneNXx8Oo7tastuPJ+5kOwG6sI8JQKzbJbcX7YeAqEfwo\
AOi6oKeHbvCdjBoQydUE3sbBNd2UdQrljDzR9CPVmflUekn7qHWnb+0JnsvMXnkfCemoJ5ZUS+DfhgUSFSaq21iOfk1ofAQZnDQm7VD/EQ1D2LTGAjhi6mM5WHBHiPDZQ2emO+MQtqibc9V4qDO5iQDAymEo4jvE\
Z1og71ci/3uL0tKfagDNwATC6oHcqcMjfcFkRkQsHgkEwuQD3FiU2HlLsEtUQAVr6jIBKPJRqc2VA48MbQF5ln5hOw8foO8lkAtCy5zsrvsugxmrWuDBJbFwIi2tLykYEnxVS0k9xsKFaxzDPLPF/UlUYrJzdcmN\
i9mqgtifGo3DAS4/H5TBhjKUGrBD+bsUXEvxbzsvIPjYs9unK0PLpiiq/nTjub5eAqfZbTWY+hBvddPm68LLGO1qL5TmmXtAlN3Kmjl6Hh2tonpLV34Rk75E9mOOBHe++XQjDAx7PWZlGomJgqW/01LprOTQHN8V\
m3x8VM2Aoty9/J3Nu+FX5Mys9knu07TbNDLMe5N7K1vaKQxL2B9XfFuRUpq3ob1jX4nLkUB9Lube7AJ77tSLfB3dO0861R5GusOhqefJv0YlPzXnPwcB1NqmQ64YF4yq3dBXv2b9Pct3/2O5trpYZkItNOV7UF4C\
TWYpXJl/RpmvWceAcEtHy/+8flht9vGylsU/O1V0QIjkMTVfWuiqglPwvlr0RCv5a0YOjxc/rJZqrEIzQscxkEX24NfuQBluyiUdg1CWucbxMbc1e4vmHxtFFFeJbqi69e/bRyT+XtMVrfL5vjiS8idKGOkcSokt\
9zkgFjDJCe/5ovrRbf+K0uOSyZ3KtU/vHmIMPTuXZhr6TOZLnwBUXrtX/bvoQXuLAVcC7xrIdUKxDpZ7Cfjx+Xx7c3p3zlNasSiNSsyqKqU/2qWCDg1wlpeABMleSLm89IWTnIv4uIc0eAB6qh20Iwgm2diEdaES\
2FRHRlGMn5x4Flc4f8BP/LRHtiXQLlhOZ5KbeK/S4e2QS8aO5HBlVMElSlpJ1VSAoJ5+Uk6kt1oj3zJGDBJZ4C5M6Vd9MnvcowU5VUoi376KXyYgnmYLIrgLD7fAlkJ7Nbgl3gpgPcSN116/I9H8V2UXlp/AE3hJ\
/en7tAj3X0QGevhMZddpVng16rqDWL67ivxXXcRzfZbd66WkqvYSEEeVVC9+zNz/z1I0GrfNiq1pCFb518IhYuNSZ0IkPl2nil3tbghvTzeSDvP5XAw/H0/elQNleN1Gn1HYh0OkH4ZvMTCdnDp2PGf1HeYczwLy\
XESP+PhPF/jbC+yPw3Cdlmudd56YXB3/rvX9bwIvO8hMuwuRZq+fap0M24sPyj1EI1W5JjzZ7B439LJFYepGie/2js3yA2x9OXsdpp3H9n3Iw9Jm/SQrWAgccvJUDnmWYk35thjl/w4tEu6U5VKkCHdIQGZQjcCX\
zuj5tqEWyVfMwEHigIfprDvAmbtLmssS6jvzKWf6DeLhGjA/WcBMMD9cIRNqEWZ7jFBM8CqPhAPZzUhv2rE3auHkm8qKBMqkFjpdgCdFmSFU6ihg1sf6GbAmCRnE2qvAHnJA+zgrMhwUJ4aDHjSRO72I0urecn8j\
mZVCMp1bjxhA6Gx25+4saIH8v0G7ilSZO5OZHdNvKZ0CQktbR4oruWRIoInLxsEtxI3MKk2owYPCxQYrwFvV6Vw8hFCGho00vBk+x3sT5sbT5lLlUCVrrF8l+klZGHGA8xnOhQoV8PqGoj+HiFGnDctuLiC/HBnb\
PiMJx42aKeTc5y+WTreDg1OSKT4deN1zfaKo+ro4K6XFUMPealaB9eFRW2q62B7nXHOMqHw3yYO5CTYZWo1QF5LCp1KTmSxzHvUOJgOpQCBfFyiZ2V2EQLcpslNkYCbYG0WQI+hvroRLxPBn9eXjbJC+kFOKmyCQ\
Q2mH76YvXlJ/gS6st9fEn15X6+ZPryk5hiTuAIZ2nhimhL6ZKSyYNuJsF8p874eDcBmYOiuVqjDDg2Kebqx0Kkw0V3vp+UEHM2wGsr6RTq4pRyI2qXi7q101EmCpfkkv73rLhqkvAuCUuXggVccu6+aqGJBHsinH\
WM4QOroQ+sIVzR5GoJcuyGYNpDkSLg+spJeNmRx/yNgfycF9imvPFI8xd/85UYtEGmp+RzknwV46JKe3k1ux5PUNAD4f4ID9K9KsOWJMSLWEkYqBSnchgjXvrHZQtBSejMulYtvB7JPD95FJ0P3MgtIc5lxOBMMd\
i2F4pNi+ErFR5LzZ65AUqMXXKQghepXSBeGd0d4eWnw3oR4U+Fh6uteLg/rCYIfzys5hDeG1YjhD8aVpsQ/lgoE1MU3PH8k2G1DeFPAFzVOXi8L6y2y2eqHc5rjzY0pKVtihBoR4UuCYC+qq0tTPAdnHkLJeYeZ5\
5xOzDrxnY82iRzhsqNAzcnF9IB12IxR+AGQjrG0UKaLsgcWoQ+DAT6cvsnbUJJNZ/L6yaxQlXM+s+jGU0g3+PKSGwjkxalXDqR1xIzTgNUMaOBflSrJ/jmJr6ObVLHqEkkWaF1HBgNe62Eu9mBHLlIDvic8M0sBg\
OJXduZIjkjWZ5leZa7c1DNdu1KJNUMIEr7lKQE4ciUAI8mkmOkLU9k+4+OHTg8CtmcSOsBOmhFltUU8RnVRcZE3jVGi3TzCOZdJukln8zp9kvuTPmRwSgg6qn7QDxeAYHoofK30irBrMfsJw0H6UK7syrxwz04FC\
H4lBBUmqJ2Is3/tzIrjfYuUf12FABsU1WdQMr1ZVl8Ja0RLPCrqOL779paHGtLnJkIEaqV8Gh9TBFfAb0bZzhLD9DRKYiSrEWx5FHtzNkV3ea1n6Yx9lhjfGU5KxPs3wq8cfkBPFn5CxUQE53uBye5QiJDM6YFxl\
JgPeuGUqpLWifWtYzFKpWUMH3kxTtQAzBIhVVehubIgcNqnZVfCUH0nCuURWmcbqUheau25G6LK9S/rEHMU3qlUx7FMUWILUnkCuX3QG4T4AdK6NVRHgcD7XMu4RE5SaXdfTVdGtfj5nHhIdWKnEomitYGMq3KT3\
k3YApQEHIsygbVF7j8RMv3CK1/Ji2vQXyBdqDdutUzdMFPySuajNYWNUrCqwwne9gUq1pakyEs/1eUFEmV1EuRTLkLELcLQAjQFUef8Zkc0Dm7Qreix1NoWHFnP8ahNf6+82LzOhhKu8sIwHdqiwO5eC3rToa16p\
0u69aqq9TPcHUu7Vc4OvCcuEyvmsRNeKR6HYb1SPV6t7S/qgAgUlG97ODmcTNIAuHFVRFmfmW3LLi/fOztI9syKvwOgqvf64GkqBfUd7xb0KkxwgAMzguMCELBHDQ7ZLpI8I9ReNIk4mzzSJfISiIXS+QRTXo96X\
XSFDcyjTzO3Si7s9PBYSQPu+RH6pFEwzShJJoHE4d2ah+OTPazG6tciqWrQn/EKqH8vurSwzBQOs9bVqtofCwaNqhVirbHJNaqG+LklHzYh14l0gG0pEsQnpFgpksgnyN8btLDaGXOH+0eErzqgPzsgem9I/Lwhy\
++GBxuHhHdhq2i3hPnbPNUzBi7gS6xKfKlkg/wRd798vaHhlkRteWQ0CyX9E30jLXC/fSw7cYQQYzxgKvtQY6iu7GFkc86kQjV5ZA1qcIpRo4ls2yO0Ua69PVDX+RWrS5c2d9kKOmdcYgFa5SjDYK/aAUZaF44G4\
CEamGxFCI9OjMOFiQjT92nx5ayxpwRhzUmg0Wp5lW4UiZX03SgM9Hgwd4qkY/7VqU8/9HNiNhdKCI+iL6OKleiiDY6gliz4KFRgCTv5CzNzrVXYZZmMvf8xEQ9ebNQbdG+jUS3VH7cgSPyuxuqry9lVBCsILMqHs\
i4NNjhF2rjIhFWAp/KXxjQukkhyc494GqsnTBXL99VDXFqHccpOahxauzkpyhPJShi4Mbl/6texLQeu0WBPwJO64Fb7IZ+ga91gc+rtQhy/qvQ0lBoKa55ABO3NVdXuVcaGrqity3ydhgm3gLlBLptWEfcEIM1bF\
fpKTfGi8q/D9uiNkBLpExgXzLFbHnu4zWmhS1Cn9Lq+MP/EyKAfB1ibNNK66FLJ9U2LF8eDYGb8nqOVL9thHHcswJELd/hMgzznjpHcH4dC/09AZ42FvElQpHlHpXkF73Z3izk9X5dHvba6+X5b+UZenbvkudfku\
d7JJ6quAKhc1Tiz8pTkUhDAJiTWgiJHAX6zfpv+KJEcqg0poq19xgrUDg3lHOitrhwmoUkc6g0BRlPG9BMgBs0s8sRtTnijoAic9hllrRImbp8FVbn0fj22mizTTCFi4aLMcepVKW37akqAJjmQldHs20et6g0AV\
SEdAjd4YhfyMH8kjnkEh3aP5C1/sgIHLFwlqNZnXB1guAqoHTWfCYAG6Fjc7VLdIGVCjAnY6h2gEZ8ILnIAJz01P3OYo5bURRVzWlGpWRJqKhXAT+TOkbxY/VoDbII6l9y6SrRRI+0Ssv90CTyZQc+lFy/ADqXHN\
GU1qfkiCQAKtJzEUvcUAcECUNNOOwGAnnCLg/SAMCgwVLcKiA3bM7DwnZ2A6agH7vEsPjQlGWZhkGuMX+LuRUlMV851YLSljpUw2JG13TQBqHXc+X/LpbCm7HMp+0bxzf/KahG2M9vkKDQBG/w34ELo1yqr0Z8Hj\
Yv4HmbVjxonsfLRF9S8BpRkfKlObctuPxWvGZCc86VtEsoJEED8IykYbNrmhSvqSTdJZ835dLPaoQPze1/5jnB/W5OMGwzWgvsEeYMHNtmLjPjS0ebmxjSoKoAQUXOO7qcI9ucJ8UuYjvwKhC5Y0phy78IhSTGDb\
i+w26neh3dISgHycoMCXsTeLJb4DIULEDouosA602EmorpqsvXamb9ct9Sw8EhHC721nRQ3xwCLBQvqQstHA8bLOoy8XMVZy2tAG5iI/TuSIavWNVL4hmExyjHxXjeVicrSlq72ZyoWe+KlrbWNAqz3MczS1Tlaw\
S3WJnLFXiUbVz5v6H4hWqIoMT8XP63x2UObCL9/CmwrUo/MzDlgvekOuU7kb7gRM4gnENxK542zypRhtP9GyX569+sZPk+KerJmMX+K5DrXIrlcsuRAHmSTH7HcVQiZ/qEGZ8sP+GDTv6UdLns6HKJ2Z+SymqOsM\
tBIpAqEUg7spy6ckqWkSHyGcqOGCBvyLxTqhy7mVVQ7yluNAsvRZNxB7NBMxFwqSe+mRbfZnXANBZkLsp1kH6nh/pahmUZFkhbtYVYLcTl+NAWAgoYnlGIKbZzAzN3OVrs5nDJJtMt1vEYRikyqHW+C19EOFZvlm\
GUaudal7QmR+AWFBEzYlYpYwwy3h8wfLL8hA/9AZvtBmx27YCBFPscZx2w2f6AAcjMMHsm9e4PGDT73VDX3Ju7ZTSD75puyGbbIZvthsyluAvqSj+/56qh/Lgh4AvBoW7cZZL2KESyhkKgi2lHIXhbS3emZ80Bmt\
LlYAtidT29iiYWzbBKwI/CpnLhtsDl9sBtEUknOEAtMN2ASI37CtiyLpDvz0dBiBA9cClJYdqSQpTTJ4WZRmhDhFR9X0gnXUPpC56iOpGnXqeGa9uwfvOTcLcVCky8A38VSWO/AZKAapSG+lZNIB/1bdtKwQ4OW6\
ekFM2SwWiFikLiZ/VMWGqdxRhIgG6FzOlm+9tmz2fMkc+YQ4t7DEaduDlB2VpZMjcnTAbatYanqJWVwFfhLPD1rIxE3hx/Sk667/0sJKKQ8JR/ECnsZzG0RZXqYr3FcxUYYBDF0i1IOmINR9/likstMmD53QrYKe\
hnoDYXSjnbtBNBtall9zZ1zJ08Tpm+I9ivbZVKwZUC3DuAU2L167etBOGBw646LPsbC6js0BhGmPZMoiggSpJgKQ+6P+3BmPRu3NG7lthJUXNS5Lr132LrRyoSN4NVzNDLJ2imcEnyJ/m1I83/6m9/T+RiysvkE/\
ON+MR8Iz6R0oC85RPzl8Mn5pR4DL3EIyK/qHziudJGN5QNI04LgIq8350DfjkC28yovgg2HoJcnJrE+5yz0YLG5y3OAu6jZgFRmI/5avMNMlI4QktVkl4VFP/qZPRr0xeE+usVikKqtYh5ro3BHoCCId3w48zOFX\
Sygi0LuIaH7aU6eRBxGvneaDBAQB9sWTFMN2FTIbN4TkfejVUKKgIgc7AeqtATL+VBPIZNhJfjkQg+6xhjQanHOv6o0HKEatcJV564MEwByzvyML+yWuVTQzpnEJx8PcFpEr3aWYDdKv9JlZ/Br9er43Fm5N8wMW\
azyW2fT09CExkDtTjPxtsgxCo6GlPKd40bCSY0x48dqZAkAUTQZyprFjfp7tEngFvykeiqh9xLXiPYhWnkXl8Y5J27qbleokBzLwz+9yaSL3GX1b1OMAXHk/r1n0gwxLVXrmJF8+ifyzq/ufwXg9FSUepOk4ngsO\
WIJARPzcSNnSaWk45iM5YmmRKyH8D5RSoUZF6F8di6vbESSYo8zirKDprZvErB3SvBmpFI2RvMSlTto8aIShAlVfm4EeJijXutjypy7DaAWzpYXN+waymGOVqqrP8ptNKzLs2MrF7g/zV7hhMZ6/JJI9g3wehqMR\
JRFUiEXUwmfmjcyHcVoqZMLqrRlFAz7yluTHXnXSuKGleT/96t/DeedrlYFs++NPJYK2xMvTQyPlUPKWyMvTRy6BN8dWlkehZpZOzinPKnUQAJkC4Awd9pIw5k6e3DsbOGIq0uqQXEilhUqbFYoIMpxa0p2y/wlX\
j0ID9Vp+xBzi5Ok4QbJJnpkkiCCAnWdZNLqgwnZKWByE+xJP1fuho5aZWs50W4r+POcINaOgLihN4l7B0JFA1V0lr1DC0578bxwKvl8nIDywWDqnRFf8KHSmRFB7iJDhyBMHoW2LcgKL69cQKXUse0J+aaiEwcj9\
UON6Py0PNcWs9hdRb+PgIflPCsOXVzHVXdcakS26HLhQggkIusihquVDK377KRlbdKGExQMb2GgozVa7hwv7ZdLDZjX7C5XcZfiybKb6912jb3GnyQ3/UfyPrkaAo1VQrszwMVH25GvQAnWiRL6IrUU1CFgxzwdk\
hQh27roSP70Y5Lj7APiB4F+HA5OjEn/iOqNyDIqu3Spa2SRhMJCJSICGlKDo3gHBWQl1zSjK1OFgBS/q2CtmVH+6Oc444brorT0neMugBKRl2CN1wYGAm2K2rjpmUpSukodlVQiXtaJ2O+IGOf6fVs9EQnz1DKw0\
rMZUM3rwiiakZZhSol6DnH3PDMWVaXLsftx0TqxgYJ7ZrDXjeSIEW7Mi/rxMlPDpzAsrX5AFZIvMU4d9eDeIiBd0mXj7/3fbfffBhWdHF4sdIchbYP2B+ZmxN5LNT/58GolUHssl0eyx1Q7FIc7pO9nRYpw5y73c\
JiKL7PAFMl+UEslzKckUaBvBSQarlY/bap/hLEHu7V4MperbsBicMADxFkXpmkhWisoNoQUDx6SzllU07ZFOuV4cEtN4keVjITQOJKhyGSKNSeS4wXDeeeKwRBlDzE8OjgCFDFxkagpMvpvDsXs7DgAIPHFOBgEi\
ETgE8893bu+/BPvir8kw3hn7XwTwh/TKR+kblb3O/OEZpGgsuzmvWCpOFBtHhxza5PzVILcV1swEHoEnDvABMPTx+mgP1GwCJvBgDkUNoIwo+nbNUN+JSvqj8uaYWoOPkDlOZcrp4oQhXLmoVL3a7D0J8SS6g8ih\
eIAj90HP0oezYdPQADOeXJKH7KMASpJiCk8Ul36DK0Qle3CEOxSX25QYWk2kLP0kUOMamcn+AY5dLDbou2KBVZSp3gDG3mgEjxalFAHYmoUb6DFTtwRLcymcoNUp517I8QQKz3kjK9zBUq3ACIrpUgvchcw2sAC8\
Ie5W4nGMEDN1Q73S6Xgkc73HxgLHXukiLnVdEBWO7FYP+3i6tXoaPc8/xzY46p4ocgwFdwdHi8PuCCtceI8n5KsHfzQXl4Sh52HDyCuC/L48MZIh95RhJ+2mrK4x+V6OP3GqZpN48Hj+R/8/X2NccyVduU9fm1O4\
NORaa6gjcPMXwwXvmTqdBcPIn5ERnFC+Ty2cBhCsU3qu1KjBU2Uap5hDwAjdCCj+oxDlAwUP7FZQjURHnkkkP6UQiK7v4PCh3HyStSpK0V3PRgl2agaQRDoHYCba4UrsIjSQLi0SVw8Q0TybEKO8De4QgClhrgyk\
yC55gHGSmWE69K4BIUANoFy33V6yR1oib8JHSvQwBXYXV5Ep9A7QsERTVGPK/IRy7A/ZlRJVXxziVghstzA1wjyrAX1M0GNpxI4Ns1RGskUIgUWEsWDuYgN7gQpvlTbQkIoPVtivTymRAllHVesLRhMdukmMhZKS\
bpFROAfJxrl9i1SIsBH+RAQtTMkstAimhGJtWmVrFunATmbD0ablmj7dcYacPTruFtc62L+w1njXUKcKFYX9uq1J1vkPd1y+Y2N+6uLUU6Q8ED6c+BCQoxcsTbDR2wc30ZCLz6sYXzaIlEkiqgVeheVlBjny/uDf\
2oG/ohh77k0OfToS/OHPoxhn7QH/qcg58Chh7RcyC6DrwbCgQzLK8eCgmHHrOhgyA8faMgjjwn1LQMOSj1o4BtGsqIupzTcc/aQUdKLGpusPGgjznorG6DJke96qK1aNYf9DUjPl474szYgzpHvJyOOMb5kBPc0B\
+MeIoRD/vDlq4vAwFaAb+in1Df4c0xwTzDPkqSvLJK7uiJAeulvDsDb+O7JJg7WJ8LkYhxu1bV/eEuRRiptIoAEZAYLFjw9YrCs8tH4VYXYUwSBIGypi4GrYMDA+VH/z+MXUd048pyZRIBECQFSaREiRqpSIUBCV\
LinDNnnvzjSE6jwx9ekL9zWDvn+HNeen+ck57TxjnntHFeOedsr5zjc98qNAoNYkbzQgsMqO6uulVd1RcAd6gh13x/Dr6UC0YSEBvmIXRoOCAOMTlz6w0hYV0bjqHt8SYWnYbYYh91e4MesI4uf8tgUGS/KLL9Fd\
k3aNos+3MhPIFw2OQE55vhjUw/6MVkozfymXmbzLfR3eHrKi+aNxPgsXH5awbp0t0T6S5a6e4taHrSnRiqIQ9HPsX5pjtKuwsf4bv4zLxtu9t6HZ6LAztG5pOLy4H0diG9DVZ6ewOafe1txhIH5r4BnP6547F0hl\
TxDfLR5YXtq/e6ygU1aPZCbUDJFX10NKfkdhTRFMcJTW9HXZrheEozPNixYW5juYxlQJ8iA4pXBvQZaGY6oDPuNf7c8RHON9PfTkfkI9Hnz8zbdkjt11U+hRp09kItNp8szOIq3T2W7hYr3X0cmofSHQLTAKeZRz\
LJw7L3pK/RBjoywi4XJMMam0kvqAHOzUigAX7BD/35PGGa35gZywXyFEm6d83s4dBOa04NOqHddC4d3GwiyFnYqRy/roIe5gAO1B7RlJIbClKx3YJYxeYp3UvF8i9ZCkIGVmz/dZWB4DESg5BoiJBxi3LarBwfmj\
ku4pBwV7s1QduagHImGLIJgEASwF+gBl/SFvWu0ehgMb0xWThHFs4Xq3BevFC7YGczNgCvdk0DOlyiUWnn1KA9Gik6bqzR1Bk3xBnPXzBB6ACDhLEemOaGptZeD26Lms38gg6yiNKVW+45oqy/rkLiBxXWtU8Jg4\
DlJlbu/LbUYg8YCKfqZr0UCFHOzSIJWD5jbEABYnqfjrlxMXUvw1RgMTVQTIUZpgZQNLR5jqEueKjndqiL4lDFN/psrz3FLKDfZ+jTOaGT8dQaCjb0KbrGsw25yWMUsFCrsHdRZrlILLeRxc0nvAoAYW3aXNKQ9r\
lxcAQg/2kmcJMaeLC3QgHBfxNxn6H0KaxGwi7nNYW0zo0DpEvKdDbagt0zrXZFq1uiyPMM5LHY/My1+VlRkRrTjojUUAL8WIEPTD2xgWyPtqnDNrqFxa11lri6iIVyam3Rrp7YEU9MvXSBi2sfw0gJ4M86/a3MSJ\
tLNEZaU3X6W6zTpqhhjRo0wp4VekuX00yjsBSmhOnTjHVwZnUwK+igCQ8Ss8wgJMVljNliiOhxfAZfukd7z+lJGqMHwHQ6/01AM4vRCYQPMP8U/nR5IQHg3A0A509BP86/4DB4QGMFK5bFvqyEUzpP9UsCyQW1gb\
EObXHjYmyhphoNqUG7xbgqkRQgW6QeElgUrDsoEPCKU8J5HAcTML1oEfAEI5zBqxB3HihoH5SDVgzGjoDTfVaADYFtcQWf535mDAezAcgRtuPgVz1udOJTjpCxnXeP16sj9QRAosdokBwGaiGaqZlmTzcTo8o60y\
LnTKE400zMw0v3Ho0poo0lHtt6jSaL9GdOlIsEPBIsrbyWAOsMwW6bRtSmzjWt03CJhjVmbfxb8EfXhbbFhcTEa5mJX6R7dEJdmouBt2iuBgZyNLPFfbUaOmHFexqc9iV0DuyCcUoH4kNT14empT7UZuuQlb4uNx\
cQTdltxB6y2iGqHLOpFxTQTAbdo5kO2lqdAzLExAydo+ICtSmhdEbT1HfiDL4+nYvgkM5zgkOo2KoUkGbBRCOr2RvRLC/1NEU8mVrAn9Jc1/y5rvmlWCpZjDuyGM/pgXkHCr5HB+LkSEvQZMrsIhy5yjxgU6X540\
CVydnEEY0lgCZuAE1KTdVk5V9Y6aGY6oISMRW0SKGEpSaC1C7tUYCCsEWb12gcoy8U3aMWJ1K76UATiT4p5NtwBySYvrV5x7F5J5PaKSaekaCyIxidYbTQKkB1QEeK/HUH+et5dXLQjq3AQMJEV4LGXJAqkyfapT\
EZ1UEkIpDqUODjZzpcGB36GZisDv2hnfhaTodEe9SmqYyzRdPcOFuZ209lGf41x+33iAScEp7WsirtMQOoYycfOZOPIBRnsQxBkwgV2OBBi3bqA46+A/avLiUiLqAkJy5wxInvWnELEffQLpQxi4svO1yFx7CZ7F\
StSXm4je8Ps3KYtrPMuCUGXpPU1RYbFakQpxxJfaco9cuL0rZTA0rFfSxF6aGuk1KU+lqUCuYRm31Uox2UoZGsSdJr/LTCe1YovBNbeO9LAWrzSQGcs44h1YhtVSUTReeBQIGcGpTKa9Bjp2OptAZShQ41kZW1iH\
Jr0bo4Jucch/BQ5HMdMTqFEi7dIuYwM1WH9Sem2siK+Qr3IPOgaW7NCJ5aye7TQIP6caocypmEpOqIbIbG2cE69bjRdWKLtimdLcKQqG9ga+6pxMyWqGHL1tzYUdh0qvvN61SzD6nrqnVHyvu+ru4PM1dQUy5EoT\
EByHPNaeelOa2oVzQBXYh6BZ69nCdEooMK68CnqaZe0zvqBdjtmHTjgx1M8gBFwUCs5/NsiAIbA2wEoNAGv5w+BuSi2o2wYYZqgimklO9wObd0a7op48oCtVOWNG0IUKVCpGMaUKKaTZ6qWRdVvqKqJahKaMZ5g1\
bHPkVYRTa5cZW4TX1V4kMYwq3zsCprdbdDh9S14T50wr2oUSsAXYwFQlIOSCCVsjjGpO8sZ7RAAjWu1ZGPXEHy7cQWSeqpAbWxpPe4cQ2sntl1PNPVITxTSuap2mR6p00EMAMFTDvN3Nkm4q99GpJPnaVuBDirLw\
Ciy6/dZPPF4efZEszsl6Bqn7ZllIk7yqQ8hyvZAuuIs0wlV+LJ79BAtgNa1F6i0ZjpeEmzxEu6mDRjh7RE7NMhFnPJPzbzNtbMyyJnkSHH4maeqm9Bx7RP65RYDCYFDAa55dwHElIxkSznPYsXnwLOVrdp8KzUzS\
8kG/5qsjGTZMM34qCWPjWth3QdD+k+X7IxzScbQTgGiU3e25kC8BDNwUmBX8MffhY2zv3c6Fs88piTEOY+pAmIDWp8Ah4PhCflgTrhhyLiiYKWWgKvVAMTW6P7oGHvj2pCTIDvYJIBD5+zJIOnjKo81tOSDN7QUm\
QgRWo8OKqD5cD9gXjRAHXDV4NZgrZJaysyA8hcK8j0MWCfZMpjD4PH5SV4N6AY14vF8huElnhao6rcj1OjBtWhnutxzUrj129POZiG0HfGIObUT6A6Beb8T8AN5pWQ9YOffgH/c5+qcmP3fUN0mzs8w794fe1Yie\
+TZxDfr64S335GfHtlxLcHRUXfmBHfHq7kYrowI75bSnx7SnwzC240W06OC/EN/rcJ0vU9+HNtdKlfKCW+hctssWCQ3Mo15YnvlkN8x1ShVqrwFsXMoUnJUsGOSYxXDucZjJpFztMHNr0SzhNjcAnErqW7WwDYCu\
epdHeLWeOWyIprgxUxSncH1FIxWF4y2rPl0t1N0N1AsDKfzRzz6eeYTwy8JnR3rscGBg7q9Bl0dyuju5tCfvo58rMZlpwby4ldihGM3k4hxbfj2lvRdZHrjku57vh5uO54letWa4ds7fHEDMCavK0m76rJ77jCoS\
n4BxnDy1FGc4dGcx5Cazr7Vmpyo81Mc55xMgiCtRsio6Ey9ilMtd8l7yk0t0cta2x8k5/f1FqqsUuvbSgfciPXXaMILzW2Y+nAtXR3heaeyFnxLRLaye0YfBWZBmZuZgS3tVVTzi6Yi5pMcP8kCO7m8xPcp0Jw3x\
+O6lSlUyG4TxklLYfgrluCu24JbnZi/BmUEdy7vPbolz7nLoL7nNfB3azUWJcdebbDCFfFN+hcCW6R7YvsF+8kuCe23O7z+UoCR0WCG90NHvH2/0QJbukuku6e3Elwx7bO3r6L4EZ3G494Jy92CG6olXu7uJPgnh\
YI7iNNjx2CG33hUYBSsgxoIqT2BFV9jOMJxby9wO6OXQY/I7jRZSwD+pQ7Ce6ZJbiP+XzdZ/AcgluGhJoSG8YzJbilu4V09/iZBDdC0oFUwHvO1sKoWSS4OfvUpPvgUc0S3JgwE9FmzpLQBm7J0c82zwOH1pYJ9B\
6x3ERp7ZgmN1wioFFRE65I7lF5Hg9RHXn8zcShstuYL1k1tHnd8WSDpYA4wkbSTjmVLR3si7LjHJUdUtehy0oZva5LZYuwLQHuWZ7KblIEFvuAG3dLZZhxTJ5LZasfvCgbCo953ydWiuT81oAhvi1uT0wLuz9hSm\
GnSCcgXSnsiZZYCeRNrDyXce/TtgYH3S3X2BBJKNLiPEDh0btG4+AGdF8Zda3GFtwodT3XHZQzDHGuQ7Ro77FdChtoPQYzzekMuojzlLVH3bLtjQnMr9q3lPVY7c2UtY2EDmW9vqR9Gl2jcfAilLUIFHZgJ6NGPA\
nn6xLJz/KUdQjNbS7ROIARylqEbcHOmTbDlLIWBc5zlPVEi/1ZiY1166mcqlbLPMlCEvEv6NOZJYTORKTYWq/bETivxrWzjKSe5ElqLyVYlmiUpD5Tklomvsbc3a5DUmc6FJL6mGZKh01veXujsPciBphZ3zBW4P\
o+I6dnQk4P7/CRAimta0qOlJ5kpHSipHSsm0RzdWUX17LTELOhC0tYT1atmOaiRyWjfaCnDXSbxkXPQm0xQqDdK0bGNBbyloxgP7BW7mRW7mRWDl0iWqECK5xZItrycn06L0DxfMUoGQEds2EEjW0Bts/znTkEtE\
cRMDNYotHJxrpxD5kDXmWONUDwfo9YnHMM4W6mBZNMXUsLYlziOYXOk8KGzhBclxDPPW6cnSaNVV13D1XkRQKeGULWDo0ppDbUv3+NJmOg5pZ4dt1ixyGeM3OCeO7rdvEWJZibQzqf281mDX595yIzAfTAhvptOh\
TfiFljsfpGKdksUjuWbI7trpywhQWy2bfbTYPMCAPrFxnRLJute2pVJpolAE6lg0meaPby5COECvGo6gPJHAvuHZI5XYQpRlyILZi3KSmsxskqXkqWy1CWy4TOM3L5kAKx8QY3mfIChBVXeYdsEiVKrPJ48xz0Mg\
e+CQ9qooGvjFTWRUkI0YlS81iUMkJ0jzd3u+AtN9GUk8oQFfHSsJcOcCJRROAspDJSPS+/2a5krUgMi+lfVxAXCv6meUL5kI4V0Z1M+x1Vn27iijBfXD7d1E4EiTJpsL5HZBAsm7nrUF7GTXsOkexZwGR684Z2sm\
s5vRENqU2x5XxtgI8yF46VRFaRwwKJnFVCjxkooZ1wN5twt5xA5p9Iy+3pJnkCGX4T0ERE+Znf+qX7uSIqt587eR7yuG/JYyk1qZ+/rHJfc1Kb3ldINlWEPHaq2Ys7yeOZrWZHUvAdaNxS8ljXp5QExcRHIcVS1s\
WFoja+kzye2KJ2F6frVctegTzWBEPqGJkoOo8y8hii6Zn13XGxY0IZyRXevjIXDnlss67H0jPheljJzkPqXKMpFA4HWjiktLGUIVIiKxklgf+Gogw6kZvn7+qVmQVKCgIDQWaSI4ubyP5w7ScajfVb1Kd0dlBWgS\
yOJQZGKVls69fYlsvGfUWT68uMLPZcNW5LqdzTFVnJYs3mFqLAmHYx7EJu6cZ9qwHooEgS58qlREni2E2Liqmgtc4o4zU9JYeLdfJUyWHf+neQGSlwK+8d2qYCz0cliFViOKTI4fhypfYBWRCGZUnNhoBQ6jC+xn\
TiatHNHVzk+IqcSJAzoSmv71pzetTleunaLZqEprPW9RxCWPAlWz9aO23TAQUU21QhzqUKhU2keGUTKc7I4FjW0VF5+VAggTu5KsSXNb2NSa6SwD5I4IgGSzSuMdXj3MszXL3B4yR7iQv6j0v0r+SvBhPJmkX/7H\
892iePwmW+pPYc8leWTIf89cSBk2zZzJG/u9Sn2E1jSkbnlWwWheIEseQymCz4bkQ8xJZoiUYjnnpAkfTVMBULPkhLsR4dYPG1pG8ieUI54StyLDaSVGULGtEudax7ItdQjPkFstdPRSjZK7jwmZ31qU87T0upvE\
JS4K0mBVNJCjxOCrapR02L/CBTefB8SUFcRvLWQfLWaS1H8tbxp64k7zd7VHdI3vt5krdOrWeRvD7V6ASU48moKZvzYAB1o92cniOo6rwKtJTkVQq1KbQH2CB5LngtT/KCkPEtBVInf0WmrySvyvQwYJwKqeCbzB\
H5nyvU7ylI3lOX5K1bkrcJxgS07lKl8eu3Cg/hkLx1PEPCfwrJe2JJ3pOU5DWPY197dwOP1CZ5onbl8jUOOxX+NSEmfE29U736nne9Yu6tNwc/VPukTlWea1i9HbfMD6YZUuujr/58hX8XsEa1rxmvfXhcj36jSf\
6kHo0a+DMY165eq3/A/P8SP3swuPx6ewZ/s4Yv+UaXjXfi5yZvvv+do1poOhu+8+p3K59maJX3IH2/es9Lhn9FH1dv/ui4eRW8c+x9FPcZ1t5NzVtqXf79d3Q+/zL6Clq7/bzPvXwznmzw/q9+Gz+C6r3+5Wse1a\
/+5zX5p/IBqlOdvA9T7aUhDq/M6Ko4NN3UbvC3etV459X+zXBcxU2W1Xeav+nJh+8Yh0Nwef+3vuzUr6CV6kfth/8O2eFQHt4HivUXv+oaqDdDodbnff9HV8Wtv2MUsIjQaBw8emAMgNvkCRYKYRMDhOhna3Jck2\
OPKchKCJvNKxVw8dXLP/8L8+ydteg719Zh97/Bq4Z5JSe2zbEV0ssdP8wdR86xnx0vcu8PcsezwvEPpsf78n4bx++tZi9QebsvtIsLOQ64u+ifqmG9UnH+D3jg+ISPjqI/qNuj30+PHuG9kN8z0n4wlTbLPp9nR4\
3o59JPIxxBfvn/bv/wqEq4V6t+UfU9BlQn1Wg6qkTf7o2rVDmtUjXs80fRRem7L5a+23Tf3aia9+T1SZXf2apc/ti//ILpHTf6XlU/CJi0DEdN5vEF9S8J4dkn1cv3YTQfwyNtmXei/2flqt4kx424Z5l3bo9Z6c\
P9dhzG5T5mhvCu2q7u1o0tOZLcPb2BfyDMjC9hZna+PIUZX8N5DLznV5I9PR2m+8bjkqpUKvhVSb673dfv6ic3R/Llc/K1c/I1gdzHMfjAt3AMH1j+2KbIeV3HWep/4JfA0AXAUBy+hIcCQxbEBLY8PidPzMmbdu\
8A+enl12wLxPJPdyaR+FlH/LwjftwRP2oJLN/TEWlHbO6IrR2xvSN2dMTejtjXEed1xCUdcVlHXNkR13TEYzvi8R3x5I443BFHOuJoR5zsiH5HXNcRN+zemiz/fufubUn/Fd9Odm9JRETS7p+/bNPrlvivLm+S3V\
/Z2Szt4p8m2Z6NpaPDdgO1lDXJUnztHdBIaXFckM7Ftc1mUM3yQTEdkxauUJnSI3G6WTrdJGc5L60Xg5knoXROa6I5TygnTO2FGYqBqXXumIri+6Hw3xb+O7qvZnFtvJACZtu4RNrZEaE8s5R2KifR4NuGlznRbD\
u4uPv/Ud32gZU6Gx9GvKis/ExgOKLDotn06Ec3SXOWKGsH80lIL0oDEpMHNk4WJMPseRzTzqjgtGN2s1cMas85CENsI0WuZCHc2Exhy66VwFeQht7KOOWV0Y4XRPmocTG8h4UfE3bWQvEy1sAzrahybOR+MZYcFz\
FUVOSi1+zphYh4uUossNRrdvTWR1usmYpmD69hvSM/Fs05K51i6LDOMxOiB0KEootdDnqdfZE3NFbEcGCqU5csRyY8+4+WbXfeMlaBpVqvajPVYiKtktojhXtOrwhaqyjzlAuAQ+mJLFS+vnr3Antfx/azinO8yL\
2yDOVSyrUVAUtIwXMrpnD6LnnXowVzjwFGKywBCg5J58hyvsTpgobI1vnCqtHYnxZDqQrKdwnB89hp567IOfx3ly0vLmP5v7+02RR+L4n2J+FGkFzOKfKmEsPCwPC7RG4olsRQcVk0+9JcjUDmylWFnHHub++JzN\
RFHlAsMumIfa6kDfmQvJqOiKlVnkRP6ar2h3uQRYoIKAoBslSaCY8WKkILM3gEIe0QWPIKP8Z8s10EM1zSf/Wn0MneubVZwc76mrDQUmXJkeZcYJkUt8mJvD+zqvJC1+WAbHI2++nUGUBfaVBy5lCnX319c/EcqZ\
arKjfB+1L6bJzs5ul5EXB5lMo5QCppdm8cISqXBnZIClyzQg49WdYbIpRsWaUZZ4tllGNL/RRwTZYReOkZpJVR2ofWkqC7bDuNOMXRbu5NEkhrxzshR6P10cCYgqTuVuI3m7PSm/c2bH2ELWEC4UFQH4uci6etiE\
MIei7SZMdt7iFZ1HRts3QwuToz1ezU0JryVCipw8KZ2qK0wqirj2ubQwc7tLTxEjk5uCIDPheFWe85SnfgjUV8rXLA/UH0sw5OR4/xisjAigMBJ7LYKH/egvyC+HluKqtTEVv/5pLm0Bx+ON8QyRYxgDKiZGwA4U\
rwsdcs9ZK9QB0PLMk8zmwNiOLy2lBdS7g1ffPzQOrL9u9IkmQLnkfwcBKk91YBc7RYa8yq6jNnCoIAlVWAiAldVqBxkXVjVbFV97G9E84WDFYFV1HoNANjgWDKLWW1dQohqB1hwbyukB8fOxYWIl3TEBNsGHaqtZ\
NDmFcoyZhGAIXFVqsIJFe+pjVf69zkRhPGSmemLKW7n1D40gOAbkr2Dul8jN9N3PZD8XM7qDXHC11De5fCPEvap6HlxLlIp2fIGm3CK61knsMMp9bSqfJIn0+9VIVGsBcmhsBm6mhUskpHEwpbubQtzZSzg9YzIu\
xSFTUzdO3CFugxKbaLnUUWRUulA2tWSRtdzKIpU2NXnZMlpRHOKQpSayrgIKVqpIEQ17KcN5VLpce2pfLMHxkw62qVqFoXQj1TniI9ebulht02HchslWX9WFk/S/3UpAO2bGAm2FrCB+d9bbVLp9bAtamcuVXFah\
H2FMmfm4xgIk8MHsRWWbCdKWquPW9l5cjXlZtpL9dkOVCj2tSuPd+8MXErpC2tLHbWITeuzZqXIZR4eXST6zl7ePO1JNyBYqLlAKMYf26I3A8d9p31A0hqnRUGvls5GlEeXLkfndnhudveZzAxvdtG0YgxmPIwly\
Zsu79EnqJBDxjzsMopROcBU93Ek5Ds304zCN4p9QyUs1SRBORBs5F31/7u4X18ZYDMHexLK3tDyIMHyB8AAybxfJ2NH0buofWeEIlcenm3vQuAjiC/214vHbVXi+sR4FK7mnOpo/nOVTKjHD45U5G+t8bKWOMDKs\
w0mC4zzoqDJxEKVYEltIZphsODlfFj1FXAjSorg6AiuDZEC0hWiMeAHIqJb3e1RpYnHH0kyKN4jUe4DCy5jtkdBFxGRQEQYoblKQ8IgZU8HwBWyDAOuQlKuDxQkBAFZwjjSomaSN4klpNtCf5543KyFa+RrGgtIx\
jprqOuFTjyfMBFz3JXGB/AENtcC6g+vAM0jfFDwxa7IOIswjOmnCHtEEBfST8ecjVWsJQru66gVTuSluWUu772g1oVngqaSG8sHwaegLcM1ib8AZ9wP74Vb7b7z4+K77vbcaz8trz5UuHISWsVYgQA5tbUnhzH+0\
5kzuXKUub5oPSzij1Edh3cmqAigtR9LM8LWRwyxKnJjPNREV/j271icNxUcRwGNDM6Vxr6ZM56UCpTPUS2HZyU+URlHei0LMmFo44TcxNMYSO0uR/Q5U0jdQ8rj+T9YLeQDz50NNIJulC8p5uViGVdok2hZ1cKe0\
6kKtqq5qYi3WplkTCERbo7jSVjAV4tkRM/LFRVUc4vdweqn93UiO1LW6z89D0RK398V3y/GvPb8Q655j1ak25iBdHotrbvCnCKX10wY0SY5rijveQq84ilcaQ5vg7WIZxZKElukzDBoXwKSvq//DqO5a1L2HE16f\
+JBx/ZwqMCD1+iawu0FUQ5t1v46MxwSNYNDKLx+quizU8F3ne253k45EB3tbDWYukdIsrOD/b1q0avg2dvRfQiRJmKDaDHt45ehGwP67+LPY+1erg/bbiwxM8b8C64ejm5sJVpi279jtc71Au3vF7ak5aLauM1x4\
nQicR8oTDD+bfkoigjPap9/HOf9AT+awpCnypmsEuLeJJLEW4R7RV1BUYOGBkeToHOKeOO1Rq+snDJ4vrIBzHtXexCX1mMd/cFx9xkS/toPAaPUyOAcFAjd/5OZzTa9oir+Og1MSfX4c31fxveu1p9pgquyr938Z\
NiWOuM+VKL/sBYf3/YIel/4jsAztlDKwO3Iou2VAKYANhPmXVYtnc0FAjCH7q4gIvxg4YDUfAlAOUAU66GKZnJubqGyif9t3wXGpa2Jv0PBOKypP8FJvqbWA7KtMpkEXvFbezrHXzZcOxMONmFcuxFt2sE3zOvXU\
6g6B3fg6JzKyja08bueXgsHpf0G2ae4GLweKS4IX70iVA5fMGKV3uLTaymHDsIshaxqnX3MVzM8G+gvg81Z9VQIaCL4z3BM0XQmHHLGgYnN0XGDM/j8NxwcDnhfe+UVT/jA+TwYaj0p2IM4W1BefcNGRhosQjPD9\
iZMxuceT6eF+B5Ia7fzHwuK31RcCYkKJxEwlup/L/2Kvz7Lo5qrXOyxYyXArkkS5GrXGiDVH3xh9jlV9srtLD0L8RbBXjbyBLWzO4KjWkYXQw7si1bssOFNLlLmRmTK7ymV4YcyEmZjpmZmZlLB+0xMzMz5K2cx8\
xvEntxZrS8/6/PAID8D5o1PcMHbRKKiED7Q2HeNC2hKJBNQQECrJxUK2XZEDABgMoUiKRiASQcdSqDAirmAmIcKFJEQqAQCWhOmgFSSMdMEZzayJVBIioWQjUAuLhmCRDgVgkjQCXUUlYRAchv0vkYx997KYBmoI\
AEQIYxgJJLnguoaFIL5oEjpgcYINNggALtFERAxBykxEfdgCiCFwQi0HxSgIXYgCDJgJoClQRgFfaD1YSiAiJ5EdF5Wgm4oCyqCHoQXelUVykZpLgwQFG0IPUYzJIRTyXgBslxR3B3gwAP9BXITpgdEMSFKFBQAz\
gaBSBAIQcZnIK5aW4YJOdoABVEB6fLEAbAEBG5uECGKogAEESGAGUowyeAQEEAwefzCdzSG3ASEwggoyWEwkXcRyMTcITYpIVoJ8S8pYCokhBFlKCWDGAg14ELDQVApgizCFIREM4CImc4vfubkfBIhA0BFAEQgF\
AC4MEJMvIwi/f1b/IR8EPg+jzMc0oBcFGql9pScwGYoAB+DSqlcCxFpBBQS8TU6IlIgm7A3QAEYJ8EIsDYTJQci+tFAjyU+Dx03IGAGhqMkSwQQPQKLkIEVi0JUE/HgIYCCkHMEhgRZRmlQnoiEUwalsEDmQy8gg\
T+lFU2H87lOrVUoL/gl455ZCBISyRhtv2ZkBIQekX9TTj/N+F7pDf0FfeG527qrdkw2JsK7ZNP7S14/WuWCvefXp0K39LGY8rA6uaslIGLnnovZWD5yGzFMbDe9+VUx8DuC4/aSQQ9FI4Y0ZhpxefMnTe/rf0Pz4\
ej+ecP0zb/VHJqbmFHu64H9Tb997zab3g0zgq1BzlcKykN1NU6tB2PC403vcRXe18iKm5fn6zcgr4DisuDoahVHegMJAKBTrVCLSlRjywVGt9zKpp/brV3R64L/LlDvp30IvgA37uufZmrR/+szm9IMM5hGLrA5Q\
82viT/dPFPt9B46StcuUH/N4W/CXqV2zkTpwWDwRm/2YFnj0odlonEqo41HEeWlHKWqoOf67NHcrQ5u/fEq63l2iE9rEd0Q4/qMd3ULT0e0kOhUDgUCRmhaCgWMkNWKB7Ww6FwOBwJG+FoOBY2w1Y4HtEjoUg4Eo\
kYkWgkFjEjViRu6EbICBsRwzCiRswwDcuIR/VoKBqORqJGNBqNRc2oFY3H9FgoFo5FYkYsGovFzJgVi5u6GTLDZsQ0zKgZM03TMuOWboWssBWxDCtqxSzTsqx4nD9inLuPc9NxrhbnWcE/H4C+zrRYuGJWCuyW8I\
F+63XeSUV/cfpM02fwkZ5brBfzk+8NXq0b2toq4f8sQuP3b/JnieDfFPInQh0RGm95i6sGW+esXzeEA7CAA1H4naf3ksPh0uqFnEjg18G5bW0dDp+5gs+K+ULjaW9zrRs0EYAARSZJKMsKqkxDD/WBH9NYn/x0yM\
AszHHnswK5CAbAIroYO/Aach3eiQfwcXzK9bTyDD6LL8Br7HV8B96l7+Engc/od/gD+xFcxdV1I0cdc/bZ53RuP+Hk86+/fdN1oqTEausmfnnwcZqeHTMnTjr68quvuSv6WtrmrbvOpm6PP600ZCSGNbUcMnLU/L\
ZtO3Yec/N9Dzy4++Fnpt98S16+JKtaelYsnrj0sueeV8xjj7tUUqvr2hcec7x/6ax7Pvl06tzbbv/qp55x408/I1hVXDLhrHPPu+DCSy696vY7HxQ1V0ZBon7YmIsveeTRc6Wc3H4D6+pfffejT3se2k0D/QcOKo\
lYieZDWkePmzBx8tTpM2fPa2tfvGLtkUdvu/Dya6699+DV13Qs3fPyKyfM7NfJCK0k7QSqgnZXAQl58+kApZCVs6HUU2ZfLg6gA2iJbGgjieFKmkqmKmdXD4uTebKiZ7K+JI/lDbLooayKqpIiNQSKqUuJkQTLla\
hLGt1iRtwRKSir4iBSIKN9cKxPlJW+QbksM3dQfnqWMpI7G+rOkVSxWS5WVmmD68rEaqaKY0RgPsK0KTIWzC1sllX74pn9hmmq6O6TEFUxPb+CZtm31cwf52pW1KZhec3yOHeLpE6UJ/fzqGKTWkCGt5jEwx3Hue\
0Kqtrf5EjVpGACeMPu7jPaV2n2g9ta57k36L5M9ZgzWNfw029LbNrdFZfK6HRxkNqklrA+yWsT9u5pzKg4lMYlfwPTJOXMZ0o5+3/ez8mIFwpED5WTO7bSxcxNFMl3zGz7Z5K8Uczy+r3DlZU19jfqCvnwjKb16a\
501yQlx96cHE42DvZmbBhdJIr20+Wsri8cXklyKSYbivwJBsmDZfYz5RTse2O8s16zvy1tpSrFbv/Q1lr7/hoR6ASWZ2DSU0Hnuyaq9tVWgbuCKhJ6RPv07ueJn7iJ/YLoouB1UYs3vkSuoOhRipOT5QKikWpaSF\
XJ/nEDE4AwJoooibKk+NV8LceV4/Z5XF7qI2lpfZRMyKLZkENylTzIx6LMACnHSi0IOg1hGC7Dy+kV8g/4I/uF9ChXrV23fef5+qTJ23ccm/+yx3to648/Bavqp8+Y9caGnbuOO/6y626/46Hd+/a/8tbbPQJNLQ\
kzUV3bcsiMDbt44Y2337F7/2MH3npb+N2CqXZWzMz5bRuOO+OsfY8dcPtLeVbLpGkzZ81v23ncZVzjoX2vvvX2Z27/sJb5bfaG6++8+56nn/3s8+6N2y+8+O57Htpz4IUXm0+969Hdjx1oGTlq0pSZs7buOua6m2\
+5577de571Z2ZNm/7Nt7/02EuWvfKqp6hjaX7BrCOPuvqaV14dccedmVmFRU3DR45yFs1RR9/00FNPv/TZ518vX3HMylWDglWXXHPLPXsOPPvq6ULDKafqxxQ91jNy1NRpkuz1FVd98mnHUrO2fvCwcYet2rvv4O\
PPPf/uLz1CYFa/rldp11A5j4r+5JUe+woWkJL5JEcGWkUNKhGQRMmvjvamSRMkQvNVhchEIkgIcVFGNBE8GWyklCdNkpBlu0bTIaSSAPWLXleCFgycFVhCFw2097Kua0mu2PUzmSJlKtmKM+UWiaqYK06RylmTWk\
FdFEhIq6C5okbsK3lRa7r9lVxDvKSOWXI56+rxZ8tV/krCf+fvtXfQrtMztYwtJ7IqVs3nV7Zi391vpct+JjfpY/bryhdnE1NJTk+3b5Xtl9NriCpacpPsEldqhWQqnaLY3dn5aqbSSu1t4hUXurJo6DyafGGQ5G\
Ks64ZAmcgLdlL7bpJHvG6h8aPP+N49/TdcHYf+Dhabt+pXnFJNISNOXsxZ6KCjgANHHYS/cDXf9lMo2mHtZnMyqWNeoL1jNq+6YhXnlX7zYowzuxx9OUem0Pjh59zHGZoMMpFFn+Jz+9Kys7ILsgfw91MRftlpKh\
ldMq3kMH2Fbuu7rDOtK6w7rEcaXm74tAFbMlpKW+rGjBuzcIw95tQp107ZN+XNOT/PyZ5rLBq9aMmi7YsuX75v+fvL1c7yzhGdh3ef0H1L90vduKNkx6gda04858S9J35xZv6vaaYSJIVhGGYdvv7/4XVplwxDQi\
MJCynflUwwi6n7wLPpwZ02bov9fb1dzwPP8HlGG/49JqNDDx6hF61I9MuB456eH1MXV+sfnQaubf5IsdHylH7Up1dtoX787ho1cvgTocaY7EXgB8UylrOZ8RPMrXDZ3d/v505QPGDXOwq8AdRBj+wdq52REwde6p\
1Q/WDj4C7sN+wUyw8BFZvv3CuID0Uh3fNa4KMtcFrRrf0cpTiKsio1tcXXGKCMFDGslQd+TXqG7qpYyNWO5usXF6EjclZLHSq81sGZWCQ5qprERL02Njs3u2CMzNyQXkdV6u2Z6NNpcBNVn7mD2VmH0jlZ7jzV1+\
eN9boD3VwOjwQZr+VOt1sZM+UyMCf9HySy1apOWxQjj2X6P1+Aamp0rChUcFt73F/sssYyjjfmFvy4OLtfGDkmOtYK34q2PPb2F1GYiEk3ksEINdqkJ/XlHpFmK7sCEZicBmjWl2dlsqF6DIuMWK7ykJC+lKO7lD\
VaRzCfMFYfNqrmC//MoMfYjnhTIR04JfurhO2YJ9pzIsXCrUOzqqmvKCTDrvCejKDHkgcvqTBffwAEqaCfQ1Y6/DCgamLjq9W9ACT4HHrYQWCQo7ue/srG7rvYWc9pFkpEbvTi7h/mqyA03T09z9HOOhQ3tTmJA/\
FrZq1m9vY6DvL508td28s8UPHrq1zre/8S9EvwDDWeLfZoIH/h6dtR/qXpF2gbWNoDLU60v3LP7Qr9C9Yv3v0EsUjH6ZyM6qv8H432AFZnoDBw/GRby7ZWLfNkr6VVy7Zdy7Zt264Tl23btvXd7d7v5f/34MWjlw\
BgyXs3AOGITmOBN25B6e5CkDcXmrZMEO3JyAjfuEEtEaafokB9ZFDauUsgz3u7qk3qgRHpqsNNS8lmImwzVeN4zcENlYFh6S4BqqeJPmcp1uxIJiwdH8btWdyugGNIvilgZ8PSb0cyuTklUk7UfWeXMh0blhwf/9\
3e27XGPMIq6pEEef/+6uvH9+wkzcBL2Dr20h/abIwgELlER70xffiGH8YBu48rQ6VzhcpXklfscJaxalKFUV7ZeBwLvqPWtUr+Lnw6ik7pTdf1QBn9I6VlpOq8b5VWhIsWZWw2/HZzwaaV+0IRhvZB0ImA0YjI4d\
LeL8Q/qt+RTSXbut8vr3jnbjaMKfFB6OBWjikfic6FAT9ldB+/NsmAhcQKePHOTRQyanOxg/KzgCfsE1rSocKTrU5BfhWy0Ip12znuE4mhvvFwCdOnlyIOxHhSuMKvp7lPCM/9B6eYqEW66dnoL8YjD/IuLltUeH\
NTXH4SyS2A9wYylcSUGpJQP4PaCG0HkqwadhUtHesGFf2OdWaOmJJ+Qv+yb4+hpKce9PPtIg3oj3vk82BOZ8eFjLxGKmU1FmnWHJSkw2x1Ek+hnSdzGdA98AHWZu3dWanODNaU8KKS10iUIyInttDdI6uGP4Poxp\
Nofmqbx0FDcnWgC5xTO/l03JzdQ3LCQg1YJEce2cXlnDKZsg2ISgc95nupsQT/Eo0nJN16Nb+od5fNqno3tcdqMaRdaoM60VXfFMPjh5jEOwCxRdEGU7TalFt8hdbvmYpW3Xpym2uaLUwK6ghuu/5Tb/nFJSW0QD\
Kar6SclpapaSt4I+GjfByPjVIKoW15zS4CE4HQO7z7KtsGP4oGVTmqelluT7vq6gxGOq+WFfPYblVBL/NhmeFo2BqqOruChTp0RpOMB5aApXNkIG0Q58O2HPquTBLeAGT129W3NZNfbgG2dn5lrJ0BTv70Kt5P/C\
qwMKofVve+nZKU6pyLXM2yWP7mAb7lhq66zIYGhsFaYnq7qgHJuPoeb0TMLWC1YMxP7jxmKDtyWYEvOdkIfcI7P4emsQ3mGmUf8ff7R1KPztiQvX6p1LkS0fe1js63WpdPd5R2jIyjI8paOI5H/smy7Ipj5Qi92F\
oXwggIJyT/xEEcCvPL1vvMeUob0ZmpXfdnwkpRCxoHKBmXfnN//YmzdNYzeJFnk135eWcxilewo17B4vH4R2AGWdic6rkbeN4tClqPq5OiiMWCqOq3CKBYSmmZq0UoBrw/4oIF8DJWtVNpXnXAImWMPHp0AM2C4+\
y8JOysOaizi4FbkOAUPK8+oXThlhVz8dED5vtuoX/YVqvSWI3g8tj9yjCZZjRFpdqR6WdGNIpQ/XRnYuoyhyVnbC5xbyscLCo54+tntKhEYGNYMSsNIvxc+fPzZz1W6sGO5Q9B1mjEYWzeN++YSuKpyN04E+/lYv\
4q6dfsuxRq0doMF+DmJNp4KuHLIIs3S+K6/zzaooiqkJDiG4H3pcDvMHtKC+MTdhpJY9497fIogsrJCyiAkQjripB0JodqncGSnzmMkMBcZ4ypPNmO03eB4Ng8yKMiURcN8J0yDaVdpFKOUai8KSwsO/80FRYazR\
+zEALBI6K/NJBifeaJUpfRA3qDEj7g3dSOmrbCjD+jcQrtS7g75ZKt9XdTGIU+HbQmotGHGEn54V+jvAlCvE1ffFIRMju+GR942meTm2eDc+f6yP857fkkJpAPrhCVEAkeJtFvNK77pM4nK13EwsU8fi1p0wdkf1\
7LNA4XVUZX2GWWNvDr9gm62JB5oqbW40z8mSWV42pAURmlT1f2zskEe5A01xXPVaLzet1K+B4A3pNqJfw2Kuq4wsSN625AKcLSDav0+qGCFvsSkq3WcRHPfzVC3eZVrsLu1mjQzO7kSZW0ofaNOVylRyaPj9I/Dr\
+mHdsG7PW8rDZrNPyC3IUs42RtpMetFEtbXAfHyTksMTdumAj3LHT8BYFDCx3z/EWq2cOY2OTM53ki4A5bvcSNYB9P6NCHervZb0atihNujCUaNSSmpuWsbhrmMjUQQfCjDqusYe2gmDho2BxgMjEB2kyb247fii\
02AQnrAoC5C+FbFFaaDO1DW1ZKrkKxUmNVX6xDHB6PX9QkTZNi7n95r2SFmis4FXBXM4Jpu7ulRodAJAkrDkMHWLn63i8teteX+fPOFnnA7g8tbLNOjuvozhvCh8SkSRO9Uo17527xagZ6Q6uk5VzcaNp0bw4vSd\
cXEUmedEuWMd+F1/x8iyLUnaJaobheSeC9/jnRpOWGzuenBtu8AMvf73zuS9GIgzOaZz1iiCgT4axsmmeVt772exTu/fekFnNCKTgCHAKWstaHrKeWCDvv8+x20T5VpPJLVrUVnjRYv8efNNRs25rjlgF8uNwMYF\
Mae/fcQAQBhcmTvswwxIwBWN+T6NtirLNQOuGklrDBxpYbh+qrHEcCau+e8D36G5Z6yh96922R1oSbzPg6HI9fNgIav84sR24zkoUzJi8YUqGKWeypYUFfA0BK/v50rp8DCiB5Fukzvv0zGkMKdtWupwKOae0qDH\
GUhNROju1EF/zggMCH1BQcjFZB6wB1D5Udmn0qx26v9Z+Hk6H7zCsneGzfUyS5bE6SYkidL7WGZq4EDTo1oBEKOxpKlSyc3GHOUV6trgflJk63E2gG0NWljmZBew8ZV7pskZrL7eWLjHaGZ5nf/jBw+9TUT5Ylyb\
lFgkz6gfcuEjlrOf4qbzmLV2e6+FLPZQx7oaL2jZl/grDvuPXTm+c5tSrmJ8j6nWgIWAZ5/ChHAx0Xw/0sOOJZDX53GNo9Zs2WBCWzQIBnfGpVnYLkGoNglUre3v3B/b3vl40Zc/VLRkxmPN4p+gw27ad0Owr4Sz\
d8/K2IHtWzRiWEXU+RIpWw9QpgDxyvAjuXFVWNf9ge/XIbDyeOs6RmijF52GQVt1u28GlSWs1fImgD3CZ3JY9PBuUU0MyMIRcc+Vz9rn7v9i8ZGq+D9kEfJ9Oz1MLnry2YefHVgSX56WPhZoDHMnBR1JdRwwvlyP\
F1d/RNF+RSFnPXlxEGjSb6ttrJ21qBNd9wfSfKKIml8hp30X8bzgiFhpMqTSDHiLWO79R0deEqPq/ZpWWQ46oxpz+zV0GHkwL/7fKb5xC2XehrEHKFO3J2kE9ijhx/1QG71hz6T9wZ8ZKtNrjcMXVdf8fQxYrsIL\
WZlGOZYUFbroJpeugxcmUX/8/YyXVq8XxoAw/YLgZaFUPvJuH5WhzZIV68kQsXB3N+4r146SxCnbYREoF7uhD9oPiojAs/e48GL+XIOna6VxOuOpEy8u9pelnHLMR9d8++AxtzCWc7gBcoQ6/bZy4+NL5wyPXZSK\
EO/w1tWy6JcCyEKrE5yVqFcook5who3IuVyOWfcOnrFAuVvMM4BZNzJU/BC/s+8IuFsvsdhJEQ8LMPpbLEpOOyk9na9Ea2AWPBjnPEJmYAkj4JZ17BgZnNuaEAhy0g4G75jBZu0mUQB/61MEZNEWCHano31qvSmj\
nmNtlwYSwUieln15U6H79DXOH7VUVIckn2eoAZMMq1So2T52muoIGcU9nC2/0OPXOdMUIQuHeFBrtcJP0VFCLOJPpuUERohS0dHcMk4Ix1liGd9RHMCikfpZ7WNj6LRy263v9OKxi4fX0pRNMTsv01UfnR8y7qQP\
2CfrrV9T5CYD0hbUIN9+uTY7vf4QLr1yhMnh6wamI+DkXz3dwIwY7a1JDrnjTq0b4D0bX95mIsFN37pNbuJ20e1HLajUK0VfSWuo7Dq6YHyTksR1WUhVgc481T0krDb7+k8NEShynbJ7It4r+ddQKWkWpHXnkvzX\
qDxVuEiy+Evv/Q4n+Bt4Csp1U7QP9Bh5Zf2IC4dtC7g4L3GF1u33YSeHglEZ/jsBq/dVevimJmZEJ6rt4SojDT8uVmi0GpT6DHzPSrg4q9v8P35IhXDJ7BL8JAoskTeUMFclD1Swrsc1bc9L5/of5vCsuKVe4u6W\
bxR7FN+2KtiaQ+mVD/5ijWiLZwi+9o976eDVnlhkasgsyl1tB5KvZ56XpBC6CPD2QPJfihQKdgMbB3jCAOHZ1jBkdo0KHicRLwLaUYkrOZnAtNkiGnOP/tB6/3dD9kIUMQlsbjH8kDfozAS79XssNVB7mUtPsVHS\
Q14/L8ttOtmSldgZ766WbUC8GksRKqVBio50gW4oH9hOPJ9k9FW28pcZfr99l0lPdrvflstqLL8/CTpo8hPyVP67aRwe5oi2OmQsMPDwNTfHgz0HONw0C++8Q7P6MA6Y8iPewMeVjNIsTcTuiWSLN9lBf8Pn3428\
nvUtaSVNd9G/FPO7cvY5d9+auhGs3OPBaaq1YpBFtOGuK0SU9GmHBBbIqhneRqGNfJ9e0P3urhJt1F9BcMTGrnv3PMHS9xmoW4JFcT1gh+NsgX9Jacru8piOOht2HsWerpy93GGWMR7S/mJB3hEA49t5HUuOiOs1\
4GUWjHMqETrjliTsC3+HyWlVQ2NrapUmDEpfoiHeh2zaPjku+aWZ4nP3xuo0ZnJPeXX95H9hjcEb0IRo7U+783JVk41NZ51hY9RX8F5ex1GHqKT61vrGpNPdR7VuwhP3QiMeSFWZTyCLtfjVtkxtUzoTVLVw4oDc\
+kWPYEibrous8bZi41l3jAdA3aHYVLe1pC6egH20tVGi4SSKAxaqUPDjzwlE6mL/Ej7aXMu33zc3NtCJ3t65WPRCX8lB7VvZYZReUIaOP+oUZnvznx0XJO9JEgUkgTYnTRIJ/cK0BdWsTvnjDBevJBq0/G7xDcQh\
tiPEbgq6MoqPGbHRq2hOobnc+nQe4j1WTNWi/MiOLXnm+6nx3DjVfg6/H1oW8mntdALkGGt50KkTlXkor27nMOWv/i9Ewk2bIAmQSZeZbSgFuDWPB+tM05I223LPjfs0ZXHewiD/PY0p+NOOJyTAWC2ElgJ6li8l\
Fd0xMyCtyRk+mvvobdC9t2zEG92nshtn1+7nm/r2Q15NupHZy1VKjaYiMC5ZNsnlDnn2DMeU6qaZouqXbawzlU4B9DIUP3V+vyy2tWTpgCTsYcK8TobYa/i1tUDcVlxqEDhsMReEfbd3GgV9ybRTlxhNqtJ+BAZW\
uZwTHq+1hQhKjm8MJjTSelvcovP6MZydGl/cRLsw2NlG+Pnxjrn8uT1shS4iVAXrS2FC7Pm4+qHfH0Xq7qHJe4A84nr+EaTSp8q/KnPyEsclww91+qrsktEOLIDs7/BIYkqme1rpyfiUVxlOscpys5vT+CN4RgNp\
x+AR9dRfMtmXlrhNguw82lyu4FKS7kKcJ45oumzutIXYmzWR3KFMYHMB6MeAeuMqoiChXY2kS17LdkgzaLFFstUBTGZUfrqIiLYSqTp4qLxTEKACRezK4OQxRj2n5DNIgRxoC5KF7VmBdG74e8F1YUZh9AqP2IxT\
e3Z6KG0dbPGZ4cIfrvHUG+i81UuR8lXcFSQ6gPOxx3NQesLRTZw4t3jL9HlpFEWLRyBA/OB9qR7N0I+BViE347hkzqlD7RxU4kG8gWOHlOSDZur5qlt+FtC3RWBw3jg6eTrSiK9prqpU5U/jp6zesFlseYzN/0tQ\
oKp9rvvBTiwlm06fYn482ZDGcHj6+h6I5CHbc0gUiGe9qDjwHKGFwCEuQmFOemvHVlx+RgtAi7QYjO3RwJpEbV8PZNOc8T6SXR8bairWYCvyKR92CfenvjHFoiEg8hkeu+ohMiNLW28kreuoBieiVttOlvBmppSq\
TxrubPGm7xEDiaqriIWBXXSSwRaHZqtiP7DFYGKHWUwhLIYdQjkSu5NLwkM35yHlW4nUlW1/xYGrjK1PBnFCX7kkKNv7pmFPVkKcay92SBhdL1dAUb9qmGbziaFYXfvzJzwcEYXiHITMbvJW6/4xIbXBbwVLmI0m\
4+RriE/OukLeFEsX0s6LihNxtd4jil8Ji7kPrEu4RCv15iMYVcENkwJKp2L3umkicHF8n7LCpUAOv54iLfv4IC8qvppBIufZRGc9lJRMEiIxSfcF+JThMLi5EKZc24nBv0KPpdHCdal4COCk6UzxTCXmf4UvvOgj\
VyM11mbc4f5MyqqgnzX+HwM4ZOkBtDToqiGhp+YjdMkdCdcYFYr+gm81dXOwsX/F/+NHk4nGdY6AYmLciJq8gSORVoTNH8CWqh4pPdTi7bNIqTs4Nkuy8x/iqTvcw/X+7tMTWwI5hKK/QRBVEivp+kkxbguhrdxT\
YFsodUTNnwfOwuVJ1xuBQStYoONBZIqkxLoXY2KEkskS5wwwAcrqv3eNUqeaK3K2ohqX3p1lWpttvINMVfPC5qQLUmumopQ4Ip1ye1o4o7sh2BxEiqH5keUmk3Q6ppIkN670/20OWH4qWn+4OquWeu4Nn8O60lYh\
fyV5p7WGuUcF1lXJTurQvBwLUQ7rlJ3SyROmcd15VKPidTrM4R2GaIMXP/hrilxcBORxsvi144Vg4/r0wFObkLvmVp2G/uKjxYJHjt5LNyFbJBpfO1wWVS6ZgIdtBhkpOTpjLmCUGIMtOKC3BBwWsmzsEslYKi7L\
h1an4aYX892GWqr4uxcs7wSFRmQF47sUFafyWZ7yxAAA3hkvdaA6S3/jIFkqEuipofPwmrrD1rS+AWqySqnbyR9i08/7JhcvcmIsNQP+G7OGEbnDB54sPyhqn9qCOcFwkuV+rmT5krwJvGfv84M/JVJAdDbc8aDm\
kE4H/TGPz+phTyxTpzJFzSayu2edoxy+ubyqRhnrbLSqaaMyU0+kCWLx3EhzRH4o/+i9mq4KRHKLJ7f9C6P48ir5PoOGZnmgi7m32Sedwf6rC4RECaVU+CHw4KH1SzUy3DY5sPYPia22AdPXyAQunCY8VRIYcwGV\
J75BT77WH2BA8tzhB2vyPwvqOIoP0upFAvsem3NNHZAavl1O4xCz2MFmFc1EVc/FS2iD4T6yePVEMBB2uZS0tf8NxL60cn3K9tuT+dCYkHDaWhbqadTLLLFTU8j56EMWjwDzJgnJkoKEuacOxrFA2JEbdZPQEBSh\
jIDTLCGEzbbTY10DeFRjSjIQo2cGMdEXNiTKLNwYLPH2UUowifp9VSi9xYhWbRj53z56CJj4NVArkQDWRRh8bkwgYOoI5tKMvXxKcQeFOWtwm9ADSXsXIBzzYOeqTe9w5h9/35hK4FOXwzSOcYVv5GM8tqKBBnEG\
ptT69UmmAReYAEvkRFf7EyoT3bms8kCr0R7o4aTvN0aYG8EIZe3yzv5vfIZGt0/xMqFtgKAg1D+MV8W/7/LAr+s/ybY/8bxv+3Bvx38AEAs0t6AAhgOQBg9b8YAgC7/sULADjxN8CFMgDAjX+l0AcAXvwrijsA8P\
1vQfz9qwoYWfo3STo6AcDMf0ljcQEAVv7LZ/BEALDjb0IKNYu0AYBj//rfT1bAtX9NdxgQCwCe/m0onzuSg0YA8PUfclhKdXYBwPCyv4DsGsaPAgDT/6GfqSOvFgAs+wtoof/cfCFsAIBt/3QUCkk+GAYAjvyTfk\
X/qWslALj8VzA+7jjNVItLAODxP8ZUWLO6BgUDgM//2PATXhDbtBQADC3/D/toc8/HJvB7ZwH/G3ICMIX0fqgH/L+HCnFjWgttCv/fPCgkd9TRoxP/7wC4hCdXbkHf/1FoH6GVYxEmOvd/VtiQN4EcH74Z/p8Lks\
h8xYQ8bd7+Z7nMRlv6ksr+zP+S5ApqV5YDHZez/7+msRzA3+pT3Qx4+K9ZBzXRLHmSEDDS/lHIm68eC2bYYyK5+59Rs2VIViXb8XpBV/88F0R0F4LUqJDqnPSXPqKYGCynCjsFgpgd/85VZRnnnXIfL+o77ulfw5\
ZPanVyTk61TF/G/fX+SK5GJRQEFPVAefPfvWXxS1/jDooM1DQn7f/HU1DjGVY2miceE6xe0f9xHjnAby/8dg/Pr0urHgDwCWPwyVu3/pqVq8/MvgUAkFRykiDMi22AF2byk0YAAN/GyO6oxBYSRZChImmrAQCgN3\
2tbZKsx9wP8avbFYAQmo7zOiIfyjjFLb3zUghgyPzVDD6kUAlwcdkUj1wOcBdzh0Q6iTL1OS4v4JqZ91laSBGLKbAHXtmdGhvkBypIBHnTrxRJ/LCULxLiQyymWDbRaYqJSTWC2ZlUkJmcspoEPu423H1mi577ok\
f7+hWQhrojXz91DSaaki3ekOYjmdPjKjI+VnO3g59G2JyMxog6Zxc93aXDmvdR2iLsfzTMK0lMcdyAi5Gl4VBRf8+OMUpgENZfBFso88m8vCIbvPdqbZ7hkRMOn98KoK88farbKDYKDt2acQlEZOOVjU9nPg3Jvl\
MZM5gvmvyUInbtfaW0GLSz6OILi+nzJqDGvnW/FOOWF78MV+VZmbRbOk+uaBzdvQp3Sj4bmhKJkj8G4eR3EpxfKPJTv/6ZY8kzOF+XuTAoKSuWfSJ4pdAR004wv3QUKB05iubY475oWnBqFaVHj1J636kX1RoqNZ\
SdPcRuSrIr6VjVleYhPOlE2YsZZ/kQP1YJ7VgPKSiowiBsBHaCUgzKyy0wy8fl0tQMd6YZz734kpIGzsJybHWbvSLz+JQn9wmJ3koqhyK4jDZqRmVoRXQKKXnRl1+qgz6w1juzbjGakS+lygffGDG7GMM4RVwtWc\
3YrZOePbiXmVorIJWTYLz7eqVeH1eCo90PF6GPPYa1HdnW3leOGlIrroLy7c7522lyzDrQyMm6FytKECdMkU5YYf/QL5TT1SAtzcSA9cUUCMLfrxqV40XBDvq/bLmtDJhQuSkKqubWjrQUcKl/iW0Bs/1JNVkOp/\
1+MB5ko91IBS577qqHMKChXePTAPWLRc33u/ICd5TLtdNaDulgLX+VnoGZ7JDdvFU8xvAxF9E4Lk8HhA7PhLSUq9or+aCRUI5kOaTHXvcEowxOpnOGII0h0ql+GqGd8DOh1p8E/++soKlCXoARUryLkeO9m+Gu15\
lo9AiJzlG7eZdp6iiR/CRGeKrXkfOOudhlb5dXEWnf0rlgVh5mej92ef0lEerJrfzxZP/+mQ/vhfRUIrq0vdr0dW47MY3eSKmWaHvyWlSVmHUYHZX9Mx+mE9YJKJ4VbxGO8V7tEL+IwUwuTjVDx5aKik+daTtv0q\
Vvq8nS3wWxhjncxj01vE/lLmVPwjARJePVCuFMkDOtMWUzqkIbFAoEUUgcovQDdr2S6342MZzFnp2rbSs9dKdr82+e73KaNJnQMlvepaqR/goKd7zwA8xsuYGC7bqrjq9NqtDK8n2g1ZfOjiNt8QwvwFYSE8ZIJG\
2Qj+rUgmI+vgFD1te8MSOh4Fg2Loq/Cfj9KMOay1a/EpcBJZ1M94zv7M/hDcPYVnzJssxiJU/trkQJrFmHHLCY3IEQ+7To+pqqVESAFdQs7r8agP0pfunpfTRpkGZi9MUQ/cBaJwKr6vu1r1e3rmC01+h3KZfLtN\
R8q7zMKy4UNu3OXQKVcjAfRLjRfgaY2a77Sk0DOmzwnO+j7w+PQ4PMDssOXityYH/QsrNe0tbX3g9NaAh/5IKxL4gPtIBhKb9v+9YZFcIJ94YvPVIJ45V6apAR68CIm6n/PExTM6s5jnR1YuMMTe5jZsztqfInMK\
xdUAQEWPxu8HCFu0krIAdpRZh0sxpMKMidiiVviXMktTULPX2+ghWSGOOAUpb6eEv3FZo+3YUnSgS1zjonGsIwiPfzNyOOfYYl2uI5wWo5LNlsBnCuyLfbl0taAoBaohIAhBbCM8tlOtTZg/1YRyz1bqSiOIy9Qb\
wTkRjmVdNKzpShYJcv6265e8oNr2h9KWKdbbQJ2spLw4Tm2+4Ltx8LVrR3hO3fqLMUdyIQjdV0ivZSv+wdg9WKHeLVRHszPU5qdWtrGQoT4uSSrjkQv9yJONk6t3lJ2VdBJoaWKBG4SUtBm5ttrCKviL2Ux5ka4G\
SuBkNCLMTFKSw+LTQJ82kFzJSK9fan/4oL+hVUVyrWFkcehsDa7HfDYXpTTIS5aOpSYRn1aUheLQp+OU21jCiSuAjDSkzsfG6ux+7fAnMkBToQ9T4smi3pbwUvKILTz7AkwdbJjYHF4DSFGEeJcO8LLlnlMNTYty\
AjJfMJTWZYUZaS6n2v2YC2KKXLsQQ1o5alr97wayUN9SuxDw1W7Cck+MXZRNy18zSXCL884xC3cZO7jC66NgbYl5plvForYUI6030iLe5QTmIE9LVJm+IGYtx/TEf8uuz9YnRnptWrY6xW5wXOlTrvxtyVoue+/C\
rownwJEfQprfZ60fmyNPmCovJaFmDSpcXUVnbBNen/rETXlliXk/yi2UCX6K934+GokbC+GcLP7ajn1Lb3fJGGZvecgHMaITHdin6s1VIGpjrO6X6B3jJG1lAey1MP36OypV9RhnPgTZ+L3QSnK8dikeLxMyFzU8\
dZKmMXoSXnPdBL4/x37+nrcSUwCsYhoBMjWg2ToP7A3RB3pnYomrJqqc5afVcnJxWULb7Rflu1HKUzYnPBC+mzQH4WpqyGJNnqsUF5LA1FMsZQXGlehZpWjKdaXZAJTfP5iLoMuZLg8yOXHj+IDNLtM60sWBhW62\
pG9DWGhl7sZxcwsVRJ2rECBpuH/cYJm5E57mX2SDM2OTQ9RLgZjslTK90zAG2l7YNdL9GMMoJ79VtvemFijJmXf+uLCNMlDHpvHfhk+x2E9p7Jc8Lve1GZ1mo933vX3raLLXzCNVbsrGL8tlxWHAczumV9w/iu9M\
DYPJqRj7VJCKdoj9+u1eCH7KN1bwJzfaKKDiua5ZV6NWBdl5nFhi/mGCGwPNi47gS9VRb9U+8tYl/KwmB/Zafk26cNPIjxU//MUq4MSzUQLAom4UuTCXJ92FGu4PDmm4wupRntXi/GbsA3/xmQjdB3O3vzfjX/gy\
A3T9TKSORQ3fVPc1YSZX1twb60YTamnm1So5F4xwXxBlK2Fn+wuhviG9nnz9OTYpVp6EbE0qXR4HWnT+z4m5B5YYrrYriJzmNlpa61ZubTMCWrczREXyYKOprL2f2XQquSIVPsaNRMVTw3p4LojmBRs99g1s8qom\
e6i3GR9RWliX1rvsOc5irU3JGPtls4mB53SjvtgfqJLSItaeIRUWdjro5WifHtbUXKxkC16jpqQPL0kDuXudnUcdcPptUslu43KI9U6B0g2Q3O7VsIBPETaPeMWFRjpuxinZmvvI/KuZLgiHr+OkjFfJ4XYcGxZn\
aJfMcuTNXRSd8IajBQSj7ARJUx+MFyGr29c4CreFXPCKziiaZhMHDRzPoJelqxrRNskYNtO6OeClzsV4GfwzccPXHw7rMA3RphbHu5/BgwredF8CvqQlfN2fQJkrE7YMNjJMQZy0QS25AwOO2nnWKukx2kiRdQgA\
RkluuWHTQbcDygD0CZljNl+AOnNmgKe5Dv6tGtKKbnx8mOyPTsF7Y5pppmWzzqWSucO9iRHtuEIOSsWxTysaoVH/pc3stegDwV/zRp/qHI/nT6qHorIof+p+XBH2pDidTjVgM7Rdo23J3N3b5voeRYveYav1NTlk\
m9+8t3R0QMQ1uCi7xzh003m6sNfbTDcIGB6bnAhBL6CjHV0fWwbaYJTmjp4tY4DpxFeoFEq9S2nv5gArQjTsj1sabIl6EczNTVuVr42DwyeKG4lAzCIXVvdGltuUaZcsSppk4ISp6vxMlrjTk7hAsoAYZVokwUXg\
4bpXYFkTP7oTMfZyealVqoqphRSLUSOgzBAiWUjl+cEixSrxXWcV0eaeTRmaeZh/l2P5MUw2zK0pZtLUB+Hq8Ia118hxUIKmCocgOWBhovyLOXCKRL8mVgyluPEnyumse7TsWYwXbwvt/OXiqMkup3NZWml0uQ5H\
KBxdxfvD1zCL6ViKHOKuTAoaNJbhDJ7cWShNKf+LNCipfDn0vH62o1mVo07RUIBuKoypUQPrXe7QpD7xFORBlnluuiU3Lcuk4c+1fN+ODqClt40i/2fMUR3qPQgMklfkIP+vUgW/eWoUhY9VVqmLop2eSGbWuDT7\
S4YNkz/bU2/zfYpVAKdmHYETQsEzBTPuhCN5GGOEq+Mg82zC32zw41XWvbTdF1ntpo2Nli4/1qraOJWTVqlRFO18JtUWwq7WXJVq7VSIXguvVYDepD1y3drBo83DtOVELY51rC7WXNPcylrMzb+nJGEzE8/1Ni1L\
MhFmo1SBpFtKBYVta5/ZqzE28OzyoTQyVyWmdT6eS834o0VG8ogEHlaSfdwjGuIX2v4Z7vndXFvGnVLwitObeXkIwtokMQC6ogjvxofk+arfBEsLochdG/iBe7FioaWaj4JlhulPaJPGbkF+FgHTrqj8tjEgHHB4\
ZvoLo9101sZUoLilK5WLwMoabLqPLwKOXH3qbQKTySvqn8cvukqlraRgeKioDco9s/EaoofCtEjnkxjIv7w3ZfXnGSQo1C4kKM3D2LmL0iN54zX0+9yppPPlLwY9rXWVRdA1+KiOaNCgW8yRzpVDbYLeI1adgCda\
iDoxNDeOZVIcRbHG68izivTW/b6ELDGAJ+FqFeEk8FMorUmDnRM6bXPZiY32P4ObzRIuvT8mYI69yB9d+k5EV7NMS23Ur5Y7jYCTszC446pJFylNoSUCzOIc0qvSJ/oIKV+c9GkJ9DFx4ZYGoNZ5UJSbNCcnHcSU\
7seKo3eAzMT60JQA2I1K744q/Z5OI9wUMlRAU1J6zTsMQe7xegplP5E+A23HiO2P++NyCemOu5yjcg1mMmeJ9cu+ErBpO+OYvgM+HmNegAG8EJggVaJ2MsBW5BQHXO+3VkFktPS4G+yBcviQYxyuTRB/7IFMs4yy\
KdRl44fFoX471V9CvfjodoFB7ej2kfwYGvOdTHXmkR0Y/nJXYy589EzMh9TUc9nONxhTdB70fcCQYT+61nHtNPEW7sQ/9KvXIMTFp7Dmh4OGf00X14rv1hONOuxFW07WDGnfPk4Kpd52Wg8m0XJvJom9zQQxJhVU\
e7wxxsTapGf4WBPw1vIvbRyaIfTElz7RXVdUwoF+jcRmuAv13fGpoJP+o9BHlcSnvHq79MQlMhOg7KfhEzUGa7HmlDoWVdTBSqlHDD8SztXuicK1X3DtKSHBsrjzqXso24kML8SlziqPHZpXpjqhnBbK6J+0Y1g8\
byaXPG5O/QrNW7HK2l5l/u9dmv9M4yRHnPOnXryFSgou3dXOIp0GZTJ/jnKzrP+Cm7zv4M/gRN4GSxu7aMqE+9769Jg2kfN+O+H7gc2io5xPqsfR1Q24tC34qy+xrNh4pfPm7pJZYjFXqig78ZBL78aP24ekj5Xj\
uz1DoH0I7PmGXLVk3rmraG+X4E58ve0jcEkDjzYQ6CH9LXl90WLrp76Vaj1munHgf9Bk2OHR+mZLgmtxDMc/kwrFdACO2RdvWpgg4M4CW2XDFTIBW0Ti4cKyy33sbUvowiboIruismDp2KIBL5cKK8Tyb5H3wpbm\
s7UI6m1IWafff3pCDZVDg2I6G7ZWoZkPCaGcd2DJ+JBSq//CRkW5MllPAl+MEk0aR4/FS5J4ixtZ+Sa7D/vLRbRO6yvI7yRS36U1SbOcMkStL5pPgEDuUnAAIA8IckAcRC6QK0MHIA6DgkxIgkusSXDLr0dF+36G\
2KchjAS0gYiV5JmAAfuhxZnzkc72CknGDwepwUSKRc5ci53MxfSHluiUhlhL7lKhHpbStfmeupfLfZVsns0FP9P0LuAUiSJAoD8MuqtW3btm3b7F7btm3btm3bqOXYduGm/sl3vtsJfhGZ0RPqfGx63ruj8+XOjv\
Qpdyf6vrPzsZ+5u/q6/uj2wrN391zk3yNQTO9JRMSzazdjnpi2eZZMi3kD82xXeIwG86xVat0VriZnn4rpvjDPIjXQQ2GeDeqt6zDP6kzW41m2eXZmnZ4M5lmWk3o6uKKcLXmsZ4N51sNdzwfz7AUZxeBQOQuR1S\
gHu8nZhPJGNXiZnBVoZdSDuXc/2GgGcy99rtEOXid72zuMbvAc2Wu+ZDjgcNn7fWsMgbkXG2CMgbk3msScAnOvMr85B24re4c1zSUw9/K6mGtg7q2NMbfAy2Wva7m5B+be00HzCPxc9oLumGdg7s18M6/A3CuJMu\
/AR2TvIp31BE4gewklrDfwa1nbb2xpcApZa+9rucI+svY9zfKFn8ha9EYrFC4ma8OnLd2i2u/e2PXSWlueWfGotquNA/Ht4qunlYzi/uJKpCql+0vVMgdlg7mKWInywSNkVa8tFYO5yjaUysFc9VpA1WCuQu2iej\
BXha5SM5irNB+oHcxVk2DqBnMVI7lwwN6yqlBQDIGbyCy/jhgDz5VZdzcxBeYseLyYA3NWukosgTlLPCLWwKdl1nZfbIE5i/oh9sCc1ejiCNxNZhkZlDMwR/2llSswR+HNlDswR8X9lCfwNxmlzlTewBw1blY0mK\
O4c4orzFHVC8UXTiWjHB8lFOaoI4GqwxwF5FLjCduF5atcVU0G8yvZXk0H86s1Qs0G8yuyWM0HF5ff6nvVYjB/y95Qy8G1LyzZsjVj2Tef1GrwwawuZ1Z9zrwtTK0Hfxz/7dKw6+t8UsZrBv/L8nGJob2HjbGXl6\
m29ukmJc3+b2fw81pxh5Z8jj2U7d8OjRjCZy7YZ4r/54cV5cPVchUqnatatVwVShem2hu0m9iu/vdLJfoOcPYd7HT0HD22TyH5DxW2l3ZHDx/qtHd2v9vXK/zyem+HoxA+/a+3I7/G3l6hCLnq7pAr7qkKYrUda+\
1Yaf8RFt9eZb85PHheXiKaGXBkbtfaQ4v7xyMSOQddd/hVGua3fv+n0KiaXmrLTCRqrC2ReOM31aiUPmVJ1zF5fcOev06kxbvz6cTTK5mnl92nFsjp1UIhElNKbOg6//W1Uds/fphfMn2ae62+Dh4xrMnzlB/Wvh\
028lSBE/3uHc1XIX32Lq/rVEvRzup7Y3T7JxkDopzBha60j7ivzdD8hoU+C9B6RrSN/xsbVx3nRo50nQn3MvOuljfgscDutsPzfcfMNGFmZhwKM9NMLsz5XZhzzMyMyzvdPmZ+T9LEziVyut9TSSpVldSazh9dqW\
mIgE3yxexT/CQLudz40e7VrCelFHVDmEuJuV5KaTPEIGFzQyFZCj4AS1V98VcIzCdbVVYKlJQvv+3t8Kk+Dj/ssM9qh0s+43D0Xy3WNFRWEb955xCLDT/YbHHY175GFAN2VvyfywgQEXdveHAcsM9LjXI3cM2jn7\
38fWD2mT+Nufn/UzW/jGZ9pur/Uzt/uPCD2en/n/riO0aM+9SR/0/1XDvwxQ/96v/7rDgz85GP3fO6d/3m+e+/+OBbX7fue29v943f1rwOyaJfgCMPyZmljAJV//f/r3v9G4YjD9awqZOnDcPWfhFd3vGeYcP5HT\
Ry5jHr2Sxk5pmKBEazrqbiu7a9JLeZtBC8CQIbbpZAKhgmmsLHdtTa6QZfnTOd1zBuQpuMEnfkoOFefO0lDOjYip974GObjqmqhpchuKmiVJAkhaIOYCyov8B6K5Clr5Dgg/C9LeSzr3ry6msgN5f8r54D1c2Qta\
nulxZ4AMkXtu7xeDrdY/DkXrgyvIlMr77j5/ad3APfgvfqkbF35LUh99AjnU736tmzF269MplM586Zbt2q++HXtd+T3XreP+12m8yAiSEe9vxOXAK8redPg7fzvAt4hedp8FaeV3o5/3JKP5Y858eSdy/jVeDtPX\
+TH0sb3lLG3wbeGngLrneW8fewj+fvK+MfKBv7oTL+kTLb+pbx/vTX88HU7/kw+uXHDvf8VlwjWjjS9hSxGg+k090rH3+uU49eTzw7sPOA52t2f/rc85vOPl9zKVX1T3Zo/1x1106iuh9W8jd89Rgg0txCR1lpHc\
ypxlvIb0GZdmjF70DazZ8/f+DAgamqDb/nZnjyyU6dOnXt1L1SVGKffZeydowrjKj66h84EOI1f+Ree/KdT74zIzp2TVVd+BPqd7dnoEvJNxpwLUxV/ZZtFTRhy5/BxM2+eRGuxf6Ckrkdu3cVc7ulu+CAYb8K8Q\
QeFLI7q6tFaYuia3e0rPkLWo61s0m5hL1PAQjkUMM92bEw3rlPJE3ni+uWu4yVwsEUYimjryNIqzn+6snnMumKePkZkezcSGg+fzxesb75+DrHakSyZUlSXws4Gh/fEO87jyRvtMLBFCLtIPBb2LEe0OJSD3mY4j\
JpCZ9+TjjZ+GGDUJ8qkrONdKH55PHmU5ctnF5NE5KNDcn2erglits+mizZYtPy4kYFHDd1CBJz8eSGby3oJkIyQS+h/TsbLSy3IOLjW+JdNaK4cEWybG9x2XmRXK5Jmk6jIpL6LcUNK8bh0GP601nIwskbAmmTBi\
LmLXFDhqxp+CMxYgKCV3daYAbglqRpC2iNhS17Gc7i8pp4/3Gs0Zb48KV4DQxYvhedcS9uWopk1KOG4t9Mn9cVx6jL5Iu/XkxLh6N1tBg8aNiY0RNwbkI4YvKgceO4rvHJJcUtMHxJI5iIj56HTvh1ItkLvzY0xL\
sam8+djzHpwfNwi6lvXT5sptBC4ttS5lifzys+dSapOypszJtqRLxsA/A06jWCzsTr94p4w/G46XLS0CicarLkTGOyaIWwKRunjSMKHokiubIhXg+D4GvTCi4pFpJDttZA5dZk2Zl4+RI08klfM+f21JPAChwNp8\
AHg/NYv2fu7TbnVWtca8FH+Afpr+Dsw6f0I/PcacdrIPhIIE+8L4JvwV+8f+Gp+VOra7b6dQvptr1fLsTnf9zvjfcELEhLou1k8yJ4JOLDB+P9DQh9cuC8AKBnI7boCo5IDiBm56Fxx5p4/1E8nM5XKgRA3ECabF\
6TbNvA7UigYM9OwPl45XEPXt58aicBWuMDK9ybyRSEehDSAyJXoChuPNR8ChpPNxF4FVcvbT63Ewnbaj6N4yvAOWlJF7wh1oJU3ALR6Tqw5+8pCCW0yGXzvAuTy9a6vxjdgR2BStgfb1mhQlvLFSyYyLdJjDUin2\
J5nx/Pda0m9+s3mNyv3yhyv34TPa/ANQO8A7CAgtnyIisjFWRlGKIWCVPQ+SAKYSUqwOBqP21y+ZZaQYQFLYO8NuinYLUJ0RTZfiqfC3J5aIKruahlhMrCIxUGJqIfqKIBDFOaIHJxKaARisFVAbqjULpxKqd1kM\
sardBJGRqcLwShMYI/YKBUCIKBBWVNxMSMeFgwgdZ0pSCAQQhn6VfAO+YOlFGYA9QYFYDmOGGAcUQDM4KsKdhZNDzJhfkc7WRLTtkREk3oKmkuDMBUEKKAhYKeey/hkgJlQQOrLBDBy1wWIhWJnAxVREdzEd1C+P\
PKapL0hRPlJAtCLF3ddYLTtAOd0Flllc4KqeCxHwQFvlvejtakfI7rb7fpn8YCbwPOAd4PXA+8CbgDyD2zD3gP8KKXwx4l7QaVvEXwXsjrJwtvaEE+L4y3GYmXgBxZ6lIwEmIOLWn0Q91LQIN7s7H7HZzIvRyAc5\
935JsOOP0IcD0LTttpdw9wIn1+I/i9/k2rH/iDwAiLzGkDiemvcygI4XfgF+D69kJAicTieyVYZ9a0r2a50CCgJvKynKHvgdIG/nmFVEdvMaBQsD015lYRppCuHYztEli+C7jREHCgykfl+nyrCXVBUqA4gJ19b7\
4AYQEpaRHRR++H9/jGa4w5ISHCUagwxiCODy5ya6QUFGlcCkstW4rb8EYrxbfQ5xaV3mw7+3F34EqD8wy7nXq8/E5cWfAAeBeuXp5raIUBIaxhAeUe0oEK8qgh55drLytBhONJqYLWmn188QNZAoNsXlkcD2UliE\
yEVcQkvmC+ksacyiO+kYwijS5cvCx+gS6bkwnDoiztRAyMK+V2BS2hkehRmiNnXOIynJJXS8nUMMhqTBRGuhBC6t9mMbHCXHkTZrF5SppJsXWMkRmjtclITIabMZ9afLuNqTQZg5YM7c7wMUdPpcGNhFSCuf9V/B\
T9+bzxGfqV53zOXvacCfdir9NAqVRUwb2uMtoo1gNDp9mEIm8Mrgs8wAipKYUGbWifQTOYNdhAqzJKmcCwGmj2N5hJ6cBoNKNVs48GsCd1AdBT0y3vrLSqIOPE6MfRUMoR6A1tuNMkBYnGL0A8GClesBGDoYqzcX\
dDCrGx0dMMeYZeGOpkJzsf7wDevbPG6qH5BElNMJqqGH9w1O0Kcev4aRSaIASny9quLu+ooUUbSY/w45IzMhzFmqQrAASFOqHOBJBgFOXWWUXPaCl1cXIJOXVzESGmRZiDo6GZu50Boi+Kt5I/LjIY6j3SziWpvE\
9cL9sDU7IoniV0igtKrXCYkTNcOR8/ai2PHPtpzuxXycnJ3apyLsnRvifHeg3X6iEz1geumwsx4yYV18AbBvsD7xFdYhzJ4c5/ezsL8EaOZQvLtGB+7zJPmBPLAVNo8QujN0yKJcfKarWgdZiZmWMKMzMzMzMzM+\
NfXdWa0ViXwfMdNUwzSFU14z5SB/el50nxap8lO2PJTflsEU/5TxuxZKsfsqSOGX4btBZbCeGwSc3y57pFXtxW6WVkhxH5z3l89lpRZ7aVY4IXKgSOlkA5QHpTczzBkehtmGJPQNStenWPM9EHTsab9Br5AeBAcB\
A4GMhfs907BBwKDgOHY0EaFglaLERn4Ok/wowYkvJIcBQ4GvwWjAPHgGPBcWAjizve4k4AK1vcieAkcDJIVGntA2AQDEXKGwYI9DefTeUfYcgqvSpjV1Xsqo5dNbFrTOwaG7vGxa7xsas2dtXFrvrY1RC7GmNXU+\
yacMT59LtF+R7QkDmSK58RFgY7MjvT24se58ki0I2U+ovplnwV2GteF8+fHN+Fsw1gCk/NwnwgMWooqUA5uoBEC4jm8vcxYeBCEo/3EZXUJRG/4RTljJ70Pws+iEwa8+gS8CtgXZfbY9UUnSH1RQRfr8oHyvkgVE\
WiSqPqTQ+2h62iz45EVR3yJgwfpk3imxW4M+jFiPH+yD47BMZgEXxwwj7vD+lDooeP15+4CvAa/nlNxao5oZnxVZXsF/ibI6re/ISrcf3/C+QDpTBA1T3ngyMHZpj5Bj2XNiihgBLv8BHQ8PeHzjDnvb0GlAoLc8\
v7Q0faPslRfpOp6jtbO8aCA/EHpg6eg78+ogJcbW061do0F7txIVbeuMh56l7EG0dY+nua5Sse/J5XsqQP9jwf25Y7i97RRQT66c7CD7aZk02baO7PZxdMwN9gYvpa+P+A68WTHGGp93Qb89B8t9gSiQlPXMZk11\
U4YzbnSNXWsaIvJ2qZRR1fQqfyLbivMDOHCRtMQW+6c+zV63g1UOvJq9Zs8UystD5ePzJWH0GsKMYeIdmAcmVrDPTTe7MsSDmg13hasGdYYVo6xtIrxRpQJ+KY06F960WnTAbIsG0JbxlY/GQdhg5cmcJosva2xK\
h0W1m6YtkU7dMcwL16X5a4FCUK5nLtHaPqOR+3LlZfR1tYz8OxdL6stjJlfW1p5G8V/FU2bbPMXwmOMb/gavNXg5fNXyPhAfWLTt8S0UzTxNdElnEHerNXiEXDbxHNW9TpcqqoKJMDqkEchlsXKefEAdUgyaH5kq\
bp8vH4gC7VF3DHyLa3NrhqymtJSCrlNMpka7nYxKAu+T/g/kbagPtrcbFhlCmaj1ikKs+jOruVlbMdrmylA3FFYk8WVT3T5WQeuFcbGY9bCY+VtJISoM8tM1p1J7ZtdOzrg2ptet/qrxxSV1SkjnZXXntR9YxYIV\
qGtO7lccfb11luINT+L8dfbV9Lb1u8pFtlUP3S/hHz14H7zS9l/nYofP6yivhNi0wKkstI09rbee3h5iGt43Zz77a091n4IQs7JQ73e8I1XnuNaLdt9BAZDp1N0/1xWO8HuDWR8hew+KWXbmvjKGk2XlLr9Pcida\
9h4XVw5f76Fg41ztaiN6JkJg4Y1rk9ytwBXN3HXkUM1dAwn7b7Zstzr7mP48oYNorf+t4EqodDTX5x/F6T3wi/f/Z2tqWRtfi6+UXVEeWHlqtWGfnqnzyi7XQaXkQD7RtR971YOvKXjS8jlRfrOHskmlZFz3XwV5\
mmOwt/tWm6R1j8b8D15l9pzKZr987YdezuM5Fy7uCr/pwKYxYrGNfnrFR2jkgVSjAj/DPyNWlMNj/gSvEfmesZbl7GHRePL5NPHh5ntCIh5hEqpVx/OpNY9zTNvzGuNHMz3LG42x2n+XbChfh18C5aXON+Pnmmez\
eBPwhPVbA6j0w87WU2TWeyvVl5Xv+xJGmckyFmjruXF+6RI+4hdpGePuz4KgN4uhl+DR23WOIME7ilanSF5yVDmfPshUBnyb6Me5Swwgowk+R6fRDmGH5L7yXfwqPzFeb02MH75EoX5mqAHt1H+mUjJ9FuC2Eijc\
YHzw+8SlKKHkNLDt4u6Zfmd3auOWEjnmjeT+bzm+SY+vV5j+OsiAZzdowb4BwwRfg/7NGSPGZyBESFDUXgdPw0k1SU7HaC3/oiw61uZGi43SJ8CeeXMYKt44WqyRCQKTFYtL5zwap5N9PpKTuoOy0vbK14Ym07Lx\
Y+Pxa+AMQYPQl68k70P5WZV5dIWcaqDwbrEPbiseXbiCgTbLUMlVSNrqqULigq5K6ZigRLkzmhVDwpFdpL74pGUhrTo8P3V6iJlAtXbqpiMkVO5I+OxYVgWpGOTpiTSsfqIrCmktS5tyrWMKa69UOmumnGVFeSbx\
kQDS8L1nNUdnTBP0F2dGwbemo76Zv1Zn3PcrdeyHI3ybHceQ4NwcVgLWO96zbWOx4ZTo0S37mpnBBlvyPHBFl/IfvdeiH7XeKSCFvEpbE+XAYml9DjdRs9HswX3VGGvO6QIQ/HM+St5RnyJhcZ8taKMORNK2HImx\
ZlyFu/yJC3tmfIEwk8o+ylgX+OH3j2KziPCjbjnqVYnnI7Vlma5wL+fRvjXrLksjAR9lnPlEATKEBnN2Qplq0ectt6ylilrmIOuwJpjESL6kOrfIlujeZSo0pIydNjdg15pZBwsXb58689I66ny11ixSDClSsZlA\
JRyG6V6jYlFUeoceWZKwxnXUHBmDiDCAmYfh06FsJCmT0uI+H0m6DMl4bykrkxFF7JAHFXdjjJAqct+RmRQnIsh8wcbVBrsGZ2oue9LfjOuHmTtgrrZQBHlaQQswKbmnjleOqiqTDIhZONq7omrQjfl/I8hhLFs3\
7f/t7M9vTS3pdgjHyp4Xj4xui40uhyRMYpo6ftCufET0m4mNyczZtcct6gN5JFyhVGPk8jLDzDyrXqG5AtaLjLtUwawgPqAm74JoO8cqfFu8Vv5G1a7bwkpJUaUDMe1VCCDgyuH3ibWN8J4dazk9f9LvGUx+EYMG\
C6soVMWzZIihkxOl03FVAtTpclbg2kdVpwfDukgtlsZKXVEqLIQHa0EYaTzNes3HNdug1HU0Pzmic/2utcHvmeugJcCabm1873eF6w6GYgtoxEgVYvL88hwegbnFLuH1dJFfoCEbmkHHZIFgZ3+f7vdZr+6S+QJn\
9VpO6rwTVAWttPhZjV+J1LB0W+3Rz5jfeZnglZGL8IQoWYzRPFG3tKK4ZkJGHZBfki56F7GQTz6YvU2nCTiOrgFnArHIUu8jbRM8Ad4E5SvkRksjwtz5Zz+xjesuQ8HNrxssh3ECCFrE35zDapuXRAk9iy8tLehN\
clQ7ukm6TUx7xWO5eJRihURsAUve1Jsa+JYH0Le6z/LkgtiZz3CvnnGT0rqS37siVUOp9Jwoo9EExfw7NAD2yF4YwE6X5H5T6DF6ayfEn0uNU1T2LCea+T+Pd7+F/OMlN59htS3OgGLOikkC15rVg4Crfcmj2B2P\
+3E7eWJL76TRL/LiKSCvtBmnHYMdCxe/wtadzo0hBQhesaKXiPt0mx6Az2z4oSG/tdvhtkdqC7dAmGdXj/OLNFclxSwZzKV+fiVMb+dsyO/QjwOoe6HtSfz2wvvIPCXNcPSWZmNlE9/K7PEuVAs6hy4BNaECLBXD\
GgmX1oSWOf8tTW94B7wX1ASrw/Imo8AB5UesED3qXlUytE8QYTojTXonsgf8ivLYtXrMHYHFO5kOE6WyjdU8yUlDbJ74D13Kt05XcA3OgI9H4H6N9P9nfCFc3Qbb1HUSvl+3M5ZWEX0kQmTZsmJNjdc7IaKPSxCq\
eLL+UXul9xzOX7FPNS1RgbGXGrwR+xbmyFdv09WvLjaJqPEPcoeAw8DiZj5bsbq0mwH/f3V4uDvhukuJv7T/OOwxHcbzmgObEH4R0Ir0I4QTiev5twgvtivRAtO57/BAqdCJLgZvTJJ6jjSfAUeBrEy19FLElA3B\
brV41hrA9rn0OLn90bb35JM/nM5sRqYG3QDTYFKdAL8mA22A7sBPYEB4HDwP+6Pimj3hv/zfAvljQxmmNpwJ78kRmWPxfPZVWe+S4+cPGFUGn+Bit8nNdCfQd8ZyLbZ6eTmh12A/uCg8Bh4CTwdpWx6fGvBmnHsK\
esetSjpjfAXW8qwx+24W5Afg/yalnePNdkaWtAnf9XB0OFhT3SVpaU+2ewERn9mFT+HbfK3CYzyzTboNeb+ekP5pdy/9/S/AaMsbo/ZsJ+Ar88qzkxP2gDk0A3mAl2BieC88DN4CnwAphw/mfM3RIzrCnXmnudud\
ebe4M170ZwF7+Fkmm83HgYVP8MQHaMlnXmBwA="});var so=j((Ff,oo)=>{oo.exports=ro;ro.sync=Yi;var to=Z("fs");function Gi(e,t){var n=t.pathExt!==void 0?t.pathExt:process.env.PATHEXT;if(!n||(n=n.split(";"),n.indexOf(
"")!==-1))return!0;for(var r=0;r<n.length;r++){var o=n[r].toLowerCase();if(o&&e.substr(-o.length).toLowerCase()===o)return!0}return!1}function no(e,t,n){return!e.
isSymbolicLink()&&!e.isFile()?!1:Gi(t,n)}function ro(e,t,n){to.stat(e,function(r,o){n(r,r?!1:no(o,e,t))})}function Yi(e,t){return no(to.statSync(e),e,t)}});var lo=j((Kf,co)=>{co.exports=io;io.sync=Wi;var xo=Z("fs");function io(e,t,n){xo.stat(e,function(r,o){n(r,r?!1:ao(o,t))})}function Wi(e,t){return ao(xo.statSync(
e),t)}function ao(e,t){return e.isFile()&&Xi(e,t)}function Xi(e,t){var n=e.mode,r=e.uid,o=e.gid,i=t.uid!==void 0?t.uid:process.getuid&&process.getuid(),a=t.gid!==
void 0?t.gid:process.getgid&&process.getgid(),u=parseInt("100",8),f=parseInt("010",8),g=parseInt("001",8),b=u|f,d=n&g||n&f&&o===a||n&u&&r===i||n&b&&i===0;return d}});var uo=j((Uf,fo)=>{var zf=Z("fs"),S0;process.platform==="win32"||global.TESTING_WINDOWS?S0=so():S0=lo();fo.exports=pt;pt.sync=Ji;function pt(e,t,n){if(typeof t==
"function"&&(n=t,t={}),!n){if(typeof Promise!="function")throw new TypeError("callback not provided");return new Promise(function(r,o){pt(e,t||{},function(i,a){
i?o(i):r(a)})})}S0(e,t||{},function(r,o){r&&(r.code==="EACCES"||t&&t.ignoreErrors)&&(r=null,o=!1),n(r,o)})}function Ji(e,t){try{return S0.sync(e,t||{})}catch(n){
if(t&&t.ignoreErrors||n.code==="EACCES")return!1;throw n}}});var wo=j((Hf,_o)=>{var Se=process.platform==="win32"||process.env.OSTYPE==="cygwin"||process.env.OSTYPE==="msys",po=Z("path"),Zi=Se?";":":",mo=uo(),go=e=>Object.
assign(new Error(`not found: ${e}`),{code:"ENOENT"}),ho=(e,t)=>{let n=t.colon||Zi,r=e.match(/\//)||Se&&e.match(/\\/)?[""]:[...Se?[process.cwd()]:[],...(t.path||
process.env.PATH||"").split(n)],o=Se?t.pathExt||process.env.PATHEXT||".EXE;.CMD;.BAT;.COM":"",i=Se?o.split(n):[""];return Se&&e.indexOf(".")!==-1&&i[0]!==""&&i.
unshift(""),{pathEnv:r,pathExt:i,pathExtExe:o}},bo=(e,t,n)=>{typeof t=="function"&&(n=t,t={}),t||(t={});let{pathEnv:r,pathExt:o,pathExtExe:i}=ho(e,t),a=[],u=g=>new Promise(
(b,d)=>{if(g===r.length)return t.all&&a.length?b(a):d(go(e));let h=r[g],A=/^".*"$/.test(h)?h.slice(1,-1):h,S=po.join(A,e),v=!A&&/^\.[\\\/]/.test(e)?e.slice(0,2)+
S:S;b(f(v,g,0))}),f=(g,b,d)=>new Promise((h,A)=>{if(d===o.length)return h(u(b+1));let S=o[d];mo(g+S,{pathExt:i},(v,F)=>{if(!v&&F)if(t.all)a.push(g+S);else return h(
g+S);return h(f(g,b,d+1))})});return n?u(0).then(g=>n(null,g),n):u(0)},$i=(e,t)=>{t=t||{};let{pathEnv:n,pathExt:r,pathExtExe:o}=ho(e,t),i=[];for(let a=0;a<n.length;a++){
let u=n[a],f=/^".*"$/.test(u)?u.slice(1,-1):u,g=po.join(f,e),b=!f&&/^\.[\\\/]/.test(e)?e.slice(0,2)+g:g;for(let d=0;d<r.length;d++){let h=b+r[d];try{if(mo.sync(
h,{pathExt:o}))if(t.all)i.push(h);else return h}catch{}}}if(t.all&&i.length)return i;if(t.nothrow)return null;throw go(e)};_o.exports=bo;bo.sync=$i});var Ao=j((qf,mt)=>{"use strict";var yo=(e={})=>{let t=e.env||process.env;return(e.platform||process.platform)!=="win32"?"PATH":Object.keys(t).reverse().find(r=>r.
toUpperCase()==="PATH")||"Path"};mt.exports=yo;mt.exports.default=yo});var So=j((Rf,Co)=>{"use strict";var ko=Z("path"),ea=wo(),ta=Ao();function na(e){let t=Object.keys(e).find(n=>n.toUpperCase()==="PATHEXT");return t?e[t]:void 0}function vo(e,t){
let n=e.options.env||process.env,r=process.cwd(),o=e.options.cwd!=null,i=o&&process.chdir!==void 0&&!process.chdir.disabled;if(i)try{process.chdir(e.options.cwd)}catch{}
let a;try{a=ea.sync(e.command,{path:n[ta({env:n})],pathExt:t?ko.delimiter:na(n)})}catch{}finally{i&&process.chdir(r)}return a&&(a=ko.resolve(o?e.options.cwd:"",
a)),a}function ra(e){return vo(e)||vo(e,!0)}Co.exports=ra});var Eo=j((Vf,Ve)=>{"use strict";var oa=/([()\][!^"`<>&|;, *?])/g,sa=/[\r\n]/;function M0(e){if(sa.test(e))throw new TypeError("The command and its arguments can\
not contain line breaks when executed through cmd.exe")}function E0(e){return e.replace(/%/g,"%%cd:~,%")}function Mo(e,t){let n='"',r=0;for(let o of e){if(o==="\
\\"){r+=1;continue}o==='"'?n+="\\".repeat(r*2)+t:n+="\\".repeat(r)+o,r=0}return`${n}${"\\".repeat(r*2)}"`}function xa(e){return M0(e),`"${E0(e)}"`}function ia(e){
return e=`${e}`,M0(e),e=Mo(e,'\\"'),e=E0(e.replace(oa,"^$1")),e}function aa(e){return M0(e),`"${E0(e)}"`}function ca(e){return e=`${e}`,M0(e),E0(Mo(e,'""'))}Ve.
exports.command=xa;Ve.exports.argument=ia;Ve.exports.batchCommand=aa;Ve.exports.batchArgument=ca});var To=j((Qf,Lo)=>{"use strict";Lo.exports=/^#!(.*)/});var Io=j((Gf,No)=>{"use strict";var la=To();No.exports=(e="")=>{let t=e.match(la);if(!t)return null;let[n,r]=t[0].replace(/#! ?/,"").split(" "),o=n.split("/").pop();
return o==="env"?r:r?`${o} ${r}`:o}});var jo=j((Yf,Bo)=>{"use strict";var gt=Z("fs"),fa=Io();function ua(e){let n=Buffer.alloc(150),r;try{r=gt.openSync(e,"r"),gt.readSync(r,n,0,150,0)}catch{}finally{
if(r!==void 0)try{gt.closeSync(r)}catch{}}return fa(n.toString())}Bo.exports=ua});var Ko=j((Wf,Fo)=>{"use strict";var Oo=Z("path"),ht=So(),L0=Eo(),da=jo(),pa=process.platform==="win32",ma=/\.(?:com|exe)$/i,Do=/\.(?:bat|cmd)$/i,Po=/[.\s]+$/;function ga(e){
e.file=ht(e);let t=e.file&&da(e.file);return t?(e.args.unshift(e.file),e.command=t,ht(e)):e.file}function ha(e,t){if(t)return Do.test(t.replace(Po,""));let n=e.
command.replace(Po,""),r=n!==e.command?ht(Object.assign({},e,{command:n})):null;return Do.test(r||n)}function ba(e){if(!pa)return e;e.command=e.command.replace(
/"/g,"");let t=ga(e),n=!ma.test(t);if(e.options.forceShell||n){e.command=Oo.normalize(e.command),ha(e,t)?(e.command=L0.batchCommand(t?Oo.normalize(t):e.command),
e.args=e.args.map(o=>L0.batchArgument(o))):(e.command=L0.command(e.command),e.args=e.args.map(o=>L0.argument(o)));let r=[e.command].concat(e.args).join(" ");e.args=
["/d","/e:on","/v:off","/s","/c",`"${r}"`],e.command=process.env.comspec||"cmd.exe",e.options.windowsVerbatimArguments=!0}return e}function _a(e,t,n){t&&!Array.
isArray(t)&&(n=t,t=null),t=t?t.slice(0):[],n=Object.assign({},n);let r={command:e,args:t,options:n,file:void 0,original:{command:e,args:t}};return n.shell?r:ba(
r)}Fo.exports=_a});var Ho=j((Xf,Uo)=>{"use strict";var bt=process.platform==="win32";function _t(e,t){return Object.assign(new Error(`${t} ${e.command} ENOENT`),{code:"ENOENT",errno:"\
ENOENT",syscall:`${t} ${e.command}`,path:e.command,spawnargs:e.args})}function wa(e,t){if(!bt)return;let n=e.emit;e.emit=function(r,o){if(r==="exit"){let i=zo(o,
t);if(i)return n.call(e,"error",i)}return n.apply(e,arguments)}}function zo(e,t){return bt&&e===1&&!t.file?_t(t.original,"spawn"):null}function ya(e,t){return bt&&
e===1&&!t.file?_t(t.original,"spawnSync"):null}Uo.exports={hookChildProcess:wa,verifyENOENT:zo,verifyENOENTSync:ya,notFoundError:_t}});var At=j((Jf,Me)=>{"use strict";var qo=Z("child_process"),wt=Ko(),yt=Ho();function Ro(e,t,n){let r=wt(e,t,n),o=qo.spawn(r.command,r.args,r.options);return yt.hookChildProcess(
o,r),o}function Aa(e,t,n){let r=wt(e,t,n),o=qo.spawnSync(r.command,r.args,r.options);return o.error=o.error||yt.verifyENOENTSync(o.status,r),o}Me.exports=Ro;Me.
exports.spawn=Ro;Me.exports.sync=Aa;Me.exports._parse=wt;Me.exports._enoent=yt});var Jo=j((Nt,Tt)=>{"use strict";Object.defineProperty(Nt,"__esModule",{value:!0});var I0;Nt.default=()=>{if(typeof Tt=="object"&&typeof Tt.exports=="object")return I0=
I0||Z("fs"),I0;throw new Error("File system is not available")}});var de=j(It=>{"use strict";Object.defineProperty(It,"__esModule",{value:!0});It.default=(e,t,n)=>({confidence:n,name:t.name(e),lang:t.language?t.language():void 0})});var $o=j(Qe=>{"use strict";var Ba=Qe&&Qe.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(Qe,"__esModule",{value:!0});var Zo=Ba(
de()),Bt=class{name(){return"ASCII"}match(t){let n=t.rawInput;for(let r=0;r<t.rawLen;r++){let o=n[r];if(o<32||o>126)return(0,Zo.default)(t,this,0)}return(0,Zo.default)(
t,this,100)}};Qe.default=Bt});var es=j(Ge=>{"use strict";var ja=Ge&&Ge.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(Ge,"__esModule",{value:!0});var Oa=ja(
de()),jt=class{name(){return"UTF-8"}match(t){let n=!1,r=0,o=0,i=0,a,u=t.rawInput;t.rawLen>=3&&(u[0]&255)==239&&(u[1]&255)==187&&(u[2]&255)==191&&(n=!0);for(let f=0;f<
t.rawLen;f++){let g=u[f];if((g&128)!=0){if((g&224)==192)i=1;else if((g&240)==224)i=2;else if((g&248)==240)i=3;else{if(o++,o>5)break;i=0}for(;f++,!(f>=t.rawLen);){
if((u[f]&192)!=128){o++;break}if(--i==0){r++;break}}}}if(a=0,n&&o==0)a=100;else if(n&&r>o*10)a=80;else if(r>3&&o==0)a=100;else if(r>0&&o==0)a=80;else if(r==0&&o==
0)a=10;else if(r>o*10)a=25;else return null;return(0,Oa.default)(t,this,a)}};Ge.default=jt});var ts=j(Y=>{"use strict";var Da=Y&&Y.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(Y,"__esModule",{value:!0});Y.UTF_32LE=
Y.UTF_32BE=Y.UTF_16LE=Y.UTF_16BE=void 0;var Kt=Da(de()),Ot=class{name(){return"UTF-16BE"}match(t){let n=t.rawInput;return n.length>=2&&(n[0]&255)==254&&(n[1]&255)==
255?(0,Kt.default)(t,this,100):null}};Y.UTF_16BE=Ot;var Dt=class{name(){return"UTF-16LE"}match(t){let n=t.rawInput;return n.length>=2&&(n[0]&255)==255&&(n[1]&255)==
254?n.length>=4&&n[2]==0&&n[3]==0?null:(0,Kt.default)(t,this,100):null}};Y.UTF_16LE=Dt;var B0=class{name(){return"UTF-32"}getChar(t,n){return-1}match(t){let n=0,
r=0,o=!1,i=0,a=t.rawLen/4*4,u=t.rawInput;if(a==0)return null;this.getChar(u,0)==65279&&(o=!0);for(let f=0;f<a;f+=4){let g=this.getChar(u,f);g<0||g>=1114111||g>=
55296&&g<=57343?r+=1:n+=1}return o&&r==0?i=100:o&&n>r*10?i=80:n>3&&r==0?i=100:n>0&&r==0?i=80:n>r*10&&(i=25),i==0?null:(0,Kt.default)(t,this,i)}},Pt=class extends B0{name(){
return"UTF-32BE"}getChar(t,n){return(t[n+0]&255)<<24|(t[n+1]&255)<<16|(t[n+2]&255)<<8|t[n+3]&255}};Y.UTF_32BE=Pt;var Ft=class extends B0{name(){return"UTF-32LE"}getChar(t,n){
return(t[n+3]&255)<<24|(t[n+2]&255)<<16|(t[n+1]&255)<<8|t[n+0]&255}};Y.UTF_32LE=Ft});var rs=j(H=>{"use strict";var Pa=H&&H.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(H,"__esModule",{value:!0});H.gb_18030=
H.euc_kr=H.euc_jp=H.big5=H.sjis=void 0;var Fa=Pa(de());function Ka(e,t){let n=(r,o,i,a)=>{if(a<i)return-1;let u=Math.floor(i+a>>>1);return o>r[u]?n(r,o,u+1,a):o<
r[u]?n(r,o,i,u-1):u};return n(e,t,0,e.length-1)}var zt=class{constructor(){this.charValue=0,this.index=0,this.nextIndex=0,this.error=!1,this.done=!1}reset(){this.
charValue=0,this.index=-1,this.nextIndex=0,this.error=!1,this.done=!1}nextByte(t){return this.nextIndex>=t.rawLen?(this.done=!0,-1):t.rawInput[this.nextIndex++]&
255}},pe=class{constructor(){this.commonChars=[]}name(){return"mbcs"}match(t){let n=0,r=0,o=0,i=0,a=0,u=new zt;e:{for(u.reset();this.nextChar(u,t);){if(i++,u.error)
o++;else{let f=u.charValue&4294967295;f>255&&(n++,this.commonChars!=null&&Ka(this.commonChars,f)>=0&&r++)}if(o>=2&&o*5>=n)break e}if(n<=10&&o==0){n==0&&i<10?a=0:
a=10;break e}if(n<20*o){a=0;break e}if(this.commonChars==null)a=30+n-20*o,a>100&&(a=100);else{let g=90/Math.log(n/4);a=Math.floor(Math.log(r+1)*g+10),a=Math.min(
a,100)}}return a==0?null:(0,Fa.default)(t,this,a)}nextChar(t,n){return!0}},Ut=class extends pe{constructor(){super(...arguments),this.commonChars=[33088,33089,33090,
33093,33115,33129,33130,33141,33142,33440,33442,33444,33449,33450,33451,33453,33455,33457,33459,33461,33463,33469,33470,33473,33476,33477,33478,33480,33481,33484,
33485,33500,33504,33511,33512,33513,33514,33520,33521,33601,33603,33614,33615,33624,33630,33634,33639,33653,33654,33673,33674,33675,33677,33683,36502,37882,38314]}name(){
return"Shift_JIS"}language(){return"ja"}nextChar(t,n){t.index=t.nextIndex,t.error=!1;let r=t.charValue=t.nextByte(n);if(r<0)return!1;if(r<=127||r>160&&r<=223)return!0;
let o=t.nextByte(n);return o<0?!1:(t.charValue=r<<8|o,o>=64&&o<=127||o>=128&&o<=255||(t.error=!0),!0)}};H.sjis=Ut;var Ht=class extends pe{constructor(){super(...arguments),
this.commonChars=[41280,41281,41282,41283,41287,41289,41333,41334,42048,42054,42055,42056,42065,42068,42071,42084,42090,42092,42103,42147,42148,42151,42177,42190,
42193,42207,42216,42237,42304,42312,42328,42345,42445,42471,42583,42593,42594,42600,42608,42664,42675,42681,42707,42715,42726,42738,42816,42833,42841,42970,43171,
43173,43181,43217,43219,43236,43260,43456,43474,43507,43627,43706,43710,43724,43772,44103,44111,44208,44242,44377,44745,45024,45290,45423,45747,45764,45935,46156,
46158,46412,46501,46525,46544,46552,46705,47085,47207,47428,47832,47940,48033,48593,49860,50105,50240,50271]}name(){return"Big5"}language(){return"zh"}nextChar(t,n){
t.index=t.nextIndex,t.error=!1;let r=t.charValue=t.nextByte(n);if(r<0)return!1;if(r<=127||r==255)return!0;let o=t.nextByte(n);return o<0?!1:(t.charValue=t.charValue<<
8|o,(o<64||o==127||o==255)&&(t.error=!0),!0)}};H.big5=Ht;function ns(e,t){e.index=e.nextIndex,e.error=!1;let n=0,r=0,o=0;e:{if(n=e.charValue=e.nextByte(t),n<0){
e.done=!0;break e}if(n<=141)break e;if(r=e.nextByte(t),e.charValue=e.charValue<<8|r,n>=161&&n<=254){r<161&&(e.error=!0);break e}if(n==142){r<161&&(e.error=!0);break e}
n==143&&(o=e.nextByte(t),e.charValue=e.charValue<<8|o,o<161&&(e.error=!0))}return e.done==!1}var qt=class extends pe{constructor(){super(...arguments),this.commonChars=
[41377,41378,41379,41382,41404,41418,41419,41430,41431,42146,42148,42150,42152,42154,42155,42156,42157,42159,42161,42163,42165,42167,42169,42171,42173,42175,42176,
42177,42179,42180,42182,42183,42184,42185,42186,42187,42190,42191,42192,42206,42207,42209,42210,42212,42216,42217,42218,42219,42220,42223,42226,42227,42402,42403,
42404,42406,42407,42410,42413,42415,42416,42419,42421,42423,42424,42425,42431,42435,42438,42439,42440,42441,42443,42448,42453,42454,42455,42462,42464,42465,42469,
42473,42474,42475,42476,42477,42483,47273,47572,47854,48072,48880,49079,50410,50940,51133,51896,51955,52188,52689],this.nextChar=ns}name(){return"EUC-JP"}language(){
return"ja"}};H.euc_jp=qt;var Rt=class extends pe{constructor(){super(...arguments),this.commonChars=[45217,45235,45253,45261,45268,45286,45293,45304,45306,45308,
45496,45497,45511,45527,45538,45994,46011,46274,46287,46297,46315,46501,46517,46527,46535,46569,46835,47023,47042,47054,47270,47278,47286,47288,47291,47337,47531,
47534,47564,47566,47613,47800,47822,47824,47857,48103,48115,48125,48301,48314,48338,48374,48570,48576,48579,48581,48838,48840,48863,48878,48888,48890,49057,49065,
49088,49124,49131,49132,49144,49319,49327,49336,49338,49339,49341,49351,49356,49358,49359,49366,49370,49381,49403,49404,49572,49574,49590,49622,49631,49654,49656,
50337,50637,50862,51151,51153,51154,51160,51173,51373],this.nextChar=ns}name(){return"EUC-KR"}language(){return"ko"}};H.euc_kr=Rt;var Vt=class extends pe{constructor(){
super(...arguments),this.commonChars=[41377,41378,41379,41380,41392,41393,41457,41459,41889,41900,41914,45480,45496,45502,45755,46025,46070,46323,46525,46532,46563,
46767,46804,46816,47010,47016,47037,47062,47069,47284,47327,47350,47531,47561,47576,47610,47613,47821,48039,48086,48097,48122,48316,48347,48382,48588,48845,48861,
49076,49094,49097,49332,49389,49611,49883,50119,50396,50410,50636,50935,51192,51371,51403,51413,51431,51663,51706,51889,51893,51911,51920,51926,51957,51965,52460,
52728,52906,52932,52946,52965,53173,53186,53206,53442,53445,53456,53460,53671,53930,53938,53941,53947,53972,54211,54224,54269,54466,54490,54754,54992]}name(){return"\
GB18030"}language(){return"zh"}nextChar(t,n){t.index=t.nextIndex,t.error=!1;let r=0,o=0,i=0,a=0;e:{if(r=t.charValue=t.nextByte(n),r<0){t.done=!0;break e}if(r<=128)
break e;if(o=t.nextByte(n),t.charValue=t.charValue<<8|o,r>=129&&r<=254){if(o>=64&&o<=126||o>=80&&o<=254)break e;if(o>=48&&o<=57&&(i=t.nextByte(n),i>=129&&i<=254&&
(a=t.nextByte(n),a>=48&&a<=57))){t.charValue=t.charValue<<16|i<<8|a;break e}t.error=!0;break e}}return t.done==!1}};H.gb_18030=Vt});var ss=j(L=>{"use strict";var za=L&&L.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(L,"__esModule",{value:!0});L.KOI8_R=
L.windows_874=L.windows_1258=L.windows_1257=L.windows_1256=L.windows_1251=L.ISO_8859_9=L.ISO_8859_8=L.ISO_8859_7=L.ISO_8859_6=L.ISO_8859_5=L.ISO_8859_2=L.ISO_8859_1=
void 0;var os=za(de()),Ua=16777215,j0=class{constructor(t,n){this.byteIndex=0,this.ngram=0,this.ngramCount=0,this.hitCount=0,this.spaceChar=32,this.ngramList=t,
this.byteMap=n}search(t,n){let r=0;return t[r+32]<=n&&(r+=32),t[r+16]<=n&&(r+=16),t[r+8]<=n&&(r+=8),t[r+4]<=n&&(r+=4),t[r+2]<=n&&(r+=2),t[r+1]<=n&&(r+=1),t[r]>n&&
(r-=1),r<0||t[r]!=n?-1:r}lookup(t){this.ngramCount+=1,this.search(this.ngramList,t)>=0&&(this.hitCount+=1)}addByte(t){this.ngram=(this.ngram<<8)+(t&255)&Ua,this.
lookup(this.ngram)}nextByte(t){return this.byteIndex>=t.inputLen?-1:t.inputBytes[this.byteIndex++]&255}parse(t,n){let r,o=!1;for(this.spaceChar=n;(r=this.nextByte(
t))>=0;){let a=this.byteMap[r];a!=0&&(a==this.spaceChar&&o||this.addByte(a),o=a==this.spaceChar)}this.addByte(this.spaceChar);let i=this.hitCount/this.ngramCount;
return i>.33?98:Math.floor(i*300)}},O=class{constructor(t,n){this.fLang=t,this.fNGrams=n}},Ha=e=>Array.isArray(e)&&isFinite(e[0]),z=class{constructor(){this.spaceChar=
32,this.nGramLang=void 0}ngrams(){return[]}byteMap(){return[]}name(t){return"sbcs"}language(){return this.nGramLang}match(t){this.nGramLang=void 0;let n=this.ngrams();
if(Ha(n)){let i=new j0(n,this.byteMap()).parse(t,this.spaceChar);return i<=0?null:(0,os.default)(t,this,i)}let r=-1;for(let o=n.length-1;o>=0;o--){let i=n[o],u=new j0(
i.fNGrams,this.byteMap()).parse(t,this.spaceChar);u>r&&(r=u,this.nGramLang=i.fLang)}return r<=0?null:(0,os.default)(t,this,r)}},Qt=class extends z{byteMap(){return[
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,0,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,97,98,99,
100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,170,32,32,32,32,32,32,32,32,32,32,181,32,32,32,32,186,32,32,32,32,32,224,225,226,227,228,
229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,32,248,249,250,251,252,253,254,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,
238,239,240,241,242,243,244,245,246,32,248,249,250,251,252,253,254,255]}ngrams(){return[new O("da",[2122086,2122100,2122853,2123118,2123122,2123375,2123873,2124064,
2125157,2125671,2126053,2126697,2126708,2126953,2127465,6383136,6385184,6385252,6386208,6386720,6579488,6579566,6579570,6579572,6627443,6644768,6644837,6647328,
6647396,6648352,6648421,6648608,6648864,6713202,6776096,6776174,6776178,6907749,6908960,6909543,7038240,7039845,7103858,7104871,7105637,7169380,7234661,7234848,
7235360,7235429,7300896,7302432,7303712,7398688,7479396,7479397,7479411,7496992,7566437,7610483,7628064,7628146,7629164,7759218]),new O("de",[2122094,2122101,2122341,
2122849,2122853,2122857,2123113,2123621,2123873,2124142,2125161,2126691,2126693,2127214,2127461,2127471,2127717,2128501,6448498,6514720,6514789,6514804,6578547,
6579566,6579570,6580581,6627428,6627443,6646126,6646132,6647328,6648352,6648608,6776174,6841710,6845472,6906728,6907168,6909472,6909541,6911008,7104867,7105637,
7217249,7217252,7217267,7234592,7234661,7234848,7235360,7235429,7238757,7479396,7496805,7497065,7562088,7566437,7610468,7628064,7628142,7628146,7695972,7695975,
7759218]),new O("en",[2122016,2122094,2122341,2122607,2123375,2123873,2123877,2124142,2125153,2125670,2125938,2126437,2126689,2126708,2126952,2126959,2127720,6383972,
6384672,6385184,6385252,6386464,6386720,6386789,6386793,6561889,6561908,6627425,6627443,6627444,6644768,6647412,6648352,6648608,6713202,6840692,6841632,6841714,
6906912,6909472,6909543,6909806,6910752,7217249,7217268,7234592,7235360,7238688,7300640,7302688,7303712,7496992,7500576,7544929,7544948,7561577,7566368,7610484,
7628146,7628897,7628901,7629167,7630624,7631648]),new O("es",[2122016,2122593,2122607,2122853,2123116,2123118,2123123,2124142,2124897,2124911,2125921,2125935,2125938,
2126197,2126437,2126693,2127214,2128160,6365283,6365284,6365285,6365292,6365296,6382441,6382703,6384672,6386208,6386464,6515187,6516590,6579488,6579564,6582048,
6627428,6627429,6627436,6646816,6647328,6647412,6648608,6648692,6907246,6943598,7102752,7106419,7217253,7238757,7282788,7282789,7302688,7303712,7303968,7364978,
7435621,7495968,7497075,7544932,7544933,7544944,7562528,7628064,7630624,7693600,15953440]),new O("fr",[2122101,2122607,2122849,2122853,2122869,2123118,2123124,2124897,
2124901,2125921,2125935,2125938,2126197,2126693,2126703,2127214,2154528,6385268,6386793,6513952,6516590,6579488,6579571,6583584,6627425,6627427,6627428,6627429,
6627436,6627440,6627443,6647328,6647412,6648352,6648608,6648864,6649202,6909806,6910752,6911008,7102752,7103776,7103859,7169390,7217252,7234848,7238432,7238688,
7302688,7302772,7304562,7435621,7479404,7496992,7544929,7544932,7544933,7544940,7544944,7610468,7628064,7629167,7693600,7696928]),new O("it",[2122092,2122600,2122607,
2122853,2122857,2123040,2124140,2124142,2124897,2125925,2125938,2127214,6365283,6365284,6365296,6365299,6386799,6514789,6516590,6579564,6580512,6627425,6627427,
6627428,6627433,6627436,6627440,6627443,6646816,6646892,6647412,6648352,6841632,6889569,6889571,6889572,6889587,6906144,6908960,6909472,6909806,7102752,7103776,
7104800,7105633,7234848,7235872,7237408,7238757,7282785,7282788,7282793,7282803,7302688,7302757,7366002,7495968,7496992,7563552,7627040,7628064,7629088,7630624,
8022383]),new O("nl",[2122092,2122341,2122849,2122853,2122857,2123109,2123118,2123621,2123877,2124142,2125153,2125157,2125680,2126949,2127457,2127461,2127471,2127717,
2128489,6381934,6381938,6385184,6385252,6386208,6386720,6514804,6579488,6579566,6579570,6627426,6627446,6645102,6645106,6647328,6648352,6648435,6648864,6776174,
6841716,6907168,6909472,6909543,6910752,7217250,7217252,7217253,7217256,7217263,7217270,7234661,7235360,7302756,7303026,7303200,7303712,7562088,7566437,7610468,
7628064,7628142,7628146,7758190,7759218,7761775]),new O("no",[2122100,2122102,2122853,2123118,2123122,2123375,2123873,2124064,2125157,2125671,2126053,2126693,2126699,
2126703,2126708,2126953,2127465,2155808,6385252,6386208,6386720,6579488,6579566,6579572,6627443,6644768,6647328,6647397,6648352,6648421,6648864,6648948,6713202,
6776174,6908779,6908960,6909543,7038240,7039845,7103776,7105637,7169380,7169390,7217267,7234848,7235360,7235429,7237221,7300896,7302432,7303712,7398688,7479411,
7496992,7565165,7566437,7610483,7628064,7628142,7628146,7629164,7631904,7631973,7759218]),new O("pt",[2122016,2122607,2122849,2122853,2122863,2123040,2123123,2125153,
2125423,2125600,2125921,2125935,2125938,2126197,2126437,2126693,2127213,6365281,6365283,6365284,6365296,6382693,6382703,6384672,6386208,6386273,6386464,6516589,
6516590,6578464,6579488,6582048,6582131,6627425,6627428,6647072,6647412,6648608,6648692,6906144,6906721,7169390,7238757,7238767,7282785,7282787,7282788,7282789,
7282800,7303968,7364978,7435621,7495968,7497075,7544929,7544932,7544933,7544944,7566433,7628064,7630624,7693600,14905120,15197039]),new O("sv",[2122100,2122102,
2122853,2123118,2123510,2123873,2124064,2124142,2124655,2125157,2125667,2126053,2126699,2126703,2126708,2126953,2127457,2127465,2155634,6382693,6385184,6385252,
6386208,6386804,6514720,6579488,6579566,6579570,6579572,6644768,6647328,6648352,6648864,6747762,6776174,6909036,6909543,7037216,7105568,7169380,7217267,7233824,
7234661,7235360,7235429,7235950,7299944,7302432,7302688,7398688,7479393,7479411,7495968,7564129,7565165,7610483,7627040,7628064,7628146,7629164,7631904,7758194,
14971424,16151072])]}name(t){return t&&t.c1Bytes?"windows-1252":"ISO-8859-1"}};L.ISO_8859_1=Qt;var Gt=class extends z{byteMap(){return[32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,0,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,
107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,177,32,179,32,181,182,32,32,185,186,187,188,32,190,191,32,177,32,179,32,181,182,183,32,185,186,187,188,32,190,191,224,225,226,227,228,229,230,
231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,32,248,249,250,251,252,253,254,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,
240,241,242,243,244,245,246,32,248,249,250,251,252,253,254,32]}ngrams(){return[new O("cs",[2122016,2122361,2122863,2124389,2125409,2125413,2125600,2125668,2125935,
2125938,2126072,2126447,2126693,2126703,2126708,2126959,2127392,2127481,2128481,6365296,6513952,6514720,6627440,6627443,6627446,6647072,6647533,6844192,6844260,
6910836,6972704,7042149,7103776,7104800,7233824,7268640,7269408,7269664,7282800,7300206,7301737,7304052,7304480,7304801,7368548,7368554,7369327,7403621,7562528,
7565173,7566433,7566441,7566446,7628146,7630573,7630624,7676016,12477728,14773997,15296623,15540336,15540339,15559968,16278884]),new O("hu",[2122016,2122106,2122341,
2123111,2123116,2123365,2123873,2123887,2124147,2124645,2124649,2124790,2124901,2125153,2125157,2125161,2125413,2126714,2126949,2156915,6365281,6365291,6365293,
6365299,6384416,6385184,6388256,6447470,6448494,6645625,6646560,6646816,6646885,6647072,6647328,6648421,6648864,6648933,6648948,6781216,6844263,6909556,6910752,
7020641,7075450,7169383,7170414,7217249,7233899,7234923,7234925,7238688,7300985,7544929,7567973,7567988,7568097,7596391,7610465,7631904,7659891,8021362,14773792,
15299360]),new O("pl",[2122618,2122863,2124064,2124389,2124655,2125153,2125161,2125409,2125417,2125668,2125935,2125938,2126697,2127648,2127721,2127737,2128416,2128481,
6365296,6365303,6385257,6514720,6519397,6519417,6582048,6584937,6627440,6627443,6627447,6627450,6645615,6646304,6647072,6647401,6778656,6906144,6907168,6907242,
7037216,7039264,7039333,7170405,7233824,7235937,7235941,7282800,7305057,7305065,7368556,7369313,7369327,7369338,7502437,7502457,7563754,7564137,7566433,7825765,
7955304,7957792,8021280,8022373,8026400,15955744]),new O("ro",[2122016,2122083,2122593,2122597,2122607,2122613,2122853,2122857,2124897,2125153,2125925,2125938,2126693,
2126819,2127214,2144873,2158190,6365283,6365284,6386277,6386720,6386789,6386976,6513010,6516590,6518048,6546208,6579488,6627425,6627427,6627428,6627440,6627443,
6644e3,6646048,6646885,6647412,6648692,6889569,6889571,6889572,6889584,6907168,6908192,6909472,7102752,7103776,7106418,7107945,7234848,7238770,7303712,7365998,7496992,
7497057,7501088,7594784,7628064,7631477,7660320,7694624,7695392,12216608,15625760])]}name(t){return t&&t.c1Bytes?"windows-1250":"ISO-8859-2"}};L.ISO_8859_2=Gt;var Yt=class extends z{byteMap(){
return[32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,0,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,97,
98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,241,242,243,244,245,246,247,248,249,250,251,252,32,254,255,208,209,210,211,212,213,214,215,216,217,218,219,220,
221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,
229,230,231,232,233,234,235,236,237,238,239,32,241,242,243,244,245,246,247,248,249,250,251,252,32,254,255]}ngrams(){return[2150944,2151134,2151646,2152400,2152480,
2153168,2153182,2153936,2153941,2154193,2154462,2154464,2154704,2154974,2154978,2155230,2156514,2158050,13688280,13689580,13884960,14015468,14015960,14016994,14017056,
14164191,14210336,14211104,14216992,14407133,14407712,14413021,14536736,14538016,14538965,14538991,14540320,14540498,14557394,14557407,14557409,14602784,14602960,
14603230,14604576,14605292,14605344,14606818,14671579,14672085,14672088,14672094,14733522,14734804,14803664,14803666,14803672,14806816,14865883,14868e3,14868192,
14871584,15196894,15459616]}name(){return"ISO-8859-5"}language(){return"ru"}};L.ISO_8859_5=Yt;var Wt=class extends z{byteMap(){return[32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,0,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,
107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,193,194,195,196,197,198,199,200,201,202,203,204,
205,206,207,208,209,210,211,212,213,214,215,216,217,218,32,32,32,32,32,224,225,226,227,228,229,230,231,232,233,234,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32]}ngrams(){return[2148324,2148326,2148551,2152932,2154986,2155748,2156006,2156743,13050055,13091104,13093408,13095200,13100064,13100227,13100231,
13100232,13100234,13100236,13100237,13100239,13100243,13100249,13100258,13100261,13100264,13100266,13100320,13100576,13100746,13115591,13181127,13181153,13181156,
13181157,13181160,13246663,13574343,13617440,13705415,13748512,13836487,14229703,14279913,14805536,14950599,14993696,15001888,15002144,15016135,15058720,15059232,
15066656,15081671,15147207,15189792,15255524,15263264,15278279,15343815,15343845,15343848,15386912,15388960,15394336]}name(){return"ISO-8859-6"}language(){return"\
ar"}};L.ISO_8859_6=Wt;var Xt=class extends z{byteMap(){return[32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,0,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,
114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,161,162,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,220,32,221,222,223,32,252,32,253,254,192,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,32,243,244,245,246,247,248,249,250,251,
220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,32]}ngrams(){return[
2154989,2154992,2155497,2155753,2156016,2156320,2157281,2157797,2158049,2158368,2158817,2158831,2158833,2159604,2159605,2159847,2159855,14672160,14754017,14754036,
14805280,14806304,14807292,14807584,14936545,15067424,15069728,15147252,15199520,15200800,15278324,15327520,15330014,15331872,15393257,15393268,15525152,15540449,
15540453,15540464,15589664,15725088,15725856,15790069,15790575,15793184,15868129,15868133,15868138,15868144,15868148,15983904,15984416,15987951,16048416,16048617,
16050157,16050162,16050666,16052e3,16052213,16054765,16379168,16706848]}name(t){return t&&t.c1Bytes?"windows-1253":"ISO-8859-7"}language(){return"el"}};L.ISO_8859_7=
Xt;var Jt=class extends z{byteMap(){return[32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
0,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,
119,120,121,122,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,181,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,224,225,226,227,228,229,230,231,232,233,234,
235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,32,32,32,32,32]}ngrams(){return[new O("he",[2154725,2154727,2154729,2154746,2154985,2154990,2155744,
2155749,2155753,2155758,2155762,2155769,2155770,2157792,2157796,2158304,2159340,2161132,14744096,14950624,14950625,14950628,14950636,14950638,14950649,15001056,
15065120,15068448,15068960,15071264,15071776,15278308,15328288,15328762,15329773,15330592,15331104,15333408,15333920,15474912,15474916,15523872,15524896,15540448,
15540449,15540452,15540460,15540462,15540473,15655968,15671524,15787040,15788320,15788525,15920160,16261348,16312813,16378912,16392416,16392417,16392420,16392428,
16392430,16392441]),new O("he",[2154725,2154732,2155753,2155756,2155758,2155760,2157040,2157810,2157817,2158053,2158057,2158565,2158569,2160869,2160873,2161376,
2161381,2161385,14688484,14688492,14688493,14688506,14738464,14738916,14740512,14741024,14754020,14754029,14754042,14950628,14950633,14950636,14950637,14950639,
14950648,14950650,15002656,15065120,15066144,15196192,15327264,15327520,15328288,15474916,15474925,15474938,15528480,15530272,15591913,15591920,15591928,15605988,
15605997,15606010,15655200,15655968,15918112,16326884,16326893,16326906,16376864,16441376,16442400,16442857])]}name(t){return t&&t.c1Bytes?"windows-1255":"ISO-8\
859-8"}language(){return"he"}};L.ISO_8859_8=Jt;var Zt=class extends z{byteMap(){return[32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,0,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,
108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,
119,120,121,122,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,170,
32,32,32,32,32,32,32,32,32,32,181,32,32,32,32,186,32,32,32,32,32,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,32,
248,249,250,251,252,105,254,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,32,248,249,250,251,252,253,254,255]}ngrams(){
return[2122337,2122345,2122357,2122849,2122853,2123621,2123873,2124140,2124641,2124655,2125153,2125676,2126689,2126945,2127461,2128225,6365282,6384416,6384737,6384993,
6385184,6385405,6386208,6386273,6386429,6386685,6388065,6449522,6578464,6579488,6580512,6627426,6627435,6644841,6647328,6648352,6648425,6648681,6909029,6909472,
6909545,6910496,7102830,7102834,7103776,7103858,7217249,7217250,7217259,7234657,7234661,7234848,7235872,7235950,7273760,7498094,7535982,7759136,7954720,7958386,
16608800,16608868,16609021,16642301]}name(t){return t&&t.c1Bytes?"windows-1254":"ISO-8859-9"}language(){return"tr"}};L.ISO_8859_9=Zt;var $t=class extends z{byteMap(){
return[32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,0,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,97,
98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,144,131,32,131,32,32,32,32,32,32,154,32,156,157,
158,159,144,32,32,32,32,32,32,32,32,32,154,32,156,157,158,159,32,162,162,188,32,180,32,32,184,32,186,32,32,32,32,191,32,32,179,179,180,181,32,32,184,32,186,32,188,
190,190,191,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255,224,225,226,227,228,
229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255]}ngrams(){return[2155040,2155246,2155758,2156512,2156576,
2157280,2157294,2158048,2158053,2158305,2158574,2158576,2158816,2159086,2159090,2159342,2160626,2162162,14740968,14742268,14937632,15068156,15068648,15069682,15069728,
15212783,15263008,15263776,15269664,15459821,15460384,15465709,15589408,15590688,15591653,15591679,15592992,15593186,15605986,15605999,15606001,15655456,15655648,
15655918,15657248,15657980,15658016,15659506,15724267,15724773,15724776,15724782,15786210,15787492,15856352,15856354,15856360,15859488,15918571,15920672,15920880,
15924256,16249582,16512288]}name(){return"windows-1251"}language(){return"ru"}};L.windows_1251=$t;var en=class extends z{byteMap(){return[32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,0,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,
106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,129,32,131,32,32,32,32,136,32,138,32,156,141,142,143,144,32,32,32,32,32,32,
32,152,32,154,32,156,32,32,159,32,32,32,32,32,32,32,32,32,32,170,32,32,32,32,32,32,32,32,32,32,181,32,32,32,32,32,32,32,32,32,32,192,193,194,195,196,197,198,199,
200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,32,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,32,
32,32,32,244,32,32,32,32,249,32,251,252,32,32,255]}ngrams(){return[2148321,2148324,2148551,2153185,2153965,2154977,2155492,2156231,13050055,13091104,13093408,13095200,
13099296,13099459,13099463,13099464,13099466,13099468,13099469,13099471,13099475,13099482,13099486,13099491,13099494,13099501,13099808,13100064,13100234,13115591,
13181127,13181149,13181153,13181155,13181158,13246663,13574343,13617440,13705415,13748512,13836487,14295239,14344684,14544160,14753991,14797088,14806048,14806304,
14885063,14927648,14928160,14935072,14950599,15016135,15058720,15124449,15131680,15474887,15540423,15540451,15540454,15583520,15585568,15590432]}name(){return"w\
indows-1256"}language(){return"ar"}};L.windows_1256=en;var tn=class extends z{match(t){return t.inputBytes.some(n=>n>=128)?super.match(t):null}byteMap(){let t=new Array(
256).fill(32);t[39]=0;for(let n=65;n<=90;n++)t[n]=n+32;for(let n=97;n<=122;n++)t[n]=n;t[142]=142,t[168]=t[184]=184,t[170]=t[186]=186,t[175]=t[191]=191,t[181]=181;
for(let n=192;n<=214;n++)t[n]=n+32;for(let n=216;n<=222;n++)t[n]=n+32;t[223]=223;for(let n=224;n<=246;n++)t[n]=n;for(let n=248;n<=254;n++)t[n]=n;return t}ngrams(){
return[new O("et",[2122090,2122098,2123109,2124135,2124385,2124641,2124645,2124649,2124655,2124661,2124897,2125417,2125678,2126441,2126693,2126949,6365281,6365290,
6365291,6365292,6382112,6382624,6384499,6386549,6386785,6387297,6561908,6578464,6583667,6627435,6627443,6645100,6645107,6646816,6646885,6646900,6648608,6648692,
6889579,6906912,6910570,6910752,6971680,7037299,7038309,7039346,7040879,7041893,7041908,7104875,7107616,7544929,7544939,7562528,7562604,7566437,7566441,7566708,
7627115,7627124,7629088,7697184,7697253,7697505]),new O("lv",[2122098,2122601,2122849,2124146,2124154,2124897,2125282,2125921,2125938,2126433,2126689,2126699,2126949,
2127214,2127457,6365289,6365301,6365302,6382185,6383904,6384499,6384751,6385778,6386293,6386464,6386806,6449509,6452512,6515052,6515060,6578464,6578546,6583584,
6584864,6644850,6646123,6646643,6647393,6648608,6680693,6889577,6907236,6907376,6908642,6909046,7041908,7102836,7106404,7233824,7300193,7496043,7501166,7544947,
7544949,7544950,7566453,7566574,7632160,7632489,7676022,7695904,7697184,7758188,14840608]),new O("lt",[2122089,2122341,2124146,2124641,2124905,2125167,2126433,2126689,
2126699,2126709,2126945,2126949,2126965,2127457,2127465,6365300,6365424,6383904,6383988,6384112,6384738,6384993,6385268,6386274,6386292,6386976,6387050,6418553,
6447392,6448489,6448494,6647401,6648949,6889569,6889577,6889579,6889581,6906217,6907246,6907252,6909543,6910496,6910752,6942827,6971757,6972704,7037289,7037292,
7103073,7104869,7170419,7171947,7269152,7301733,7302009,7303968,7496176,7544937,7544939,7544950,7564129,7629088,7632246,7957356])]}name(){return"windows-1257"}};
L.windows_1257=tn;var nn=class extends z{match(t){return t.inputBytes.some(n=>n>=128)?super.match(t):null}byteMap(){let t=new Array(256).fill(32);t[39]=0;for(let n=65;n<=
90;n++)t[n]=n+32;for(let n=97;n<=122;n++)t[n]=n;t[131]=131,t[136]=136,t[140]=t[156]=156,t[159]=255,t[170]=170,t[181]=181,t[186]=186;for(let n=192;n<=203;n++)t[n]=
n+32;t[204]=204;for(let n=205;n<=209;n++)t[n]=n+32;t[210]=210;for(let n=211;n<=214;n++)t[n]=n+32;for(let n=216;n<=221;n++)t[n]=n+32;t[222]=222,t[223]=223;for(let n=224;n<=
246;n++)t[n]=n;for(let n=248;n<=253;n++)t[n]=n;return t[255]=255,t}ngrams(){return[2122600,2122721,2123625,2123887,2125415,2125928,2126952,2126953,2126962,2127465,
2127584,6419060,6496355,6496374,6514720,6514925,6545763,6758504,6758510,6758516,6758518,6812782,6815198,6815221,6824052,6844402,6876526,6889582,6889588,6941394,
6941420,6941426,7217251,7217262,7217268,7235360,7235572,7235581,7235616,7302759,7336547,7610483,7629053,7629290,7631471,7676020,7760362,7790624,13396256,13397607,
14557288,14771048,15395950,15397492,15494759,15496224,15560296,15885088,15886624,15887904,15889440,16018976,16108649,16643532]}name(){return"windows-1258"}language(){
return"vi"}};L.windows_1258=nn;var rn=class extends z{byteMap(){let t=new Array(256).fill(32);t[39]=0;for(let n=65;n<=90;n++)t[n]=n+32;for(let n=97;n<=122;n++)t[n]=
n;for(let n=161;n<=218;n++)t[n]=n;for(let n=223;n<=251;n++)t[n]=n;return t}ngrams(){return[2138578,2138856,2146514,2148291,2154949,10604985,10605251,10669479,10671554,
10799058,11064263,11195847,11200960,11200995,11910083,12042976,12042979,12047848,12132544,12165586,12173522,12305360,12314553,12636873,12828960,12829619,12829633,
12832936,12832994,12837026,13091779,13095353,13095617,13096117,13226679,13226724,13293544,13477063,13674707,13689538,13744416,13805473,13812171,13812452,13812512,
13812704,13814226,13821111,13879249,13940155,14009017,14010324,14149837,14721749,14728167,14796240,14860964,14920425,14924193,14989250,15258279,15262634,15319250,
15328185]}name(){return"windows-874"}language(){return"th"}};L.windows_874=rn;var on=class extends z{byteMap(){return[32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,0,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,97,98,99,
100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,
111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,163,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,163,32,32,32,32,32,32,32,32,32,32,32,32,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,
209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,
217,218,219,220,221,222,223]}ngrams(){return[2147535,2148640,2149313,2149327,2150081,2150085,2150338,2150607,2150610,2151105,2151375,2151380,2151631,2152224,2152399,
2153153,2153684,2154196,12701385,12702936,12963032,12963529,12964820,12964896,13094688,13181136,13223200,13224224,13226272,13419982,13420832,13424846,13549856,13550880,
13552069,13552081,13553440,13553623,13574352,13574355,13574359,13617103,13617696,13618392,13618464,13620180,13621024,13621185,13684684,13685445,13685449,13685455,
13812183,13813188,13881632,13882561,13882569,13882583,13944268,13946656,13946834,13948960,14272544,14603471]}name(){return"KOI8-R"}language(){return"ru"}};L.KOI8_R=
on});var xs=j(W=>{"use strict";var qa=W&&W.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(W,"__esModule",{value:!0});W.ISO_2022_CN=
W.ISO_2022_KR=W.ISO_2022_JP=void 0;var Ra=qa(de()),Ye=class{constructor(){this.escapeSequences=[]}name(){return"ISO_2022"}match(t){let n,r,o,i=0,a=0,u=0,f,g=t.inputBytes,
b=t.inputLen;e:for(n=0;n<b;n++){if(g[n]==27){t:for(o=0;o<this.escapeSequences.length;o++){let d=this.escapeSequences[o];if(b-n<d.length)continue t;for(r=1;r<d.length;r++)
if(d[r]!=g[n+r])continue t;i++,n+=d.length-1;continue e}a++}(g[n]==14||g[n]==15)&&u++}return i==0?null:(f=(100*i-100*a)/(i+a),i+u<5&&(f-=(5-(i+u))*10),f<=0?null:
(0,Ra.default)(t,this,f))}},sn=class extends Ye{constructor(){super(...arguments),this.escapeSequences=[[27,36,40,67],[27,36,40,68],[27,36,64],[27,36,65],[27,36,
66],[27,38,64],[27,40,66],[27,40,72],[27,40,73],[27,40,74],[27,46,65],[27,46,70]]}name(){return"ISO-2022-JP"}language(){return"ja"}};W.ISO_2022_JP=sn;var xn=class extends Ye{constructor(){
super(...arguments),this.escapeSequences=[[27,36,41,67]]}name(){return"ISO-2022-KR"}language(){return"kr"}};W.ISO_2022_KR=xn;var an=class extends Ye{constructor(){
super(...arguments),this.escapeSequences=[[27,36,41,65],[27,36,41,71],[27,36,42,72],[27,36,41,69],[27,36,43,73],[27,36,43,74],[27,36,43,75],[27,36,43,76],[27,36,
43,77],[27,78],[27,79]]}name(){return"ISO-2022-CN"}language(){return"zh"}};W.ISO_2022_CN=an});var is=j(O0=>{"use strict";Object.defineProperty(O0,"__esModule",{value:!0});O0.isByteArray=void 0;var Va=e=>e==null||typeof e!="object"?!1:isFinite(e.length)&&
e.length>=0;O0.isByteArray=Va});var cs=j(N=>{"use strict";var Qa=N&&N.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in
o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),
e[r]=t[n]})),Ga=N&&N.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),
P0=N&&N.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(
n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&Qa(
n,t,r[o]);return Ga(n,t),n}})(),ln=N&&N.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(N,"__esModule",{value:!0});N.detectFileSync=
N.detectFile=N.analyse=N.detect=void 0;var as=ln(Jo()),Ya=ln($o()),Wa=ln(es()),D0=P0(ts()),We=P0(rs()),Q=P0(ss()),cn=P0(xs()),Xa=is(),Ja=[new Wa.default,new D0.
UTF_16BE,new D0.UTF_16LE,new D0.UTF_32BE,new D0.UTF_32LE,new We.sjis,new We.big5,new We.euc_jp,new We.euc_kr,new We.gb_18030,new cn.ISO_2022_JP,new cn.ISO_2022_KR,
new cn.ISO_2022_CN,new Q.ISO_8859_1,new Q.ISO_8859_2,new Q.ISO_8859_5,new Q.ISO_8859_6,new Q.ISO_8859_7,new Q.ISO_8859_8,new Q.ISO_8859_9,new Q.windows_1251,new Q.
windows_1256,new Q.windows_1257,new Q.windows_1258,new Q.windows_874,new Q.KOI8_R,new Ya.default],Za=e=>{let t=(0,N.analyse)(e);return t.length>0?t[0].name:null};
N.detect=Za;var $a=e=>{if(!(0,Xa.isByteArray)(e))throw new Error("Input must be a byte array, e.g. Buffer or Uint8Array");let t=[];for(let i=0;i<256;i++)t[i]=0;
for(let i=e.length-1;i>=0;i--)t[e[i]&255]++;let n=!1;for(let i=128;i<=159;i+=1)if(t[i]!==0){n=!0;break}let r={byteStats:t,c1Bytes:n,rawInput:e,rawLen:e.length,inputBytes:e,
inputLen:e.length};return Ja.map(i=>i.match(r)).filter(i=>!!i).sort((i,a)=>a.confidence-i.confidence)};N.analyse=$a;var ec=(e,t={})=>new Promise((n,r)=>{let o,i=(0,as.
default)(),a=(f,g)=>{o&&i.closeSync(o),f?r(f):g?n((0,N.detect)(g)):r(new Error("No error and no buffer received"))},u=t?.sampleSize||0;if(u>0){o=i.openSync(e,"r");
let f=Buffer.allocUnsafe(u);i.read(o,f,0,u,t.offset,(g,b)=>{g?a(g,null):(b<u&&(f=f.subarray(0,b)),a(null,f))});return}i.readFile(e,a)});N.detectFile=ec;var tc=(e,t={})=>{
let n=(0,as.default)();if(t&&t.sampleSize){let r=n.openSync(e,"r"),o=Buffer.allocUnsafe(t.sampleSize),i=n.readSync(r,o,0,t.sampleSize,t.offset);return i<t.sampleSize&&
(o=o.subarray(0,i)),n.closeSync(r),(0,N.detect)(o)}return(0,N.detect)(n.readFileSync(e))};N.detectFileSync=tc;N.default={analyse:N.analyse,detect:N.detect,detectFileSync:N.
detectFileSync,detectFile:N.detectFile}});import{constants as Cc}from"os";var T=class extends Error{constructor(n,r){super(n);this.detail=r}},Fx=(e,{answer:t})=>e.trim()===t;function vn(e,{ending:t,output:n,detail:r,cause:o,ms:i},a=!1){
let u=n.trim(),f=a&&t==="finished"?u.slice(u.lastIndexOf(`
`)+1).trim():u,g=t!=="finished"?t:Fx(f,e)?"agreed":"wrong";return{testCase:e,verdict:g,got:f,detail:r,cause:o,ms:i}}var Mn,V0,Be;function En(){return Mn??=Promise.resolve().then(()=>(Sn(),Cn)).then(Hx),Mn}async function Hx(e){let t=atob(e.packedWasm),n=new Uint8Array(t.length);
for(let a=0;a<t.length;a++)n[a]=t.charCodeAt(a);let r=new Response(n).body?.pipeThrough(new DecompressionStream("gzip")),o=await WebAssembly.compile(await new Response(
r).arrayBuffer()),i=e.createGlue();await i.default({module_or_path:o}),[V0,Be]=[{build:e,module:o},i]}function qx(){if(V0)return V0;throw Object.assign(new Error("call and await init() first"),{code:"not-ready"})}function Rx(){if(!Be){let{build:e,module:t}=qx(),n=e.createGlue();n.initSync({module:t}),Be=n}return Be}function ne(e,t=1){try{return e(Rx())}catch(n){if(!(n instanceof
WebAssembly.RuntimeError)||(Be=void 0,t===0))throw n;return ne(e,t-1)}}var Vx=/"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/,Ln=/\/\/.*|\/\*[\s\S]*?\*\//,Tn=/#.*/,Qx=e=>e.replace(/[^\n]/g,
" ");function Nn(e,t,n){let r=new RegExp(`(${Vx.source})|${t.source}`,"g");return e.replace(r,(o,i)=>i&&n?o:Qx(o))}var In=e=>Nn(e,new RegExp(`${Ln.source}|${Tn.
source}`),!0),Q0=(e,t=!1)=>Nn(e,t?Tn:Ln,!1);function Bn(e){let t=Q0(e),n=o=>{let i=[];for(let[a,u]of t.slice(0,o).matchAll(/(?<!\.)\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)[^{};]*\{|[{}]/gu))
a==="}"?i.pop():i.push(u);return i},r=t.matchAll(/\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu);return{packagePrefix:t.
match(/^\s*package\s+([^;]+);/)?.[1]?.replace(/\s/g,"").concat(".")??"",publicClass:[...r].find(({index:o})=>n(o).length===0)?.[1],classOf(o){let i=t.search(o);
return i<0?void 0:n(i).filter(Boolean).join("$")||void 0}}}var Gx=60,Yx=120;function G0(e,t){let n=t.filter(({verdict:r},o)=>r!=="agreed"||o<Gx||o>=t.length-Yx).filter(({verdict:r})=>r!=="timeout").map(({testCase:r,verdict:o,
got:i})=>({setup:r.setup,printed:o==="crash"?null:i}));return ne(r=>r.diagnose(e,n))}var Wx=/\b(f(re)?open\s*\(\s*"(?!\/dev\/)[^"]+"\s*,\s*"r|ifstream\s+\w+\s*[({]\s*"(?!\/dev\/))/,
Xx=/^[ \t]*#[ \t]*if[\s\S]*?^[ \t]*#[ \t]*endif/gm;function jn({verdict:e,got:t,detail:n="",testCase:r},o,i=""){let a=/ENOENT|FileNotFound|NoSuchFile/.test(n)||
Wx.test(In(i.replace(Xx,"")));if(o===0&&a)return"readsFile";if(e!=="wrong")return;if(!t&&o===0)return"printsNothing";let u=t.endsWith(r.answer)?t.slice(0,-r.answer.
length):"";return/[^\d.-]$/.test(u)?"printsMore":void 0}var Ze=({input:e})=>Number.parseInt(e,10),$e=class{constructor(t){this.timeouts=0;this.ceiling=1/0;this.largestAgreed=-1;this.waiting=[...t]}get isEmpty(){return this.
waiting.length===0}next(t){let{retry:n}=this;if(this.retry=void 0,n||!t||this.tooSlow&&this.timeouts>=5)return n;let r=this.waiting.findIndex(o=>Ze(o)<this.ceiling||
Ze(o)<=this.largestAgreed);return r<0?void 0:this.waiting.splice(r,1)[0]}note(t){let{testCase:n,verdict:r}=t,o=n===this.doubtful?.testCase;if(o&&(this.doubtful=
void 0),r!=="timeout"){this.largestAgreed=Math.max(this.largestAgreed,Ze(n)),o&&(this.ceiling=1/0);return}this.timeouts++,this.ceiling=Math.min(this.ceiling,Ze(
n)),o?this.tooSlow=t:this.doubtful?this.waiting.push(n):this.tooSlow||([this.doubtful,this.retry]=[t,n])}};var e0=class{constructor(t,n,r){this.program=t;this.limitMs=n;this.signal=r;this.byInput=new Map}get all(){return[...this.byInput.values()]}async attempt(t,n){let r=this.
byInput.get(t.input);if(r&&r.verdict!=="timeout")return r;let o=await this.program.run(t.input,this.limitMs,n);if(n.aborted)return;let i=vn(t,o,this.program.answersLast);
return this.byInput.set(t.input,i),i}async first(t,n,r=1/0){let o=new Map,i=h=>{for(let[A,S]of o)A>h&&S.abort()},a=this.signal.aborted||r<=0,u=()=>{a=!0,i(-1)},
f,g=0,b=async()=>{for(;!f&&!a;){let h=t();if(!h)return;let[A,S]=[g++,new AbortController];o.set(A,S);let v=await this.attempt(h,S.signal).finally(()=>o.delete(A));
!v||!n(v)||(f={index:A,trial:v},i(A))}},d=Number.isFinite(r)?setTimeout(u,r):void 0;this.signal.addEventListener("abort",u);try{return await Promise.all(Array.from(
{length:this.program.lanes},b)),f?.trial}finally{u(),clearTimeout(d),this.signal.removeEventListener("abort",u)}}firstOf(t,n,r){let o=t.filter(({input:i})=>this.
byInput.get(i)?.verdict!=="timeout");return this.first(()=>o.shift(),n,r)}};var t0={seed:1,budgetSeconds:20,timeoutSeconds:10},Jx=.4,Zx=3e4,$x=4e3,ei=({verdict:e})=>e!=="agreed"&&e!=="timeout";async function On(e){let{puzzle:t,program:n,
budgetMs:r,limitMs:o,signal:i}=e,a=ne(M=>M.testCases(t,e.seed,e.cases)),[u,f,g]=[new e0(n,o,i),new $e(a),performance.now()],b=M=>g+M-performance.now(),d=[],h=r,
A=M=>e.onProgress?.({agreed:d.length,total:a.length,leftMs:Math.max(0,b(h)),found:M}),S=M=>{let R=f.tooSlow;return f.note(M),f.tooSlow&&!R&&(h=Math.max(r,$x-b(0))),
M.verdict==="agreed"&&d.push(M),A(),ei(M)};A();let v=await u.first(()=>f.next(b(h)>0),S,r+o+500),F=Math.min(Jx*r,Zx,b(r+o)),q=v&&jn(v,d.filter(({got:M})=>M!==v.
got).length,n.code),X=v&&(q?{found:v,hint:q}:await ti(t,v,u,F,A));return{agreed:d.length,end:i.aborted?"stopped":f.isEmpty?"cases":"budget",slowest:d.reduce((M,R)=>M&&
M.ms>=R.ms?M:R,void 0),tooSlow:f.tooSlow,doubtful:f.doubtful,...X}}async function ti(e,t,n,r,o){let i=performance.now()+r,a=(h,A)=>n.firstOf(h,A,i-performance.now()).
catch(S=>{if(!(S instanceof T))throw S}),u=async()=>{for(let h=-1;h<n.all.length;)h=n.all.length,await a(G0(e,n.all).ask,()=>!1);return G0(e,n.all).mistake??void 0},
f=({verdict:h})=>h===t.verdict;o(t);let g=await u(),d=n.all.find(h=>g&&h.testCase.trap===g&&f(h))??t;for(let h=d;h;){d=h,o(d);let{setup:A}=d.testCase;h=await a(
ne(S=>S.shrink(A)),f)}return{found:d,mistake:await u()}}var Dn=`// Put this below your solution.
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    int** clockHands = malloc(n * sizeof *clockHands);
    for (int r = 0; r < n; r++) {
        clockHands[r] = malloc(n * sizeof **clockHands);
        for (int c = 0; c < n; c++) if (scanf("%d", &clockHands[r][c]) != 1) return 1;
    }
    // The answer gets a line of its own, after anything that solution prints.
    printf("\\n%lld\\n", (long long) solution(clockHands, n, n));
    return 0;
}
`;var Pn=`// Put this below your solution.
#include <iostream>
#include <vector>
int main() {
    int n;
    std::cin >> n;
    std::vector<std::vector<int>> clockHands(n, std::vector<int>(n));
    for (auto& row : clockHands) for (int& hand : row) std::cin >> hand;
    auto answer = solution(clockHands);
    // The answer gets a line of its own, after anything that solution prints.
    std::cout << "\\n" << answer << "\\n";
}
`;var Fn=`# Put this below your solution.
n = int(input())
answer = solution([list(map(int, input().split())) for _ in range(n)])
# The answer gets a line of its own, after anything that solution prints.
print(f"\\n{answer}")
`;var Kn=`// Save this as Main.java, beside your Solution.java.
public class Main {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int n = in.nextInt();
        int[][] clockHands = new int[n][n];
        for (int[] row : clockHands) for (int c = 0; c < n; c++) row[c] = in.nextInt();
        // The answer gets a line of its own, after anything that solution prints.
        System.out.println("\\n" + new Solution().solution(clockHands));
    }
}
`;var zn={tab:"Clocks",title:"The grid of clocks",rule:({positions:e})=>e==="2"?"One turn switches a lamp and its four neighbours: how few turns put them all out?":
"One turn moves a hand and its four neighbours a step clockwise: how few turns bring them all to twelve?",original:"Programmers 131702",rules:["Each clock in a \
grid has one hand, at 0 (twelve o\u2019clock), 1 (three), 2 (six) or 3 (nine). Turning a clock moves its hand a step clockwise, and the hands above, below, left and \
right of it too.","Find the fewest turns that bring every hand to twelve, or -1 if none do. With two positions, this is the game Lights Out."],format:"A grid su\
ch as [[0,3],[3,3]], or rows of digits. For programs: the side, then the rows.",judgeLimits:"A square of side 2 to 8, with 4 positions, that can be solved.",ourLimits:"\
Sides of 1 to 512, 2 to 12 positions, solvable or not.",pasteExample:"[[0,3,3,0],[3,2,2,3],[0,3,2,0],[0,3,3,3]] -> 3",lesson:"The first row decides everything",
wrongTab:"This looks like a grid of clocks. Paste it in the Clocks tab.",mistakes:{"turns-wrong-way":["Turning the wrong way","Hands only go clockwise: one at 3\
 needs one turn, not three."],"only-zero-or-one":["Only 0 or 1 turns in the first row","Each dial of the first row can be turned 0, 1, 2 or 3 times."],"skips-la\
st-row":["Not checking the last row","A first row counts only if the last row also ends at twelve."],"takes-first-solution":["Taking the first solution","4\xD74 an\
d 5\xD75 boards have several solutions, with different totals."]}},Un={tab:"\uC2DC\uACC4",title:"\uC2DC\uACC4 \uACA9\uC790",rule:({positions:e})=>e==="2"?"\uC804\uAD6C \uD558\uB098\
\uB97C \uB204\uB974\uBA74 \uC0C1\uD558\uC88C\uC6B0\uB3C4 \uD568\uAED8 \uBC14\uB01D\uB2C8\uB2E4. \uCD5C\uC18C \uBA87 \uBC88 \uB20C\uB7EC\uC57C \uBAA8\uB450 \uAEBC\uC9C8\uAE4C\uC694?":
"\uC2DC\uACC4 \uD558\uB098\uB97C \uB3CC\uB9AC\uBA74 \uC0C1\uD558\uC88C\uC6B0\uB3C4 \uD568\uAED8 \uB3D5\uB2C8\uB2E4. \uCD5C\uC18C \uBA87 \uBC88 \uB3CC\uB824\uC57C \uBAA8\uB450 12\uC2DC\uAC00 \uB420\uAE4C\uC694?",
original:"\uD504\uB85C\uADF8\uB798\uBA38\uC2A4 \uACE0\uACE0\uD559 \uCD5C\uACE0\uC758 \uBC1C\uACAC",rules:["\uACA9\uC790\uC758 \uC2DC\uACC4\uB9C8\uB2E4 \uBC14\uB298\uC774 \uD558\uB098\uC529 \uC788\uACE0, \uAC12\uC740 0(12\uC2DC), 1(3\uC2DC), 2(6\uC2DC), 3(9\uC2DC) \uC911\
 \uD558\uB098\uC785\uB2C8\uB2E4. \uC2DC\uACC4 \uD558\uB098\uB97C \uC870\uC791\uD558\uBA74 \uADF8 \uC2DC\uACC4\uC640 \uC0C1\uD558\uC88C\uC6B0 \uC2DC\uACC4\uC758 \uBC14\uB298\uC774 \uC2DC\uACC4 \uBC29\uD5A5\uC73C\uB85C \uD55C \uCE78\uC529 \uB3D5\uB2C8\uB2E4.",
"\uBAA8\uB4E0 \uBC14\uB298\uC744 12\uC2DC\uB85C \uB9DE\uCD94\uB294 \uCD5C\uC18C \uC870\uC791 \uD69F\uC218\uB97C \uAD6C\uD558\uC138\uC694. \uB9DE\uCD9C \uC218 \uC5C6\uC73C\uBA74 -1\uC785\uB2C8\uB2E4. \uBC29\uD5A5\uC774 \uB450 \uAC1C\uBFD0\uC774\uBA74 \uB77C\uC774\uCE20 \uC544\uC6C3 \uAC8C\uC784\uACFC \uAC19\uC2B5\uB2C8\uB2E4."],
format:"[[0,3],[3,3]] \uAC19\uC740 2\uCC28\uC6D0 \uBC30\uC5F4\uC774\uB098 \uC22B\uC790\uB85C \uB41C \uD589\uB4E4. \uD504\uB85C\uADF8\uB7A8\uC5D0\uB294 \uD55C \uBCC0\uC758 \uAE38\uC774 \uB2E4\uC74C\uC5D0 \uD589\uB4E4\uC744 \uC90D\uB2C8\uB2E4.",
judgeLimits:"\uD55C \uBCC0\uC774 2~8\uC778 \uC815\uC0AC\uAC01\uD615, 4\uBC29\uD5A5, \uD56D\uC0C1 \uD480 \uC218 \uC788\uC74C",ourLimits:"\uAC00\uB85C\uC138\uB85C 1~512, 2~12\uBC29\uD5A5, \uD480 \uC218 \
\uC5C6\uB294 \uD310\uB3C4 \uAC00\uB2A5",pasteExample:"[[0,3,3,0],[3,2,2,3],[0,3,2,0],[0,3,3,3]] \u2192 3",lesson:"\uCCAB \uD589\uC774 \uBAA8\uB4E0 \uAC83\uC744 \uC815\uD55C\uB2E4",
wrongTab:"\uC2DC\uACC4 \uD310\uCC98\uB7FC \uBCF4\uC785\uB2C8\uB2E4. \uC2DC\uACC4 \uD0ED\uC5D0 \uBD99\uC5EC \uB123\uC5B4 \uBCF4\uC138\uC694.",mistakes:{"turns-wr\
ong-way":["\uBC18\uB300 \uBC29\uD5A5\uC73C\uB85C \uB3CC\uB9BC","\uBC14\uB298\uC740 \uC2DC\uACC4 \uBC29\uD5A5\uC73C\uB85C\uB9CC \uB3D5\uB2C8\uB2E4. \uAC12\uC774 3\uC774\uBA74 \uC138 \uBC88\uC774 \uC544\uB2C8\uB77C \uD55C \uBC88\uC785\uB2C8\uB2E4."],
"only-zero-or-one":["\uCCAB \uD589\uC744 0\uBC88, 1\uBC88\uB9CC \uB3CC\uB824 \uBD04","\uCCAB \uD589\uC758 \uC2DC\uACC4\uB294 \uAC01\uAC01 0\uBC88\uBD80\uD130 3\uBC88\uAE4C\uC9C0 \uB3CC\uB9B4 \uC218 \uC788\uC2B5\uB2C8\uB2E4."],
"skips-last-row":["\uB9C8\uC9C0\uB9C9 \uD589\uC744 \uD655\uC778\uD558\uC9C0 \uC54A\uC74C","\uB9C8\uC9C0\uB9C9 \uD589\uAE4C\uC9C0 12\uC2DC\uAC00 \uB418\uB294 \uCCAB \uD589\uB9CC \uB2F5\uC774 \uB429\uB2C8\uB2E4."],
"takes-first-solution":["\uCC98\uC74C \uCC3E\uC740 \uD574\uC5D0\uC11C \uBA48\uCDA4","4\xD74\uC640 5\xD75 \uD310\uC740 \uD574\uAC00 \uC5EC\uB7EC \uAC1C\uC774\uACE0, \uD574\uB9C8\uB2E4 \uD69F\uC218\uAC00 \uB2E4\uB985\uB2C8\uB2E4."]}};var c0=globalThis,Hn=e=>e,n0=c0.trustedTypes,qn=n0?n0.createPolicy("lit-html",{createHTML:e=>e}):void 0,W0="$lit$",$=`lit$${Math.random().toFixed(9).slice(2)}$`,
X0="?"+$,xi=`<${X0}>`,ce=c0.document===void 0?{createTreeWalker:()=>({})}:document,r0=()=>ce.createComment(""),Oe=e=>e===null||typeof e!="object"&&typeof e!="fu\
nction",J0=Array.isArray,Wn=e=>J0(e)||typeof e?.[Symbol.iterator]=="function",Y0=`[ 	
\f\r]`,je=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Rn=/-->/g,Vn=/>/g,ie=RegExp(`>|${Y0}(?:([^\\s"'>=/]+)(${Y0}*=${Y0}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Qn=/'/g,Gn=/"/g,Xn=/^(?:script|style|textarea|title)$/i,Z0=e=>(t,...n)=>({_$litType$:e,strings:t,values:n}),l0=Z0(1),ye=Z0(2),Jc=Z0(
3),re=Symbol.for("lit-noChange"),I=Symbol.for("lit-nothing"),Yn=new WeakMap,ae=ce.createTreeWalker(ce,129);function Jn(e,t){if(!J0(e)||!e.hasOwnProperty("raw"))
throw Error("invalid template strings array");return qn!==void 0?qn.createHTML(t):t}var Zn=(e,t)=>{let n=e.length-1,r=[],o,i=t===2?"<svg>":t===3?"<math>":"",a=je;
for(let u=0;u<n;u++){let f=e[u],g,b,d=-1,h=0;for(;h<f.length&&(a.lastIndex=h,b=a.exec(f),b!==null);)h=a.lastIndex,a===je?b[1]==="!--"?a=Rn:b[1]!==void 0?a=Vn:b[2]!==
void 0?(Xn.test(b[2])&&(o=RegExp("</"+b[2],"g")),a=ie):b[3]!==void 0&&(a=ie):a===ie?b[0]===">"?(a=o??je,d=-1):b[1]===void 0?d=-2:(d=a.lastIndex-b[2].length,g=b[1],
a=b[3]===void 0?ie:b[3]==='"'?Gn:Qn):a===Gn||a===Qn?a=ie:a===Rn||a===Vn?a=je:(a=ie,o=void 0);let A=a===ie&&e[u+1].startsWith("/>")?" ":"";i+=a===je?f+xi:d>=0?(r.
push(g),f.slice(0,d)+W0+f.slice(d)+$+A):f+$+(d===-2?u:A)}return[Jn(e,i+(e[n]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),r]},De=class e{constructor({strings:t,
_$litType$:n},r){let o;this.parts=[];let i=0,a=0,u=t.length-1,f=this.parts,[g,b]=Zn(t,n);if(this.el=e.createElement(g,r),ae.currentNode=this.el.content,n===2||n===
3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(o=ae.nextNode())!==null&&f.length<u;){if(o.nodeType===1){if(o.hasAttributes())for(let d of o.
getAttributeNames())if(d.endsWith(W0)){let h=b[a++],A=o.getAttribute(d).split($),S=/([.?@])?(.*)/.exec(h);f.push({type:1,index:i,name:S[2],strings:A,ctor:S[1]===
"."?s0:S[1]==="?"?x0:S[1]==="@"?i0:fe}),o.removeAttribute(d)}else d.startsWith($)&&(f.push({type:6,index:i}),o.removeAttribute(d));if(Xn.test(o.tagName)){let d=o.
textContent.split($),h=d.length-1;if(h>0){o.textContent=n0?n0.emptyScript:"";for(let A=0;A<h;A++)o.append(d[A],r0()),ae.nextNode(),f.push({type:2,index:++i});o.
append(d[h],r0())}}}else if(o.nodeType===8)if(o.data===X0)f.push({type:2,index:i});else{let d=-1;for(;(d=o.data.indexOf($,d+1))!==-1;)f.push({type:7,index:i}),d+=
$.length-1}i++}}static createElement(t,n){let r=ce.createElement("template");return r.innerHTML=t,r}};function le(e,t,n=e,r){if(t===re)return t;let o=r!==void 0?
n._$Co?.[r]:n._$Cl,i=Oe(t)?void 0:t._$litDirective$;return o?.constructor!==i&&(o?._$AO?.(!1),i===void 0?o=void 0:(o=new i(e),o._$AT(e,n,r)),r!==void 0?(n._$Co??=
[])[r]=o:n._$Cl=o),o!==void 0&&(t=le(e,o._$AS(e,t.values),o,r)),t}var o0=class{constructor(t,n){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=n}get parentNode(){
return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:n},parts:r}=this._$AD,o=(t?.creationScope??ce).importNode(n,!0);ae.currentNode=
o;let i=ae.nextNode(),a=0,u=0,f=r[0];for(;f!==void 0;){if(a===f.index){let g;f.type===2?g=new Pe(i,i.nextSibling,this,t):f.type===1?g=new f.ctor(i,f.name,f.strings,
this,t):f.type===6&&(g=new a0(i,this,t)),this._$AV.push(g),f=r[++u]}a!==f?.index&&(i=ae.nextNode(),a++)}return ae.currentNode=ce,o}p(t){let n=0;for(let r of this.
_$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(t,r,n),n+=r.strings.length-2):r._$AI(t[n])),n++}},Pe=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,n,r,o){
this.type=2,this._$AH=I,this._$AN=void 0,this._$AA=t,this._$AB=n,this._$AM=r,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,
n=this._$AM;return n!==void 0&&t?.nodeType===11&&(t=n.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,n=this){t=le(this,t,n),
Oe(t)?t===I||t==null||t===""?(this._$AH!==I&&this._$AR(),this._$AH=I):t!==this._$AH&&t!==re&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.
T(t):Wn(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==
I&&Oe(this._$AH)?this._$AA.nextSibling.data=t:this.T(ce.createTextNode(t)),this._$AH=t}$(t){let{values:n,_$litType$:r}=t,o=typeof r=="number"?this._$AC(t):(r.el===
void 0&&(r.el=De.createElement(Jn(r.h,r.h[0]),this.options)),r);if(this._$AH?._$AD===o)this._$AH.p(n);else{let i=new o0(o,this),a=i.u(this.options);i.p(n),this.
T(a),this._$AH=i}}_$AC(t){let n=Yn.get(t.strings);return n===void 0&&Yn.set(t.strings,n=new De(t)),n}k(t){J0(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,
r,o=0;for(let i of t)o===n.length?n.push(r=new e(this.O(r0()),this.O(r0()),this,this.options)):r=n[o],r._$AI(i),o++;o<n.length&&(this._$AR(r&&r._$AB.nextSibling,
o),n.length=o)}_$AR(t=this._$AA.nextSibling,n){for(this._$AP?.(!1,!0,n);t!==this._$AB;){let r=Hn(t).nextSibling;Hn(t).remove(),t=r}}setConnected(t){this._$AM===
void 0&&(this._$Cv=t,this._$AP?.(t))}},fe=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,n,r,o,i){this.type=1,this.
_$AH=I,this._$AN=void 0,this.element=t,this.name=n,this._$AM=o,this.options=i,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.
strings=r):this._$AH=I}_$AI(t,n=this,r,o){let i=this.strings,a=!1;if(i===void 0)t=le(this,t,n,0),a=!Oe(t)||t!==this._$AH&&t!==re,a&&(this._$AH=t);else{let u=t,f,
g;for(t=i[0],f=0;f<i.length-1;f++)g=le(this,u[r+f],n,f),g===re&&(g=this._$AH[f]),a||=!Oe(g)||g!==this._$AH[f],g===I?t=I:t!==I&&(t+=(g??"")+i[f+1]),this._$AH[f]=
g}a&&!o&&this.j(t)}j(t){t===I?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},s0=class extends fe{constructor(){super(...arguments),
this.type=3}j(t){this.element[this.name]=t===I?void 0:t}},x0=class extends fe{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.
name,!!t&&t!==I)}},i0=class extends fe{constructor(t,n,r,o,i){super(t,n,r,o,i),this.type=5}_$AI(t,n=this){if((t=le(this,t,n,0)??I)===re)return;let r=this._$AH,o=t===
I&&r!==I||t.capture!==r.capture||t.once!==r.once||t.passive!==r.passive,i=t!==I&&(r===I||o);o&&this.element.removeEventListener(this.name,this,r),i&&this.element.
addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(
t)}},a0=class{constructor(t,n,r){this.element=t,this.type=6,this._$AN=void 0,this._$AM=n,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(t){le(this,t)}},$n={
M:W0,P:$,A:X0,C:1,L:Zn,R:o0,D:Wn,V:le,I:Pe,H:fe,N:x0,U:i0,B:s0,F:a0},ii=c0.litHtmlPolyfillSupport;ii?.(De,Pe),(c0.litHtmlVersions??=[]).push("3.3.3");var ai=new Uint8Array,ci=(e,t)=>`r${e+1}c${t+1}`;function $0(e){let[t=0,n]=e.slice(1).split("c").map(r=>Number(r)-1);return[t,n]}function li({fact:e,hands:t,marks:n},r,o){
let i={hands:t,badges:n,solved:!1},a={...i,areWeights:!1,showsZeros:!0},u=f=>Math.floor(f/o);switch(e.kind){case"firstRow":case"cheapest":return{...a,band:0,focus:0};case"\
dial":{let f=g=>g===e.cell;return{...a,isOutlined:f,isFixed:f,focus:e.cell}}case"row":return{...a,band:e.row,isFixed:f=>u(f)===e.row&&n[f+o],focus:e.row*o};case"\
lastRow":case"works":case"map":case"effect":return{...a,band:r-1,isOutlined:f=>t[f],focus:Math.max((r-1)*o,t.findIndex(Boolean))};case"invariant":return{...i,cross:ci(
u(e.cell),e.cell%o),focus:e.cell};default:return i}}function et({drawn:e,known:t,explanation:n,revealed:r,state:o,own:i}){let a=t.asSet?.status==="unsolvable",u=Math.
max(e.rows,e.columns)>32,f=r&&!i.hidesSolution&&!o.figure&&(!a||u);return{...e,badges:f&&t.asPlayed?.cells||ai,areWeights:a,...n&&li(n.step,e.rows,e.columns)}}function f0({
drawn:{rows:e,columns:t},width:n,own:r,state:o,still:i}){let a=Math.max(e,t)>32,u=a||n/t<24&&!o.figure&&!i;return{must:a,may:u,isOn:a||u&&(r.zoomed??n/t<16)}}var er=e=>f0(
e).isOn&&!["map","sum","count","work"].includes(e.explanation?.step.fact.kind??""),fi=({explanation:e})=>e?.names[e.index]?.split("@")[0];function tr(e){let{drawn:t,
own:n,hinted:r,moves:o,marks:i}=e;if(!f0(e).isOn)return{top:0,left:0,rows:t.rows,columns:t.columns};let a=Math.max(5,Math.min(12,Math.floor(e.width/36))),[u,f]=[
Math.min(a,t.rows),Math.min(a,t.columns)],g=([h,A=0])=>({top:Math.max(0,Math.min(h-(u>>1),t.rows-u)),left:Math.max(0,Math.min(A-(f>>1),t.columns-f)),rows:u,columns:f}),
{focus:b}=et(e),d=g(n.pickedAt===fi(e)&&n.centre||(b===void 0?$0(i[0]?.from??o.at(-1)??"r1"):[Math.floor(b/t.columns),b%t.columns]));return r&&!ui(d,r)?g($0(r)):
d}function ui({top:e,left:t,rows:n,columns:r},o){let[i,a=t]=$0(o);return i>=e&&i<e+n&&a>=t&&a<t+r}var nr={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},Fe=e=>(...t)=>({_$litDirective$:e,values:t}),Ae=class{constructor(t){}get _$AU(){return this.
_$AM._$AU}_$AT(t,n,r){this._$Ct=t,this._$AM=n,this._$Ci=r}_$AS(t,n){return this.update(t,n)}update(t,n){return this.render(...n)}};var di={},pi=Fe(class extends Ae{constructor(){super(...arguments),this.ot=di}render(e,t){return t()}update(e,[t,n]){if(Array.isArray(t)){if(Array.isArray(this.
ot)&&this.ot.length===t.length&&t.every((r,o)=>r===this.ot[o]))return re}else if(this.ot===t)return re;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(
t,n)}});var{I:ll}=$n;var rr=e=>e.strings===void 0;var Ke=(e,t)=>{let n=e._$AN;if(n===void 0)return!1;for(let r of n)r._$AO?.(t,!1),Ke(r,t);return!0},u0=e=>{let t,n;do{if((t=e._$AM)===void 0)break;n=t._$AN,n.delete(
e),e=t}while(n?.size===0)},or=e=>{for(let t;t=e._$AM;e=t){let n=t._$AN;if(n===void 0)t._$AN=n=new Set;else if(n.has(e))break;n.add(e),hi(t)}};function mi(e){this.
_$AN!==void 0?(u0(this),this._$AM=e,or(this)):this._$AM=e}function gi(e,t=!1,n=0){let r=this._$AH,o=this._$AN;if(o!==void 0&&o.size!==0)if(t)if(Array.isArray(r))
for(let i=n;i<r.length;i++)Ke(r[i],!1),u0(r[i]);else r!=null&&(Ke(r,!1),u0(r));else Ke(this,e)}var hi=e=>{e.type==nr.CHILD&&(e._$AP??=gi,e._$AQ??=mi)},d0=class extends Ae{constructor(){
super(...arguments),this._$AN=void 0}_$AT(t,n,r){super._$AT(t,n,r),or(this),this.isConnected=t._$AU}_$AO(t,n=!0){t!==this.isConnected&&(this.isConnected=t,t?this.
reconnected?.():this.disconnected?.()),n&&(Ke(this,t),u0(this))}setValue(t){if(rr(this._$Ct))this._$Ct._$AI(t,this);else{let n=[...this._$Ct._$AH];n[this._$Ci]=
t,this._$Ct._$AI(n,this,0)}}disconnected(){}reconnected(){}};var tt=new WeakMap,bi=Fe(class extends d0{render(e){return I}update(e,[t]){let n=t!==this.G;return n&&this.rt(void 0),(n||this.lt!==this.ct)&&(this.G=t,this.ht=
e.options?.host,this.rt(this.ct=e.element)),I}rt(e){if(this.G!==void 0)if(this.isConnected||(e=void 0),typeof this.G=="function"){let t=this.ht??globalThis,n=tt.
get(t);n===void 0&&(n=new WeakMap,tt.set(t,n)),n.get(this.G)!==void 0&&this.G.call(this.ht,void 0),n.set(this.G,e),e!==void 0&&this.G.call(this.ht,e)}else this.
G.value=e}get lt(){return typeof this.G=="function"?tt.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){
this.rt(this.ct)}});function _(e,t=22){let n=String(e),r=Math.floor((t-1)/2);return n.length>t?`${n.slice(0,t-1-r)}\u2026${n.slice(-r)}`:n}function D(e){let t=String(e),n=[...String(
t.length-1)].map(r=>"\u2070\xB9\xB2\xB3\u2074\u2075\u2076\u2077\u2078\u2079"[Number(r)]).join("");return t.length>15?`\u2248 ${t[0]}.${t[1]}\xD710${n}`:t.replace(
/\B(?=(\d{3})+$)/g,",")}function U(e,t,n=`${t}s`){return`${_(e)} ${String(e)==="1"?t:n}`}function sr(e,t,n){return _(e)+(/[013678]$/.test(String(e))?t:n)}var oe=e=>sr(
e,"\uC740","\uB294"),ze=e=>sr(e,"\uC744","\uB97C"),ke=e=>["\uCCAB\uC9F8","\uB458\uC9F8","\uC14B\uC9F8","\uB137\uC9F8","\uB2E4\uC12F\uC9F8","\uC5EC\uC12F\uC9F8"][e-
1]??`${e}\uBC88\uC9F8`;var ee=e=>U(e,"turn"),_i={one:"dial",home:"at twelve",away:"off twelve",value:e=>`hand at ${e}`,prompt:"Click a dial to turn it and its neighbours. Bring every \
hand to twelve.",editPrompt:"Click a dial to move that hand alone.",already:"Every hand is already at twelve."},wi={one:"lamp",home:"off",away:"on",value:e=>["o\
ff","on"][e]??"",prompt:"Click a lamp to switch it and its neighbours. Turn every lamp off.",editPrompt:"Click a lamp to switch it alone.",already:"Every lamp i\
s already off."},xr=e=>e===2?wi:_i;function yi({positions:e,rows:t,columns:n,solutions:r,total:o,proven:i,map:a}){let{one:u,home:f,away:g}=xr(e),b=r==="0"?"none\
 works":`${D(r)} work${r==="1"?"s":""}`;return{firstRow:()=>`Order does not matter, and ${e} turns change nothing, so each ${u} only needs a count below ${e}. G\
uess the counts of the first row (the badges), and make those turns.`,dial:({cell:d,turns:h})=>`Only the ${u} below can still change the ringed one, in column ${d%
n+1}: the others that reach it are decided. ${h?`To leave it ${f},`:`It is ${f} already, so`} the one below must take ${ee(h)}${h?" next":""}.`,row:({row:d,turns:h})=>`${d>
1?"And so on down the board. ":""}To leave all of row ${d+1} ${f}, row ${d+2} has no choice: ${ee(h)} in all.`,lastRow:({wrong:d,turns:h})=>d?`No row is left to\
 fix the last one, which has ${U(d,u)} ${g}. This first row fails.`:`The whole last row is ${f}. This first row works, with ${ee(h)}.`,works:({turns:d})=>`With \
this first row, the last row ends up ${f} by itself: a solution of ${ee(d)}.${d>1?" That alone does not show that it is the cheapest.":""}`,map:({all:d})=>`So c\
hase every first row${a?", one a cell":""}: of ${D(d)}, ${b}.${a?.ties?a.least<a.most?` Totals run from ${a.least} to ${a.most}; stronger green is fewer, and th\
e cheapest ${a.ties>1?`${a.ties} are`:"is"} circled.`:` ${a.ties>1?"Each":"It"} takes ${ee(a.least)}.`:""}${a?` The framed one, ${a.row}, ${a.total<0?"fails":`t\
akes ${a.total}`}.`:""}`,effect:({cell:d})=>`On a solved board, turn ${u} ${d+1} of the first row once${t>1?" and chase":""}. What is left in the last row is th\
at ${u}\u2019s effect.`,sum:()=>`Effects add. Take the last row that an unturned first row leaves, and add an effect for each turn, modulo ${e}. That gives the \
last row with no new chase.`,count:()=>`Which counts make the sum all 0? That is ${U(n,"equation")}, one a column. Solving finds the first rows without trying t\
hem: ${b}.`,cheapest:()=>r==="1"?"This is the only first row that works.":`No first row ${i?"that works":"found so far"} has a lower total than this one.`,witness:({
sum:d})=>`Here is why. Multiply each ${u}\u2019s value by its badge and add up: modulo ${e} that is ${d}, and a solved board has 0.`,invariant:({added:d,sum:h})=>`\
Turning this cross adds its badges, ${d}, a multiple of ${e}. The sum is still ${h}.`,work:({all:d,fast:h})=>`The loop chases every first row. The equations tak\
e ${n+1} chases to set up, and once solved, one for each solution\u2019s total.${BigInt(h)<BigInt(d)?"":" Here that saves nothing."}`,answer:()=>r==="0"?"No tur\
n changes the sum weighted by these badges, so it never reaches 0. The answer is -1.":`The cheapest solution${i?"":" found"} takes ${ee(o)}${o?": the badges, st\
ill to be made":""}. ${i?"That is the answer.":"Fewer may be possible."}`}}var ir={name:"Clock grid",things:xr,answer:"Fewest turns",impossible:"No turns can so\
lve this board. Explain shows why.",bestFound:"Best found",notProven:e=>`Not proven to be the fewest. At least ${e} are needed.`,solutions:e=>e==="1"?"the only \
solution":`cheapest of ${_(e)} solutions`,rows:"Rows",columns:"Columns",positions:"Positions",cell:(e,t)=>`row ${e}, column ${t}`,dial:(e,t,n,r)=>`${e}, ${t}${n!==
null?`, ${r?`weight ${n}`:ee(n)}`:""}`,turned:"Turns so far",left:"Fewest left",searching:"Searching for the fewest turns",solved:(e,t)=>`Solved in ${ee(e)}${t===
null?".":t?`: ${t} more than the best.`:": the fewest possible!"}`,hint:e=>`Turn ${e}.`,showSolution:"Show the solution",playBest:"Play the solution",zoom:"Zoom\
 in",zoomed:(e,t)=>`From ${e} to ${t}. Pick another part on the map.`,pan:{back:"Move left",up:"Move up",down:"Move down",forward:"Move right"},stopped:"The sea\
rch is stopped.",stoppedEarly:"The search was stopped before it found a solution.",resume:"Resume",board:"The board",turnsPicture:"Its turns",weightsPicture:"Th\
e weights",steps:yi,invitations:{row:"Click in row 1 to try another first row.",map:"Click a cell to chase that first row.",effect:"Click in row 1 to see anothe\
r effect.",sum:"Click a line to add that effect once more.",witness:"Click anywhere on the board to try to change the sum."},firstRow:"first row",lastRow:"last \
row",unturned:"unturned",effect:e=>`effect ${e}`,outcome:e=>e<0?"fails":ee(e),firstRows:["All first rows","Those that work"],chases:["Chases by the loop","Chase\
s with the equations"]};var Ai={one:"\uC2DC\uACC4",home:"12\uC2DC\uB85C \uB9DE\uCD94",away:"12\uC2DC\uAC00 \uC544\uB2CC",value:e=>`\uBC14\uB298 ${e}`,prompt:"\uC2DC\uACC4\uB97C \uB204\uB974\uBA74 \uC0C1\uD558\uC88C\uC6B0\uB3C4 \uD568\uAED8 \uB3D5\uB2C8\uB2E4. \uBAA8\uB4E0 \uBC14\
\uB298\uC744 12\uC2DC\uB85C \uB9DE\uCDB0 \uBCF4\uC138\uC694.",editPrompt:"\uC2DC\uACC4\uB97C \uB204\uB974\uBA74 \uADF8 \uBC14\uB298 \uD558\uB098\uB9CC \uB3D5\uB2C8\uB2E4.",
already:"\uC774\uBBF8 \uBAA8\uB4E0 \uBC14\uB298\uC774 12\uC2DC\uC785\uB2C8\uB2E4."},ki={one:"\uC804\uAD6C",home:"\uB044",away:"\uCF1C\uC9C4",value:e=>e?"\uCF1C\uC9D0":
"\uAEBC\uC9D0",prompt:"\uC804\uAD6C\uB97C \uB204\uB974\uBA74 \uC0C1\uD558\uC88C\uC6B0\uB3C4 \uD568\uAED8 \uBC14\uB01D\uB2C8\uB2E4. \uBAA8\uB4E0 \uC804\uAD6C\uB97C \uAEBC \uBCF4\uC138\uC694.",
editPrompt:"\uC804\uAD6C\uB97C \uB204\uB974\uBA74 \uADF8 \uC804\uAD6C\uB9CC \uBC14\uB01D\uB2C8\uB2E4.",already:"\uC774\uBBF8 \uBAA8\uB4E0 \uC804\uAD6C\uAC00 \uAEBC\uC838 \uC788\uC2B5\uB2C8\uB2E4."},
ar=e=>e===2?ki:Ai,cr={name:"\uC2DC\uACC4 \uACA9\uC790",things:ar,answer:"\uCD5C\uC18C \uC870\uC791 \uD69F\uC218",impossible:"\uC5B4\uB5BB\uAC8C \uB3CC\uB824\uB3C4 \uD480 \uC218 \uC5C6\uB294 \uD310\uC785\uB2C8\uB2E4. \uC774\uC720\uB294 \uD480\uC774 \uBCF4\uAE30\uC5D0 \uC788\uC2B5\uB2C8\
\uB2E4.",bestFound:"\uCC3E\uC740 \uAC83 \uC911 \uCD5C\uC18C",notProven:e=>`\uCD5C\uC19F\uAC12\uC774\uB77C\uB294 \uC99D\uBA85\uC740 \uC5C6\uC2B5\uB2C8\uB2E4. \uC801\uC5B4\uB3C4 ${e}\
\uBC88\uC740 \uD544\uC694\uD569\uB2C8\uB2E4.`,solutions:e=>e==="1"?"\uC720\uC77C\uD55C \uD574":`\uD574 ${_(e)}\uAC1C \uC911 \uCD5C\uC18C`,rows:"\uD589",columns:"\
\uC5F4",positions:"\uBC29\uD5A5 \uC218",cell:(e,t)=>`${e}\uD589 ${t}\uC5F4`,dial:(e,t,n,r)=>`${e}, ${t}${n!==null?`, ${r?`\uAC00\uC911\uCE58 ${n}`:`\uB3CC\uB9B4 \uD69F\uC218 ${n}`}`:
""}`,turned:"\uB3CC\uB9B0 \uD69F\uC218",left:"\uB0A8\uC740 \uCD5C\uC18C \uD69F\uC218",searching:"\uCD5C\uC18C \uD69F\uC218\uB97C \uCC3E\uB294 \uC911",solved:(e,t)=>`${e}\
\uBC88 \uB9CC\uC5D0 \uC131\uACF5!${t===null?"":t?` \uCD5C\uC18C\uBCF4\uB2E4 ${t}\uBC88 \uB9CE\uC2B5\uB2C8\uB2E4.`:" \uCD5C\uC18C \uD69F\uC218\uC785\uB2C8\uB2E4."}`,
hint:e=>`${e}\uC744 \uB3CC\uB824 \uBCF4\uC138\uC694.`,showSolution:"\uB3CC\uB9B4 \uACF3 \uD45C\uC2DC",playBest:"\uC815\uB2F5 \uC7AC\uC0DD",zoom:"\uD655\uB300",zoomed:(e,t)=>`${e}\
\uBD80\uD130 ${t}\uAE4C\uC9C0\uC785\uB2C8\uB2E4. \uC9C0\uB3C4\uC5D0\uC11C \uB2E4\uB978 \uACF3\uC744 \uACE0\uB97C \uC218 \uC788\uC2B5\uB2C8\uB2E4.`,pan:{back:"\uC67C\uCABD\
\uC73C\uB85C",up:"\uC704\uB85C",down:"\uC544\uB798\uB85C",forward:"\uC624\uB978\uCABD\uC73C\uB85C"},stopped:"\uD0D0\uC0C9\uC744 \uBA48\uCDC4\uC2B5\uB2C8\uB2E4.",
stoppedEarly:"\uD574\uB97C \uCC3E\uAE30 \uC804\uC5D0 \uD0D0\uC0C9\uC744 \uBA48\uCDC4\uC2B5\uB2C8\uB2E4.",resume:"\uC774\uC5B4\uC11C \uD0D0\uC0C9",board:"\uC2DC\uACC4 \uD310",
turnsPicture:"\uB3CC\uB9B4 \uD69F\uC218",weightsPicture:"\uAC00\uC911\uCE58",steps({positions:e,rows:t,columns:n,solutions:r,total:o,proven:i,map:a}){let{one:u,
home:f,away:g}=ar(e),b=`\uC131\uACF5\uD558\uB294 \uAC83\uC740 ${r==="0"?"\uD558\uB098\uB3C4 \uC5C6\uC2B5\uB2C8\uB2E4":`${D(r)}\uAC00\uC9C0\uC785\uB2C8\uB2E4`}.`;
return{firstRow:()=>`\uC21C\uC11C\uB294 \uC0C1\uAD00\uC5C6\uACE0 ${e}\uBC88 \uC870\uC791\uD558\uBA74 \uC81C\uC790\uB9AC\uC774\uBBC0\uB85C, ${u}\uB9C8\uB2E4 ${e}\
\uBCF4\uB2E4 \uC791\uC740 \uD69F\uC218\uB9CC \uC815\uD558\uBA74 \uB429\uB2C8\uB2E4. \uCCAB \uD589\uC758 \uD69F\uC218\uB97C \uBC30\uC9C0\uCC98\uB7FC \uC815\uD558\uACE0 \uC870\uC791\uD588\uC2B5\uB2C8\uB2E4.`,
dial:({cell:d,turns:h})=>`\uD14C\uB450\uB9AC \uCE5C ${d%n+1}\uC5F4 ${u}\uB97C \uBC14\uAFC0 \uC218 \uC788\uB294 \uAC83 \uC911 \uB0A8\uC740 \uAC83\uC740 \uBC14\uB85C \uC544\uB798\uBFD0\uC785\uB2C8\uB2E4. ${h?
`\uC774 ${u}\uB97C ${f}\uB824\uBA74 \uC544\uB798\uB97C ${h}\uBC88 \uC870\uC791\uD574\uC57C \uD569\uB2C8\uB2E4.`:"\uC774\uBBF8 \uB9DE\uC544 \uC788\uC73C\uB2C8 \uC544\uB798\uB294 0\uBC88\uC774\uC5B4\uC57C \uD569\uB2C8\uB2E4."}`,
row:({row:d,turns:h})=>`${d>1?"\uC774\uB807\uAC8C \uACC4\uC18D \uB0B4\uB824\uAC11\uB2C8\uB2E4. ":""}${d+1}\uD589\uC744 \uBAA8\uB450 ${f}\uB824\uBA74 ${d+2}\uD589\uC758 \uD69F\uC218\
\uB294 \uC800\uC808\uB85C \uC815\uD574\uC9D1\uB2C8\uB2E4. \uBAA8\uB450 ${h}\uBC88\uC785\uB2C8\uB2E4.`,lastRow:({wrong:d,turns:h})=>d?`\uB9C8\uC9C0\uB9C9 \uD589\uC740 \uACE0\uCCD0 \uC904 \uD589\uC774 \uC5C6\uB294\uB370 ${g}\
 ${u}\uAC00 ${d}\uAC1C \uB0A8\uC558\uC2B5\uB2C8\uB2E4. \uC774 \uCCAB \uD589\uC740 \uC2E4\uD328\uC785\uB2C8\uB2E4.`:`\uB9C8\uC9C0\uB9C9 \uD589\uAE4C\uC9C0 \uBAA8\uB450 \uB9DE\uC558\uC2B5\uB2C8\uB2E4. \uC774 \uCCAB \uD589\uC740 ${h}\
\uBC88 \uB9CC\uC5D0 \uC131\uACF5\uD569\uB2C8\uB2E4.`,works:({turns:d})=>`\uC774 \uCCAB \uD589\uC774\uB77C\uBA74 \uB9C8\uC9C0\uB9C9 \uD589\uAE4C\uC9C0 \uC800\uC808\uB85C \uB9DE\uC2B5\uB2C8\uB2E4. ${d}\
\uBC88\uC9DC\uB9AC \uD574\uC785\uB2C8\uB2E4.${d>1?" \uC774\uAC83\uB9CC\uC73C\uB85C\uB294 \uCD5C\uC18C\uC778\uC9C0 \uC54C \uC218 \uC5C6\uC2B5\uB2C8\uB2E4.":""}`,
map:({all:d})=>`\uADF8\uB798\uC11C \uCCAB \uD589 ${D(d)}\uAC00\uC9C0\uB97C ${a?"\uD55C \uCE78\uC5D0 \uD558\uB098\uC529 ":""}\uBAA8\uB450 \uD574 \uBD05\uB2C8\uB2E4. ${b}${a?.
ties?a.least<a.most?` \uD69F\uC218\uB294 ${a.least}~${a.most}\uBC88\uC785\uB2C8\uB2E4. \uC801\uC744\uC218\uB85D \uCD08\uB85D\uC0C9\uC774 \uB69C\uB837\uD558\uACE0, \uB3D9\uADF8\uB780 \uCE78\uC774 \uCD5C\uC18C\uC785\uB2C8\uB2E4.`:
` ${a.ties>1?"\uBAA8\uB450 ":""}${a.least}\uBC88\uC774 \uB4ED\uB2C8\uB2E4.`:""}${a?` \uD14C\uB450\uB9AC \uCE5C ${a.row}\uC758 \uACB0\uACFC\uB294 ${a.total<0?"\uC2E4\uD328":
`${a.total}\uBC88`}\uC785\uB2C8\uB2E4.`:""}`,effect:({cell:d})=>`\uB2E4 \uB9DE\uCD98 \uD310\uC5D0\uC11C \uCCAB \uD589\uC758 ${ke(d+1)} ${u}\uB9CC \uD55C \uBC88 \uC870\uC791${t>
1?"\uD558\uACE0 \uB05D\uAE4C\uC9C0 \uB0B4\uB824\uAC11\uB2C8\uB2E4":"\uD569\uB2C8\uB2E4"}. \uB9C8\uC9C0\uB9C9 \uD589\uC5D0 \uB0A8\uB294 \uAC12\uC774 \uC774 ${u}\uC758\
 \uD6A8\uACFC\uC785\uB2C8\uB2E4.`,sum:()=>`\uD6A8\uACFC\uB294 \uB354\uD574\uC9D1\uB2C8\uB2E4. \uCCAB \uD589\uC744 \uADF8\uB300\uB85C \uB450\uC5C8\uC744 \uB54C\uC758 \uB9C8\uC9C0\uB9C9 \uD589\uC5D0 \uAC01 \uD6A8\uACFC\uB97C \uD69F\uC218\uB9CC\uD07C \uB354\uD558\uBA74(mod ${e}\
), \uB2E4\uC2DC \uB0B4\uB824\uAC00\uC9C0 \uC54A\uC544\uB3C4 \uB9C8\uC9C0\uB9C9 \uD589\uC744 \uC555\uB2C8\uB2E4.`,count:()=>`\uD569\uC744 \uBAA8\uB450 0\uC73C\uB85C \uB9CC\uB4DC\uB294 \uD69F\uC218\uB294? \uC5F4\uB9C8\uB2E4 \uD558\uB098\uC529, \uBC29\uC815\uC2DD ${n}\
\uAC1C\uB97C \uD480\uBA74 \uCCAB \uD589\uC744 \uC77C\uC77C\uC774 \uD574 \uBCF4\uC9C0 \uC54A\uC544\uB3C4 \uB429\uB2C8\uB2E4. ${b}`,cheapest:()=>r==="1"?"\uC131\uACF5\uD558\uB294 \uCCAB \uD589\
\uC740 \uC774\uAC83\uBFD0\uC785\uB2C8\uB2E4.":`${i?"\uC131\uACF5\uD558\uB294":"\uC9C0\uAE08\uAE4C\uC9C0 \uCC3E\uC740"} \uCCAB \uD589 \uC911\uC5D0 \uC774\uBCF4\uB2E4 \uD69F\uC218\uAC00 \uC801\uC740 \uAC83\uC740 \uC5C6\uC2B5\uB2C8\uB2E4.`,
witness:({sum:d})=>`\uC774\uC720\uB294 \uC774\uB807\uC2B5\uB2C8\uB2E4. ${u}\uC758 \uAC12\uC5D0 \uBC30\uC9C0\uC758 \uC218\uB97C \uACF1\uD574 \uBAA8\uB450 \uB354\uD558\uBA74 mod ${e}\
\uC5D0\uC11C ${d}\uC778\uB370, \uB2E4 \uB9DE\uCD98 \uD310\uC774\uB77C\uBA74 0\uC774\uC5B4\uC57C \uD569\uB2C8\uB2E4.`,invariant:({added:d,sum:h})=>`\uC774 \uC2ED\uC790\uB97C \uB3CC\uB9AC\uBA74 \uBC30\uC9C0\uC758\
 \uD569 ${d}\uB9CC\uD07C \uB298\uC5B4\uB098\uB294\uB370, ${e}\uC758 \uBC30\uC218\uB77C\uC11C \uD569\uC740 \uC5EC\uC804\uD788 ${h}\uC785\uB2C8\uB2E4.`,work:({all:d,
fast:h})=>`\uBC18\uBCF5\uBB38\uC740 \uCCAB \uD589\uB9C8\uB2E4 \uD55C \uBC88\uC529 \uB0B4\uB824\uAC11\uB2C8\uB2E4. \uBC29\uC815\uC2DD\uC740 \uC138\uC6B8 \uB54C ${n+
1}\uBC88, \uD47C \uB4A4\uC5D0\uB294 \uD574\uB9C8\uB2E4 \uD55C \uBC88\uC529 \uB0B4\uB824\uAC11\uB2C8\uB2E4.${BigInt(h)<BigInt(d)?"":" \uC774 \uD310\uC5D0\uC11C\uB294 \uC774\uB4DD\uC774 \uC5C6\uC2B5\uB2C8\uB2E4."}`,
answer:()=>r==="0"?"\uC5B4\uB514\uB97C \uC870\uC791\uD574\uB3C4 \uBC30\uC9C0\uB97C \uACF1\uD55C \uD569\uC774 \uBCC0\uD558\uC9C0 \uC54A\uC73C\uB2C8 0\uC774 \uB420 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4. \uC815\uB2F5\uC740 -1\uC785\uB2C8\uB2E4.":
`${i?"":"\uCC3E\uC740 \uAC83 \uC911 "}\uAC00\uC7A5 \uC801\uC740 \uD574\uB294 ${o?"\uC774 \uD310\uC744 \uBC30\uC9C0\uB9CC\uD07C \uC870\uC791\uD558\uB294 \uAC83\uC73C\uB85C, ":
""}\uBAA8\uB450 ${o}\uBC88\uC785\uB2C8\uB2E4. ${i?"\uC774\uAC83\uC774 \uC815\uB2F5\uC785\uB2C8\uB2E4.":"\uB354 \uC801\uC740 \uD574\uAC00 \uC788\uC744 \uC218\uB3C4 \uC788\uC2B5\uB2C8\uB2E4."}`}},
invitations:{row:"1\uD589\uC744 \uB20C\uB7EC \uCCAB \uD589\uC744 \uBC14\uAFD4 \uBCF4\uC138\uC694.",map:"\uCE78\uC744 \uB204\uB974\uBA74 \uADF8 \uCCAB \uD589\uC73C\uB85C \uB0B4\uB824\uAC00 \uBD05\uB2C8\uB2E4.",
effect:"1\uD589\uC744 \uB20C\uB7EC \uB2E4\uB978 \uD6A8\uACFC\uB3C4 \uBCF4\uC138\uC694.",sum:"\uC904\uC744 \uB204\uB974\uBA74 \uADF8 \uD6A8\uACFC\uB97C \uD55C \uBC88 \uB354 \uB354\uD569\uB2C8\uB2E4.",
witness:"\uC544\uBB34 \uACF3\uC774\uB098 \uB20C\uB7EC \uD569\uC744 \uBC14\uAFD4 \uBCF4\uC138\uC694."},firstRow:"\uCCAB \uD589",lastRow:"\uB9C8\uC9C0\uB9C9 \uD589",
unturned:"\uADF8\uB300\uB85C \uB458 \uB54C",effect:e=>`\uD6A8\uACFC ${e}`,outcome:e=>e<0?"\uC2E4\uD328":`\uCD1D \uD69F\uC218 ${e}`,firstRows:["\uBAA8\uB4E0 \uCCAB \uD589",
"\uC131\uACF5\uD558\uB294 \uCCAB \uD589"],chases:["\uBC18\uBCF5\uBB38\uC774 \uB0B4\uB824\uAC00\uB294 \uD69F\uC218","\uBC29\uC815\uC2DD\uC744 \uC4F8 \uB54C \uB0B4\uB824\uAC00\uB294 \uD69F\uC218"]};var nt={en:ir,ko:cr};var vi=[31,150,138];function lr(e,t,{rows:n,columns:r,positions:o}){[e.width,e.height]=[r,n];let i=new ImageData(r,n),a=Array.from({length:o},(g,b)=>[...vi,b&&60+195*b/(o-1)]),u=new Uint32Array(
Uint8Array.from(a.flat()).buffer),f=new Uint32Array(i.data.buffer);for(let g=0;g<t.length;g++)f[g]=u[t[g]??0]??0;return e.getContext("2d")?.putImageData(i,0,0),
e}var Ci=64,[se,rt,ot]=[200,16,22],ur={en:{size:e=>`${e} positions`,rows:"Its rows, with 0 for twelve:",lamps:"Its rows, with 1 for on:"},ko:{size:e=>`${e}\uBC29\uD5A5`,
rows:"12\uC2DC\uB97C 0\uC73C\uB85C \uC801\uC740 \uAC01 \uD589:",lamps:"\uCF1C\uC9C4 \uACF3\uC744 1\uB85C \uC801\uC740 \uAC01 \uD589:"}},fr=({drawn:e,language:t})=>`${e.
rows}\xD7${e.columns}, ${ur[t].size(e.positions)}`;function Si(e){if(!er(e))return;let[t,n,r]=[et(e),tr(e),nt[e.language]],o=[[t.hands,r.board]];t.badges.length>
0&&o.push([t.badges,t.areWeights?r.weightsPicture:r.turnsPicture]);let i=Math.max(24,Math.min(se,se*t.rows/t.columns)),[a,u]=[se/t.columns,i/t.rows],f=([b,d],h)=>ye`<g transform="translate(${2+
h*(se+rt)} ${ot})"> <text class="caption" x="${se/2}" y="${-ot/2}">${d}</text> <rect class="well" width="${se}" height="${i}"/> <image width="${se}" height="${i}" preserveAspectRatio="none" image-rendering="optimizeSpeed" href="${lr(
document.createElement("canvas"),b,t).toDataURL()}"/> <rect class="mark" x="${n.left*a}" y="${n.top*u}" width="${n.columns*a}" height="${n.rows*u}"/> </g>`,g=o.
length*(se+rt)-rt+4;return{width:g,height:ot+i+2,widest:g,body:ye`${o.map(f)}`}}var dr={heading:e=>f0(e).isOn?fr(e):"",overview:Si,describe(e){let{rows:t,columns:n,
hands:r,positions:o}=e.drawn,i=`${nt[e.language].name} (${fr(e)}).`;if(e.explanation||r.length>Ci)return i;let a=(u,f)=>r.subarray(f*n,(f+1)*n).join(" ");return`${i}\
 ${ur[e.language][o===2?"lamps":"rows"]} ${Array.from({length:t},a).join(" / ")}.`}};var pr=e=>({python:`def solution(clockHands):
    n = len(clockHands)
    # ${e}
    return 0
`,cpp:`#include <vector>
using namespace std;

int solution(vector<vector<int>> clockHands) {
    int n = clockHands.size();
    // ${e}
    return 0;
}
`,c:`#include <stdlib.h>

int solution(int** clockHands, size_t clockHands_rows, size_t clockHands_cols) {
    int n = clockHands_rows;
    // ${e}
    return 0;
}
`,java:`class Solution {
    public int solution(int[][] clockHands) {
        int n = clockHands.length;
        // ${e}
        return 0;
    }
}
`,javascript:`function solution(clockHands) {
  const n = clockHands.length;
  // ${e}
  return 0;
}
`});var Mi=300,mr=(e,t)=>({puzzle:"clocks",input:e,positions:t}),xt=(e,t)=>Array(e).fill(t.repeat(e)).join("/"),st=(e,t)=>ne(n=>n.surprise(mr(xt(e,"0"),t),1)),gr={words:{
en:zn,ko:Un},picture:dr,marking:{whole:{label:{en:"Whole rows",ko:"\uD589 \uC804\uCCB4"},of:e=>e.replace(/c\d+$/,"")}},number:"131702",original:"https://school.\
programmers.co.kr/learn/courses/30/lessons/131702",starters:pr,call:{mains:{python:Fn,cpp:Pn,c:Dn,java:Kn},argument:'text.trim().split("\\n").slice(1).map((row) \
=> row.split(" ").map(Number))'},looksLike:/^[^\d]*[[{]\s*[[{]/,isQuick:({input:e="",positions:t})=>e.length<=Mi&&!t,examples:[{label:{en:"Three turns",ko:"3\uD68C\uBA74 \
\uB05D"},setup:{input:"0330/3223/0320/0333"}},{label:{en:"First found is not best",ko:"\uCC98\uC74C \uCC3E\uC740 \uD574\uB294 \uC624\uB2F5"},setup:{input:"0130/\
1200/3022/0200"}},{label:{en:"Lights Out 5\xD75",ko:"\uB77C\uC774\uCE20 \uC544\uC6C3 5\xD75"},setup:{input:xt(5,"1"),positions:"2"}},{label:{en:"12 positions",ko:"\
12\uBC29\uD5A5 \uC2DC\uACC4"},setup:()=>st(4,"12")},{label:{en:"Unsolvable",ko:"\uD480 \uC218 \uC5C6\uB294 \uD310"},setup:{input:"1000/0000/0000/0000"}},{label:{
en:"30\xD730: a billion solutions",ko:"30\xD730: \uD574\uAC00 10\uC5B5 \uAC1C"},setup:()=>st(30)},{label:{en:"39\xD739: a long search",ko:"39\xD739: \uC624\uB798 \uAC78\uB9AC\uB294 \uD0D0\uC0C9"},
setup:()=>st(39)},{label:{en:"255\xD7255: a fractal",ko:"255\xD7255: \uD504\uB799\uD138"},setup:()=>mr(xt(255,"1"),"2")}]};var hr={tab:"Digits",title:"Digit tiles",rule:({tiles:e})=>`With ${e===void 0?"one tile of each digit":"the tiles in the tray"}, which number can you make that \
is nearest to N?`,original:"BOJ 14629",rules:["You have ten tiles, 0 to 9. Put some of them in a row to make a number. It cannot start with 0, though 0 alone is\
 a number.","Make the number nearest to N. If two are as near, the answer is the smaller. With no tiles at all, the answer is -1."],format:"One number: N.",judgeLimits:"\
1 \u2264 N \u2264 10\xB9\xB2, and one tile of each digit.",ourLimits:"N \u2265 0 of up to 1,000 digits, and 0 to 1,000 tiles of each digit.",pasteExample:`333 -\
> 329
2100 -> 2098`,lesson:"Only two numbers can win",mistakes:{"tie-goes-up":["The tie","When two numbers are as close, the answer is the smaller."],"keeps-length":[
"Keeping N\u2019s length","The nearest number may have a digit fewer than N."],"shared-used-digits":["One set of used digits for both sides","The number below a\
nd the number above each start with a full tray."],"never-backs-up":["Never backing up","Sometimes the number must break away from N before the first repeated d\
igit."],"thirty-two-bits":["32-bit integers","N goes up to 10\xB9\xB2, which needs 64 bits."],"above-largest":["N above 9876543210","No number above it can be m\
ade, so that is the answer."]}},br={tab:"\uC22B\uC790 \uC870\uAC01",title:"\uC22B\uC790 \uC870\uAC01",rule:({tiles:e})=>`${e===void 0?"0\uBD80\uD130 9\uAE4C\uC9C0 \uC870\uAC01\uC774 \uD558\uB098\uC529 \uC788\uC744 \uB54C,":
"\uC0C1\uC790\uC5D0 \uC788\uB294 \uC870\uAC01\uC73C\uB85C"} \uB9CC\uB4E4 \uC218 \uC788\uB294 \uC218 \uC911 N\uC5D0 \uAC00\uC7A5 \uAC00\uAE4C\uC6B4 \uAC83\uC740 \uBB34\uC5C7\uC77C\uAE4C\uC694?`,
original:"\uBC31\uC900 14629 \uC22B\uC790 \uC870\uAC01",rules:["0\uBD80\uD130 9\uAE4C\uC9C0 \uC801\uD78C \uC870\uAC01\uC774 \uD558\uB098\uC529 \uC788\uC2B5\uB2C8\uB2E4. \uADF8\uC911 \uBA87 \uAC1C\uB97C \uB098\uB780\uD788 \uB193\uC544 \uC218\uB97C \uB9CC\uB4ED\uB2C8\uB2E4. 0\uC73C\uB85C \uC2DC\uC791\uD560 \uC218\uB294 \uC5C6\uC9C0\uB9CC, 0 \uD558\uB098\uB9CC \uB193\uB294 \uAC83\uC740 \uB429\uB2C8\uB2E4.",
"N\uACFC \uCC28\uC774\uAC00 \uAC00\uC7A5 \uC791\uC740 \uC218\uB97C \uB9CC\uB4DC\uC138\uC694. \uADF8\uB7F0 \uC218\uAC00 \uB458\uC774\uBA74 \uC791\uC740 \uCABD\uC774 \uC815\uB2F5\uC785\uB2C8\uB2E4. \uC870\uAC01\uC774 \uD558\uB098\uB3C4 \uC5C6\uC73C\uBA74 -1\uC785\uB2C8\uB2E4."],
format:"\uC218 N \uD558\uB098",judgeLimits:"1 \u2264 N \u2264 10\xB9\xB2, \uC870\uAC01\uC740 \uC22B\uC790\uB9C8\uB2E4 \uD558\uB098",ourLimits:"N\uC740 0 \uC774\uC0C1 1,000\uC790\uB9AC\uAE4C\uC9C0\
, \uC870\uAC01\uC740 \uC22B\uC790\uB9C8\uB2E4 0~1,000\uAC1C",pasteExample:`333 \u2192 329
2100 \u2192 2098`,lesson:"\uD6C4\uBCF4\uB294 \uB2E8 \uB450 \uAC1C",mistakes:{"tie-goes-up":["\uCC28\uC774\uAC00 \uAC19\uC740 \uACBD\uC6B0","\uCC28\uC774\uAC00 \uAC19\uC73C\uBA74 \uB354 \uC791\uC740 \uC218\uAC00 \uC815\uB2F5\uC785\uB2C8\
\uB2E4."],"keeps-length":["N\uACFC \uAC19\uC740 \uC790\uB9BF\uC218\uB9CC \uBD04","\uD55C \uC790\uB9AC \uC9E7\uC740 \uC218\uAC00 \uB354 \uAC00\uAE4C\uC6B8 \uC218 \uC788\uC2B5\uB2C8\uB2E4."],
"shared-used-digits":["\uB450 \uD6C4\uBCF4\uAC00 \uC0AC\uC6A9 \uD45C\uC2DC\uB97C \uACF5\uC720","\uC791\uC740 \uCABD\uACFC \uD070 \uCABD\uC740 \uAC01\uAC01 \uC870\uAC01 \uC5F4 \uAC1C\uB97C \uC0C8\uB85C \uAC00\uC9C0\uACE0 \uC2DC\uC791\uD574\uC57C \uD569\uB2C8\uB2E4."],
"never-backs-up":["\uC55E\uC790\uB9AC\uB85C \uB418\uB3CC\uC544\uAC00\uC9C0 \uC54A\uC74C","\uC22B\uC790\uAC00 \uCC98\uC74C \uACB9\uCE58\uB294 \uC790\uB9AC\uBCF4\uB2E4 \uC55E\uC5D0\uC11C N\uACFC \uB2EC\uB77C\uC838\uC57C \uD560 \uB54C\uAC00 \uC788\uC2B5\uB2C8\uB2E4."],
"thirty-two-bits":["32\uBE44\uD2B8 \uC815\uC218 \uC0AC\uC6A9","N\uC740 10\xB9\xB2\uAE4C\uC9C0\uB77C\uC11C 64\uBE44\uD2B8 \uC815\uC218\uAC00 \uD544\uC694\uD569\uB2C8\uB2E4."],
"above-largest":["N\uC774 9876543210\uBCF4\uB2E4 \uD070 \uACBD\uC6B0","\uADF8\uBCF4\uB2E4 \uD070 \uC218\uB294 \uB9CC\uB4E4 \uC218 \uC5C6\uC73C\uB2C8 9876543210\uC774 \uC815\uB2F5\uC785\uB2C8\uB2E4."]}};var Ei={exact:({digits:e})=>`${_(e)} itself can be spelt.`,copy:({digits:e})=>e?`Copy N from the left for as long as there are digits for it: ${_(e)}. The next \
one is not available.`:"Not even N\u2019s first digit is available, so there is nothing to copy.",backUp:({digits:e,side:t},n)=>`${n}: further right, no place c\
an take a ${t==="below"?"smaller":"larger"} digit than N has there, so back up to ${e?_(e):"the very start"}.`,break:({digits:e,place:t,side:n},r)=>`${r}: break\
 away at place ${t+1} with ${e.at(-1)}, the closest ${n==="below"?"smaller":"larger"} digit available.`,fill:({digits:e,side:t},n)=>`${n}: to stay close, fill e\
ach place left with the ${t==="below"?"largest":"smallest"} digit available: ${_(e)}.`,otherLength:({digits:e,side:t},n)=>`${n}: no number of N\u2019s length can be \
spelt on this side, so take the ${t==="below"?"largest shorter":"smallest longer"} number: ${_(e)}.`,impossible:(e,t)=>`${t}: no number on this side can be spel\
t.`},p0=({step:e})=>Ei[e.action](e,e.side==="below"?"Below N":"Above N"),Li={exact:({digits:e})=>`${oe(e)} \uADF8\uB300\uB85C \uB9CC\uB4E4 \uC218 \uC788\uC2B5\uB2C8\uB2E4.`,
copy:({digits:e})=>e?`N\uC744 \uC67C\uCABD\uBD80\uD130 \uADF8\uB300\uB85C \uB530\uB77C \uB9CC\uB4E4\uBA74 ${_(e)}\uAE4C\uC9C0 \uB429\uB2C8\uB2E4. \uADF8\uB2E4\uC74C \uC22B\uC790\uB294 \uC4F8 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4.`:
"N\uC758 \uCCAB \uC22B\uC790\uBD80\uD130 \uC4F8 \uC218 \uC5C6\uC5B4\uC11C, \uADF8\uB300\uB85C \uB530\uB77C \uB9CC\uB4E4 \uBD80\uBD84\uC774 \uC5C6\uC2B5\uB2C8\uB2E4.",
backUp:({digits:e},t)=>`\uB354 \uB4A4\uC5D0\uC11C\uB294 N\uC758 \uC22B\uC790\uBCF4\uB2E4 ${t?"\uC791\uC740":"\uD070"} \uC22B\uC790\uB97C \uB193\uC744 \uC218 \uC5C6\uC73C\uB2C8 ${e?
_(e):"\uB9E8 \uC55E"}\uAE4C\uC9C0 \uB418\uB3CC\uC544\uAC11\uB2C8\uB2E4.`,break:({digits:e,place:t},n)=>`${ke(t+1)} \uC790\uB9AC\uC5D0\uB294 N\uC758 \uC22B\uC790\uBCF4\uB2E4 ${n?
"\uC791\uC740":"\uD070"} \uAC83 \uC911 \uAC00\uC7A5 \uAC00\uAE4C\uC6B4 ${ze(e.slice(-1))} \uB193\uC2B5\uB2C8\uB2E4. \uC5EC\uAE30\uC11C\uBD80\uD130 N\uACFC \uB2EC\uB77C\uC9D1\uB2C8\uB2E4.`,
fill:({digits:e},t)=>`N\uC5D0 \uCD5C\uB300\uD55C \uBD99\uB3C4\uB85D \uB0A8\uC740 \uC790\uB9AC\uB9C8\uB2E4 \uC4F8 \uC218 \uC788\uB294 \uAC00\uC7A5 ${t?"\uD070":"\
\uC791\uC740"} \uC22B\uC790\uB97C \uB193\uC73C\uBA74 ${_(e)}\uC785\uB2C8\uB2E4.`,otherLength:({digits:e},t)=>`\uAC19\uC740 \uC790\uB9BF\uC218\uB85C\uB294 \uC548 \uB418\uB2C8, ${t?
"\uB354 \uC9E7\uC740 \uC218 \uC911 \uAC00\uC7A5 \uD070":"\uB354 \uAE34 \uC218 \uC911 \uAC00\uC7A5 \uC791\uC740"} ${ze(e)} \uACE0\uB985\uB2C8\uB2E4.`,impossible:()=>"\
\uC774\uCABD\uC5D0\uB294 \uB9CC\uB4E4 \uC218 \uC788\uB294 \uC218\uAC00 \uC5C6\uC2B5\uB2C8\uB2E4."};function m0({step:e}){let t=e.side==="below";return(e.side?`N\
\uBCF4\uB2E4 ${t?"\uC791\uC740":"\uD070"} \uCABD: `:"")+Li[e.action](e,t)}var Ti={root:()=>"Each branch adds one unused tile, so each node is a number. Walk the tree depth first, and keep the number nearest to N.",follows:e=>`${_(e)} \
starts like N, so try every tile that is left.`,strays:e=>`${_(e)} does not start like N, so under it all numbers of one length are on one side of N. Try only t\
he smallest and the largest tile left.`,reached:e=>`${_(e)} is N or more. Another tile would only take it further: a dead end.`,zero:()=>"0 is a number, but no \
longer one starts with it: a dead end.",spent:e=>`${_(e)} uses every tile: a dead end.`},Ni={tree:Ti,plan:"Only two numbers can win: the largest that is at most\
 N, and the smallest that is at least N. Build them without a search.",spell:p0,compare:(e,t)=>e===t?`Both are ${_(e)} away. On a tie, the smaller number wins.`:
`The one below is ${_(e)} away and the one above ${_(t)}. The closer wins.`,work:(e,t,n)=>`Tiles placed for this N: ${t?"at least ":""}${D(e)} to walk the tree,\
 and ${D(n)} to build directly.`,answer:e=>e?`The answer is ${_(e)}.`:"Without tiles there is no number, so the answer is -1."},_r={name:"Digit tiles",prompt:"C\
lick tiles to build the number nearest to N.",answer:"Nearest number",impossible:"There are no tiles, so no number can be made.",target:"Target N",changeTiles:"\
Change the tiles",tileCount:e=>`Tiles of ${e}`,tile:(e,t)=>`Place ${e}, ${t} left`,placed:(e,t)=>`Take back ${e} from place ${t}`,empty:"No tiles are placed yet\
.",leadingZero:"A number cannot start with 0.",gap:(e,t)=>`${_(e)} is ${_(t)} away from N.`,best:"Nothing beats that!",behind:e=>e==="0"?"That ties, but the sma\
ller number wins.":`The best is ${_(e)} closer.`,hint:e=>`Place ${e} next.`,neighbours:"Nearest on each side",none:"none",away:e=>`${_(e,12)} away`,branches:{o:"\
goes on",e:"dead end",s:"skipped",g:"no tile"},invitation:"Choose a tile to follow its branch.",searched:e=>`Walking the tree: tiles placed${e?", at least":""}`,
built:"Building directly: tiles placed",steps:Ni};var wr={name:"\uC22B\uC790 \uC870\uAC01",prompt:"\uC870\uAC01\uC744 \uB20C\uB7EC N\uC5D0 \uAC00\uC7A5 \uAC00\uAE4C\uC6B4 \uC218\uB97C \uB9CC\uB4E4\uC5B4 \uBCF4\uC138\uC694.",
answer:"\uAC00\uC7A5 \uAC00\uAE4C\uC6B4 \uC218",impossible:"\uC870\uAC01\uC774 \uC5C6\uC5B4\uC11C \uC5B4\uB5A4 \uC218\uB3C4 \uB9CC\uB4E4 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4.",
target:"\uBAA9\uD45C N",changeTiles:"\uC870\uAC01 \uAC1C\uC218 \uBC14\uAFB8\uAE30",tileCount:e=>`${e} \uC870\uAC01`,tile:(e,t)=>`${e} \uB193\uAE30, ${t}\uAC1C \uB0A8\uC74C`,
placed:(e,t)=>`${ke(t)} \uC790\uB9AC\uC758 ${e} \uBE7C\uAE30`,empty:"\uC544\uC9C1 \uB193\uC740 \uC870\uAC01\uC774 \uC5C6\uC2B5\uB2C8\uB2E4.",leadingZero:"\uC218\uB294 0\uC73C\uB85C\
 \uC2DC\uC791\uD560 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4.",gap:(e,t)=>`${oe(e)} N\uACFC ${_(t)}\uB9CC\uD07C \uCC28\uC774 \uB0A9\uB2C8\uB2E4.`,best:"\uC815\uB2F5\uC785\uB2C8\uB2E4!",
behind:e=>e==="0"?"\uCC28\uC774\uB294 \uAC19\uC9C0\uB9CC \uB354 \uC791\uC740 \uC218\uAC00 \uC815\uB2F5\uC785\uB2C8\uB2E4.":`\uC815\uB2F5\uC740 ${_(e)}\uB9CC\uD07C \uB354 \uAC00\uAE5D\uC2B5\uB2C8\uB2E4\
.`,hint:e=>`\uB2E4\uC74C\uC5D0\uB294 ${ze(e)} \uB193\uC544 \uBCF4\uC138\uC694.`,neighbours:"\uC591\uCABD\uC5D0\uC11C \uAC00\uC7A5 \uAC00\uAE4C\uC6B4 \uC218",none:"\
\uC5C6\uC74C",away:e=>`\uCC28\uC774 ${_(e,12)}`,branches:{o:"\uACC4\uC18D",e:"\uB9C9\uB2E4\uB978 \uAE38",s:"\uAC74\uB108\uB700",g:"\uC870\uAC01 \uC5C6\uC74C"},invitation:"\
\uC870\uAC01\uC744 \uACE8\uB77C \uADF8 \uAC00\uC9C0\uB97C \uB530\uB77C\uAC00 \uBCF4\uC138\uC694.",searched:e=>`\uD2B8\uB9AC \uD0D0\uC0C9: \uC870\uAC01\uC744 \uB193\uC740 \uD69F\uC218${e?
"(\uCD5C\uC18C)":""}`,built:"\uBC14\uB85C \uB9CC\uB4E4\uAE30: \uC870\uAC01\uC744 \uB193\uC740 \uD69F\uC218",steps:{tree:{root:()=>"\uAC00\uC9C0\uB9C8\uB2E4 \uB0A8\uC740 \uC870\uAC01\uC744 \uD558\uB098 \uBD99\uC774\uBA74 \uB178\uB4DC \uD558\uB098\uAC00 \uC218 \uD558\
\uB098\uC785\uB2C8\uB2E4. \uAE4A\uC774 \uC6B0\uC120\uC73C\uB85C \uB3CC\uBA70 N\uC5D0 \uAC00\uC7A5 \uAC00\uAE4C\uC6B4 \uC218\uB97C \uAE30\uC5B5\uD569\uB2C8\uB2E4.",
follows:e=>`${oe(e)} N\uC758 \uC55E\uBD80\uBD84\uACFC \uAC19\uC73C\uB2C8 \uB0A8\uC740 \uC870\uAC01\uC744 \uBAA8\uB450 \uBD99\uC5EC \uBD05\uB2C8\uB2E4.`,strays:e=>`${oe(
e)} N\uC758 \uC55E\uBD80\uBD84\uACFC \uB2EC\uB77C\uC11C, \uADF8 \uC544\uB798\uC758 \uC218\uB294 \uAE38\uC774\uAC00 \uAC19\uC73C\uBA74 \uBAA8\uB450 N\uC758 \uD55C\uCABD\uC5D0 \uC788\uC2B5\uB2C8\uB2E4. \uB0A8\uC740 \uC870\uAC01 \uC911 \uAC00\uC7A5 \uC791\uC740 \uAC83\uACFC \uD070 \uAC83\uB9CC \uBD99\uC5EC \uBD05\uB2C8\uB2E4.`,
reached:e=>`${oe(e)} N \uC774\uC0C1\uC785\uB2C8\uB2E4. \uB354 \uBD99\uC774\uBA74 \uBA40\uC5B4\uC9C0\uAE30\uB9CC \uD558\uB2C8 \uB9C9\uB2E4\uB978 \uAE38\uC785\uB2C8\uB2E4.`,
zero:()=>"0\uB3C4 \uC218\uC774\uC9C0\uB9CC \uB4A4\uC5D0 \uC870\uAC01\uC744 \uBD99\uC77C \uC218\uB294 \uC5C6\uC73C\uB2C8 \uB9C9\uB2E4\uB978 \uAE38\uC785\uB2C8\uB2E4.",
spent:e=>`${oe(e)} \uC870\uAC01\uC744 \uB2E4 \uC37C\uC73C\uB2C8 \uB9C9\uB2E4\uB978 \uAE38\uC785\uB2C8\uB2E4.`},plan:"\uD6C4\uBCF4\uB294 N \uC774\uD558\uC5D0\uC11C \uAC00\uC7A5 \uD070 \uC218\uC640 N \uC774\uC0C1\uC5D0\uC11C \uAC00\uC7A5 \uC791\uC740 \uC218\uBFD0\uC785\uB2C8\uB2E4. \uD0D0\uC0C9 \uC5C6\
\uC774 \uBC14\uB85C \uB9CC\uB4E4\uC5B4 \uBD05\uB2C8\uB2E4.",spell:m0,compare:(e,t)=>e===t?`\uC591\uCABD \uB2E4 \uCC28\uC774\uAC00 ${_(e)}\uC785\uB2C8\uB2E4. \uAC19\uC73C\uBA74 \uC791\uC740 \uC218\uB97C \uACE0\uB985\uB2C8\uB2E4.`:
`\uC791\uC740 \uCABD\uC740 \uCC28\uC774\uAC00 ${_(e)}, \uD070 \uCABD\uC740 ${_(t)}\uC785\uB2C8\uB2E4. \uB354 \uAC00\uAE4C\uC6B4 \uCABD\uC744 \uACE0\uB985\uB2C8\uB2E4.`,
work:(e,t,n)=>`\uD2B8\uB9AC\uB97C \uB3CC\uBA74 \uC870\uAC01\uC744 ${D(e)}\uD68C${t?" \uC774\uC0C1":""} \uB193\uACE0, \uBC14\uB85C \uB9CC\uB4E4\uBA74 ${D(n)}\uD68C \uB193\uC2B5\
\uB2C8\uB2E4.`,answer:e=>e?`\uC815\uB2F5\uC740 ${_(e)}\uC785\uB2C8\uB2E4.`:"\uC870\uAC01\uC774 \uC5C6\uC5B4 \uC218\uB97C \uB9CC\uB4E4 \uC218 \uC5C6\uC73C\uB2C8 \uC815\uB2F5\uC740 -1\uC785\uB2C8\uB2E4."}};var Ue={en:_r,ko:wr};var yr=({input:e,answer:t},n,r)=>{if(!/^-?\d{1,15}$/.test(n))return I;let[o,i,a]=[Number(e),Number(t),Number(n)],[u,f]=[Math.min(o,i,a),Math.max(o,i,a)],g=v=>f>
u?(v-u)/(f-u):.5,b=v=>`${2+96*g(v)}%`,d=(v,F,q)=>ye`<text x="${b(v)}" y="${F}" text-anchor="${g(v)<.35?"start":g(v)>.65?"end":"middle"}">${q}</text>`,h=v=>Ue[r].
away(String(Math.abs(v-o))),[A,S]=[`\u2713 ${t} \xB7 ${h(i)}`,`\u2715 ${n} \xB7 ${h(a)}`];return l0`<svg class="number-line" width="100%" height="80" role="img" aria-label="N = ${o}; ${A}; ${S}"> <line x2="100%" y1="40" y2="40"/> <g class="right"><line x1="${b(
o)}" x2="${b(i)}" y1="25" y2="25"/><circle cx="${b(i)}" cy="25" r="5"/>${d(i,13,A)}</g> <g class="wrong"><line x1="${b(o)}" x2="${b(a)}" y1="55" y2="55"/><circle cx="${b(
a)}" cy="55" r="5"/>${d(a,76,S)}</g> <svg x="${b(o)}" y="40" overflow="visible"><rect x="-7" y="-8" width="14" height="16" rx="4"/><text class="target" y="4.5">N</text></svg> </svg>`};var it="slot";var Ii={en:e=>`The tiles placed are ${_(e)}.`,ko:e=>`\uB193\uC740 \uC870\uAC01\uC740 ${_(e)}\uC785\uB2C8\uB2E4.`},Ar={describe({drawn:{placed:e,settings:t},language:n,
explanation:r}){let o=e?Ii[n](e):Ue[n].empty;return`${Ue[n].name} (N = ${_(t.target)}).${r?"":` ${o}`}`}};var at=(e,t)=>e.replace(/^/gm," ".repeat(t)),ve=e=>t=>({python:`${e.python}

# ${t}
answer = 0

print(answer)
`,cpp:`#include <bits/stdc++.h>
using namespace std;

int main() {
${at(e.cpp,4)}

    // ${t}
    long long answer = 0;

    cout << answer << "\\n";
}
`,c:`#include <stdio.h>

int main(void) {
${at(e.c,4)}

    // ${t}
    long long answer = 0;

    printf("%lld\\n", answer);
    return 0;
}
`,java:`import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
${at(e.java,8)}

        // ${t}
        long answer = 0;

        System.out.println(answer);
    }
}
`,javascript:`const input = require("fs").readFileSync(0, "utf8");
${e.javascript}

// ${t}
let answer = 0;

console.log(answer);
`});var kr=ve({python:"N = int(input())",cpp:`long long N;
cin >> N;`,c:`long long N;
scanf("%lld", &N);`,java:"long N = in.nextLong();",javascript:"const N = Number(input);"});var vr={words:{en:hr,ko:br},picture:Ar,marking:{placeOf:(e,{moves:t})=>e.startsWith(it)?t[Number(e.slice(it.length))]:e},number:"14629",original:"https://www.ac\
micpc.net/problem/14629",examples:[{label:{en:"A repeated digit",ko:"\uACB9\uCE58\uB294 \uC22B\uC790"},setup:{input:"333"}},{label:{en:"A tie",ko:"\uCC28\uC774\uAC00 \uAC19\uC744 \uB54C"},
setup:{input:"11"}},{label:{en:"A shorter answer",ko:"\uB354 \uC9E7\uC740 \uC815\uB2F5"},setup:{input:"1000"}},{label:{en:"Backing up",ko:"\uC55E\uC790\uB9AC\uB85C \uB418\uB3CC\uC544\uAC00\uAE30"},
setup:{input:"2100"}},{label:{en:"Past the largest",ko:"\uCD5C\uB313\uAC12\uC744 \uB118\uB294 N"},setup:{input:"1000000000000"}},{label:{en:"Other tiles",ko:"\uB2E4\uB978\
 \uC870\uAC01\uC73C\uB85C"},setup:{input:"2025",tiles:"011559"}}],starters:kr,compare:yr};var Cr={tab:"Elevator",title:"The seven-segment elevator",rule:()=>"Flip at least one and at most P segments: how many of the floors 1 to N can the display show\
 instead of X?",original:"BOJ 22251",rules:["A building has floors 1 to N. Its elevator shows the floor on K seven-segment digits, padded with zeros on the left\
, and it stands on floor X.","You may flip at least 1 and at most P segments: a lit one goes dark, and a dark one lights up. Count the floors from 1 to N that t\
he display can then show. The 6 and the 9 have six segments each, and the 7 has three."],format:"One line: N K P X, with 1 \u2264 X \u2264 N < 10^K.",judgeLimits:"\
K \u2264 6 and 1 \u2264 P \u2264 42.",ourLimits:"K \u2264 200 and any P \u2265 0.",pasteExample:`9 1 2 5
-> 4`,lesson:"Count the floors, digit by digit",mistakes:{"counts-current-floor":["Counting X itself","At least one segment must flip, so the real floor never c\
ounts."],"counts-floor-zero":["Counting floor 0","The floors start at 1."],"no-zero-padding":["No zero padding","The display always has K digits, and its leadin\
g zeros can flip too."],"six-without-tail":["A 6 without its top","The 6 lights its top segment, so it is one flip from 5."],"nine-without-tail":["A 9 without i\
ts bottom","The 9 lights its bottom segment, so it is one flip from 3."],"four-segment-seven":["A 7 of four segments","The 7 has three segments, so it is one fl\
ip from 1."]}},Sr={tab:"\uC5D8\uB9AC\uBCA0\uC774\uD130",title:"7\uC138\uADF8\uBA3C\uD2B8 \uC5D8\uB9AC\uBCA0\uC774\uD130",rule:()=>"LED\uB97C 1\uAC1C \uC774\uC0C1 P\uAC1C \uC774\uD558\uB85C \uBC18\uC804\uC2DC\uCF1C\uC11C, X\uCE35 \uB300\
\uC2E0 \uBCF4\uC5EC \uC904 \uC218 \uC788\uB294 1~N\uCE35\uC740 \uBA87 \uAC1C\uC77C\uAE4C\uC694?",original:"\uBC31\uC900 22251 \uBE4C\uB7F0 \uD638\uC11D",rules:[
"1\uCE35\uBD80\uD130 N\uCE35\uAE4C\uC9C0 \uC788\uB294 \uAC74\uBB3C\uC758 \uC5D8\uB9AC\uBCA0\uC774\uD130\uAC00 X\uCE35\uC5D0 \uC11C \uC788\uC2B5\uB2C8\uB2E4. \uCE35\uC218\uB294 7\uC138\uADF8\uBA3C\uD2B8 \uC22B\uC790 K\uC790\uB9AC\uB85C \uD45C\uC2DC\uD558\uACE0, \uBE48 \uC55E\uC790\uB9AC\uB294 0\uC73C\uB85C \uCC44\uC6C1\uB2C8\uB2E4.",
"LED\uB97C 1\uAC1C \uC774\uC0C1 P\uAC1C \uC774\uD558\uB85C \uACE8\uB77C \uBC18\uC804\uC2DC\uD0AC \uC218 \uC788\uC2B5\uB2C8\uB2E4. \uCF1C\uC9C4 \uAC83\uC740 \uAEBC\uC9C0\uACE0 \uAEBC\uC9C4 \uAC83\uC740 \uCF1C\uC9D1\uB2C8\uB2E4. \uC774\uB807\uAC8C \uD574\uC11C \uBCF4\uC5EC \uC904 \uC218 \uC788\uB294 1 \uC774\uC0C1 N \uC774\uD558\uC758 \uCE35\uC774 \uBA87 \uAC1C\uC778\uC9C0 \uAD6C\uD558\uC138\uC694. 6\uACFC 9\uB294 LED \uC5EC\uC12F \uAC1C, 7\uC740 \uC138 \uAC1C\uB85C \uADF8\uB9BD\uB2C8\uB2E4."],
format:"\uD55C \uC904\uC5D0 N K P X. 1 \u2264 X \u2264 N < 10^K\uC785\uB2C8\uB2E4.",judgeLimits:"K \u2264 6, 1 \u2264 P \u2264 42",ourLimits:"K \u2264 200, P\uB294 0 \uC774\uC0C1 \uC544\
\uBB34 \uAC12",pasteExample:`9 1 2 5
\uB2F5: 4`,lesson:"\uC790\uB9AC\uB9C8\uB2E4 \uC138\uB294 \uCE35\uC218",mistakes:{"counts-current-floor":["X \uC790\uC2E0\uAE4C\uC9C0 \uC148","\uC801\uC5B4\uB3C4 \uD558\uB098\uB294 \uBC18\uC804\uC2DC\uCF1C\uC57C \uD558\uB2C8 \uD604\
\uC7AC \uCE35\uC740 \uBE60\uC9D1\uB2C8\uB2E4."],"counts-floor-zero":["0\uCE35\uAE4C\uC9C0 \uC148","\uCE35\uC740 1\uBD80\uD130 \uC2DC\uC791\uD569\uB2C8\uB2E4."],
"no-zero-padding":["\uC55E\uC790\uB9AC 0\uC744 \uCC44\uC6B0\uC9C0 \uC54A\uC74C","\uB514\uC2A4\uD50C\uB808\uC774\uB294 \uD56D\uC0C1 K\uC790\uB9AC\uC774\uACE0, \uC55E\uC758 0\uB3C4 \uBC18\uC804\uC2DC\uD0AC \uC218 \uC788\uC2B5\uB2C8\uB2E4."],
"six-without-tail":["6\uC758 \uC717\uBCC0 \uB204\uB77D","6\uC740 \uB9E8 \uC704 LED\uB3C4 \uCF1C\uC838 \uC788\uC5B4\uC11C 5\uC640 \uD55C \uCE78 \uCC28\uC774\uC785\uB2C8\uB2E4."],
"nine-without-tail":["9\uC758 \uC544\uB7AB\uBCC0 \uB204\uB77D","9\uB294 \uB9E8 \uC544\uB798 LED\uB3C4 \uCF1C\uC838 \uC788\uC5B4\uC11C 3\uACFC \uD55C \uCE78 \uCC28\uC774\uC785\uB2C8\uB2E4."],
"four-segment-seven":["7\uC744 LED \uB124 \uAC1C\uB85C \uADF8\uB9BC","7\uC740 LED\uAC00 \uC138 \uAC1C\uB77C\uC11C 1\uACFC \uD55C \uCE78 \uCC28\uC774\uC785\uB2C8\uB2E4."]}};var Bi={en:{subject:"A seven-segment elevator display",shows:(e,t)=>` It shows ${e===null?"no number":_(e)}, with ${t} of its segments flipped.`},ko:{subject:"7\
\uC138\uADF8\uBA3C\uD2B8 \uC5D8\uB9AC\uBCA0\uC774\uD130 \uB514\uC2A4\uD50C\uB808\uC774",shows:(e,t)=>` LED ${t}\uAC1C\uB97C \uBC18\uC804\uC2DC\uCF30\uACE0, ${e===
null?"\uC22B\uC790 \uBAA8\uC591\uC774 \uC544\uB2D9\uB2C8\uB2E4":`\uBCF4\uC774\uB294 \uC218\uB294 ${_(e)}\uC785\uB2C8\uB2E4`}.`}};function ct({drawn:{settings:e},
explanation:t}){let{floors:n,width:r,flips:o,current:i}=e;return t?.step.kind==="digits"?"":`N = ${_(n)} \xB7 K = ${r} \xB7 P = ${_(o)} \xB7 X = ${_(i)}`}var Mr={
heading:ct,describe(e){let{subject:t,shows:n}=Bi[e.language],r=ct(e)&&` (${ct(e)})`;return`${t}${r}.${e.explanation?"":n(e.drawn.number,e.drawn.flipped)}`}};var Er=ve({python:"N, K, P, X = map(int, input().split())",cpp:`int N, K, P, X;
cin >> N >> K >> P >> X;`,c:`int N, K, P, X;
scanf("%d %d %d %d", &N, &K, &P, &X);`,java:"int N = in.nextInt(), K = in.nextInt(), P = in.nextInt(), X = in.nextInt();",javascript:"const [N, K, P, X] = input\
.trim().split(/\\s+/).map(Number);"});var Lr={words:{en:Cr,ko:Sr},picture:Mr,marking:{whole:{label:{en:"Whole digits",ko:"\uC22B\uC790 \uC804\uCCB4"},of:e=>e.slice(0,-1)}},number:"22251",original:"h\
ttps://www.acmicpc.net/problem/22251",examples:[{label:{en:"One digit",ko:"\uD55C \uC790\uB9AC"},setup:{input:"9 1 2 5"}},{label:{en:"Two digits",ko:"\uB450 \uC790\uB9AC"},
setup:{input:"48 2 5 35"}},{label:{en:"Leading zeros flip too",ko:"\uC55E\uC758 0\uB3C4 \uBC18\uC804"},setup:{input:"100 3 3 8"}},{label:{en:"1001 becomes 7007",
ko:"1001\uC774 7007\uB85C"},setup:{input:"9999 4 2 1001"}},{label:{en:"No other floor",ko:"\uB2E4\uB978 \uCE35\uC774 \uC5C6\uC74C"},setup:{input:"1 1 1 1"}},{label:{
en:"A million floors",ko:"100\uB9CC \uCE35"},setup:{input:"999999 6 12 123456"}},{label:{en:"Too many to loop over",ko:"\uBC18\uBCF5\uBB38\uC73C\uB85C\uB294 \uBD88\uAC00\uB2A5"},
setup:{input:`${"9".repeat(18)} 18 30 ${"123456".repeat(3)}`}}],starters:Er};var Tr={tab:"Remote",title:"The broken remote",rule:({start:e="100"})=>`The TV is on channel ${_(e)} and some keys are broken: how few presses reach channel N?`,
original:"BOJ 1107",rules:["A remote has the keys 0 to 9, + and -. Digits type a channel; + and - move one channel up and down. On channel 0, - changes nothing,\
 and there is no highest channel.","The TV is on channel 100. Each key counts as one press, and broken keys cannot be used. Find the fewest presses that reach c\
hannel N, or -1 if none do."],format:"N; the number of broken keys M; then those keys. With M = 0 there is no third line.",judgeLimits:"0 \u2264 N \u2264 500,000, and onl\
y digits break.",ourLimits:"N and the start channel have up to 1,000 digits, and + and - can break too.",pasteExample:`5457
3
6 7 8
-> 6`,lesson:"Why the loop must pass 500,000",mistakes:{"reads-missing-line":["Reading a third line when M = 0","With no broken keys, the input ends after two l\
ines."],"forgets-plus-minus":["Forgetting + and - alone","Close to channel 100, typing nothing is the shortest."],"zero-has-no-digits":["Channel 0 as no digits",
"Typing 0 takes one press; a loop that divides by 10 until nothing is left counts none."],"all-digits-broken":["All ten digits broken","Nothing can be typed, so\
 only + and - are left."],"only-zero-works":["Only 0 works","Channel 0 is the one channel that can be typed, and 00 is no other."],"same-length-channels":["Only\
 channels of N\u2019s length","The best channel may have a digit more or a digit fewer than N."],"tie-ignores-length":["The tie between above and below","When b\
oth are as close, the one with fewer digits wins."],"stops-at-limit":["Searching only up to 500,000","That limits N, not the channels. Coming down from above ca\
n be shorter."]}},Nr={tab:"\uB9AC\uBAA8\uCEE8",title:"\uACE0\uC7A5 \uB09C \uB9AC\uBAA8\uCEE8",rule:({start:e="100"})=>`\uC9C0\uAE08 \uCC44\uB110\uC740 ${_(e)}\uBC88\uC774\
\uACE0 \uBC84\uD2BC \uBA87 \uAC1C\uAC00 \uACE0\uC7A5 \uB0AC\uC2B5\uB2C8\uB2E4. \uCD5C\uC18C \uBA87 \uD68C \uB20C\uB7EC\uC57C N\uBC88 \uCC44\uB110\uB85C \uAC08\uAE4C\uC694?`,
original:"\uBC31\uC900 1107 \uB9AC\uBAA8\uCEE8",rules:["\uB9AC\uBAA8\uCEE8\uC5D0\uB294 0~9\uC640 +, - \uBC84\uD2BC\uC774 \uC788\uC2B5\uB2C8\uB2E4. \uC22B\uC790\uB85C\uB294 \uCC44\uB110\uC744 \uC785\uB825\uD558\uACE0, +\uC640 -\uB85C\uB294 \uCC44\uB110\uC744 \uD558\uB098\uC529 \uC62E\uAE41\uB2C8\uB2E4. 0\uBC88\uC5D0\uC11C -\uB97C \uB204\uB974\uBA74 \uADF8\uB300\uB85C\uC774\uACE0, \uCC44\uB110\uC758 \uC0C1\uD55C\uC740 \uC5C6\uC2B5\uB2C8\uB2E4.",
"\uC9C0\uAE08 \uCC44\uB110\uC740 100\uBC88\uC785\uB2C8\uB2E4. \uC5B4\uB5A4 \uBC84\uD2BC\uC774\uB4E0 \uB204\uB97C \uB54C\uB9C8\uB2E4 1\uD68C\uB85C \uC138\uACE0, \uACE0\uC7A5 \uB09C \uBC84\uD2BC\uC740 \uC4F8 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4. N\uBC88 \uCC44\uB110\uB85C \uAC00\uB294 \uCD5C\uC18C \uD69F\uC218\uB97C \uAD6C\uD558\uC138\uC694. \uAC08 \uC218 \uC5C6\uC73C\uBA74 -1\uC785\uB2C8\uB2E4."],
format:"\uCCAB\uC9F8 \uC904\uC5D0 N, \uB458\uC9F8 \uC904\uC5D0 \uACE0\uC7A5 \uB09C \uBC84\uD2BC \uC218 M, \uC14B\uC9F8 \uC904\uC5D0 \uADF8 \uBC84\uD2BC\uB4E4. M = 0\uC774\uBA74 \uC14B\uC9F8 \uC904\uC774 \uC5C6\uC2B5\uB2C8\uB2E4.",
judgeLimits:"0 \u2264 N \u2264 500,000, \uC22B\uC790 \uBC84\uD2BC\uB9CC \uACE0\uC7A5",ourLimits:"N\uACFC \uC2DC\uC791 \uCC44\uB110\uC740 1,000\uC790\uB9AC\uAE4C\uC9C0, +\uC640 -\uB3C4 \uACE0\uC7A5 \uAC00\uB2A5",
pasteExample:`5457
3
6 7 8
\uB2F5: 6`,lesson:"500,000\uC744 \uB118\uC5B4\uC11C \uCC3E\uC544\uC57C \uD558\uB294 \uC774\uC720",mistakes:{"reads-missing-line":["M = 0\uC778\uB370 \uC14B\uC9F8 \uC904\uC744 \uC77D\uC74C",
"\uACE0\uC7A5 \uB09C \uBC84\uD2BC\uC774 \uC5C6\uC73C\uBA74 \uC785\uB825\uC740 \uB450 \uC904\uB85C \uB05D\uB0A9\uB2C8\uB2E4."],"forgets-plus-minus":["+, -\uB9CC \uC4F0\uB294 \uACBD\uC6B0\
\uB97C \uBE60\uB728\uB9BC","100\uBC88 \uADFC\uCC98\uC5D0\uC11C\uB294 \uC22B\uC790\uB97C \uB204\uB974\uC9C0 \uC54A\uB294 \uCABD\uC774 \uBE60\uB985\uB2C8\uB2E4."],
"zero-has-no-digits":["0\uBC88 \uCC44\uB110\uC744 0\uC790\uB9AC\uB85C \uC148","0\uBC88\uB3C4 1\uD68C\uB294 \uB20C\uB7EC\uC57C \uD569\uB2C8\uB2E4. 10\uC73C\uB85C \uB098\uB220 \uAC00\uBA70 \uC790\uB9BF\uC218\uB97C \uC138\uBA74 0\uC774 \uB098\uC635\uB2C8\uB2E4."],
"all-digits-broken":["\uC22B\uC790 \uBC84\uD2BC\uC774 \uC804\uBD80 \uACE0\uC7A5","\uC785\uB825\uD560 \uC218 \uC788\uB294 \uCC44\uB110\uC774 \uC5C6\uC73C\uB2C8 +, -\uB9CC \uC368\uC57C \uD569\uB2C8\uB2E4."],
"only-zero-works":["0\uB9CC \uBA40\uCA61\uD55C \uACBD\uC6B0","\uC785\uB825\uD560 \uC218 \uC788\uB294 \uCC44\uB110\uC740 0 \uD558\uB098\uBFD0\uC785\uB2C8\uB2E4. 00\uB3C4 \uAC19\uC740 \uCC44\uB110\uC785\uB2C8\uB2E4."],
"same-length-channels":["N\uACFC \uC790\uB9BF\uC218\uAC00 \uAC19\uC740 \uCC44\uB110\uB9CC \uBD04","\uD55C \uC790\uB9AC \uAE38\uAC70\uB098 \uC9E7\uC740 \uCC44\uB110\uC774 \uB354 \uAC00\uAE4C\uC6B8 \uC218 \uC788\uC2B5\uB2C8\uB2E4."],
"tie-ignores-length":["\uC704\uC544\uB798 \uAC70\uB9AC\uAC00 \uAC19\uC740 \uACBD\uC6B0","\uAC70\uB9AC\uAC00 \uAC19\uC73C\uBA74 \uC790\uB9BF\uC218\uAC00 \uC801\uC740 \uCC44\uB110\uC774 \uC720\uB9AC\uD569\uB2C8\uB2E4."],
"stops-at-limit":["500,000\uAE4C\uC9C0\uB9CC \uD0D0\uC0C9","500,000\uC740 N\uC758 \uC81C\uD55C\uC77C \uBFD0\uC785\uB2C8\uB2E4. \uB354 \uD070 \uCC44\uB110\uC5D0\uC11C \uB0B4\uB824\uC624\uB294 \uCABD\uC774 \uBE60\uB97C \uC218 \uC788\uC2B5\uB2C8\uB2E4."]}};var g0=e=>`1${"0".repeat(e)}`,h0=e=>(e>15?_:D)("9".repeat(e)),b0=({within:e,beyond:t})=>t!==null&&Number(t.presses)<Number(e.presses);var He=e=>U(e,"press","presses");function Ir({kind:e,from:t,typing:n,key:r,steps:o,presses:i}){let a=r?`press ${r} ${U(o,"time")}`:"you are there",u=e==="direct"?
`Type nothing: from ${_(t)}, ${a}`:`Type ${_(t)}, then ${a}`;return i===null?`${u}. But ${r} is broken, so this route fails.`:`${u}: ${n&&r?`${n} + ${_(o)} = `:
""}${He(i)}.`}var ji={plan:()=>"Typing a channel wipes out all earlier presses. So a shortest route types one channel at most, and then only steps with + or -. \
Which channel?",route:({route:e})=>Ir(e),line:({shows:e,channels:t,places:n})=>({typeable:t.length?"A channel can be typed if all its digits work. These are the\
 nearest to N, with the keys that lead from each to N.":"No digit works, so a loop over the channels finds none that can be typed.",cost:`Loop over the channels\
 from 0 to ${h0(n)}. One that can be typed costs its digits plus its distance from N. Keep the cheapest route.`,nearest:t.some(({key:r})=>!r)?"No loop is needed\
: moving away from N never makes a channel cheaper, and here N itself can be typed.":"No loop is needed: moving away from N never makes a channel cheaper. Only \
the nearest on each side matters, and it can be built."})[e],limit:e=>b0(e)?`A loop that stops at 500,000 finds ${He(e.within.presses??"")}, and misses channel ${e.
beyond?.from} with ${e.beyond?.presses}. That limit is on N, not on the channels.`:"Here no channel past 500,000 does better, so a loop that stops there is luck\
y. On some other inputs, the best channel lies past it.",spell:({lineup:e})=>p0(e),nines:({nines:e,instead:t})=>`${_(e.from)} and one + take as long as typing ${_(
t.from)}. Either will do; we take the smaller channel.`,work:({places:e,built:t})=>`The loop tries ${D(g0(e))} channels. Building only the nearest, digit by dig\
it, leaves ${t} to try.`,answer:({best:e})=>e?`No route has a smaller sum. ${Ir(e)}`:"No route works, so the answer is -1."},Br={name:"Broken remote",prompt:"Pr\
ess the working keys to reach the target channel.",editPrompt:"Click a key to break it or mend it.",answer:"Fewest presses",impossible:"No presses can reach the\
 target: the keys that it takes are broken.",target:"Target N",start:"Start channel",channel:"Channel",brokenKeys:e=>`Broken: ${e||"none"}`,goal:e=>`Target ${e}`,
key:(e,t)=>`Key ${e}${t?", broken":""}`,brokenKey:e=>`Key ${e} is broken. Switch to Edit to mend it.`,progress:(e,t)=>`On channel ${_(e)} after ${He(t)}.`,arrived:(e,t)=>`\
There in ${He(e)}: ${t==="0"?"the fewest possible!":`${_(t)} more than the best.`}`,hint:e=>`Press ${e}.`,hold:(e,t)=>`Press ${e} \xD7${_(t,12)}`,playBest:"Play\
 the best route",routes:"The routes, on a log scale",route:{direct:"Only + or -",below:"From below",above:"From above",exact:"Type N"},presses:He,type:"type",digits:e=>U(
e,"digit"),nothingTyped:"start",broken:e=>`\u2715 ${e} broken`,none:"none",needless:"not needed",untypeable:"cannot be typed",keys:"Keys",cost:"Digits + distanc\
e",halves:["Best up to 500,000","Best past it"],axes:"\u2191 presses   \u2192 channel   \u25CF typeable (a sample)",loopWork:"Loop: channels tried",buildWork:"B\
uilding: channels tried",steps:ji};function jr({kind:e,from:t,typing:n,key:r,steps:o,presses:i}){let a=e==="direct"?`\uC22B\uC790 \uC5C6\uC774 ${_(t)}\uBC88\uC5D0\uC11C`:`${_(t)}\uBC88\uC744 \uC785\uB825\uD558\uACE0`;
return i===null?`${a} ${r} \uBC84\uD2BC\uC744 \uB20C\uB7EC\uC57C \uD558\uB294\uB370, \uACE0\uC7A5\uC774\uB77C \uAC08 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4.`:r?`${a} ${r}\
 \uBC84\uD2BC\uC744 ${_(o)}\uD68C \uB204\uB974\uBA74 ${n?`${n} + ${_(o)} = `:"\uBAA8\uB450 "}${_(i)}\uD68C\uC785\uB2C8\uB2E4.`:`${n?`${_(t)}\uBC88\uC744 \uADF8\uB300\uB85C \uC785\uB825\uD558\uBA74`:
`\uC774\uBBF8 ${_(t)}\uBC88\uC5D0 \uC788\uC73C\uB2C8`} ${i}\uD68C\uC785\uB2C8\uB2E4.`}var Or={name:"\uACE0\uC7A5 \uB09C \uB9AC\uBAA8\uCEE8",prompt:"\uBA40\uCA61\uD55C \uBC84\uD2BC\uB9CC \uB20C\uB7EC\uC11C \
\uBAA9\uD45C \uCC44\uB110\uB85C \uC774\uB3D9\uD574 \uBCF4\uC138\uC694.",editPrompt:"\uBC84\uD2BC\uC744 \uB204\uB974\uBA74 \uACE0\uC7A5 \uB0B4\uAC70\uB098 \uACE0\uCE60 \uC218 \uC788\uC2B5\uB2C8\uB2E4.",
answer:"\uBC84\uD2BC\uC744 \uB204\uB974\uB294 \uCD5C\uC18C \uD69F\uC218",impossible:"\uD544\uC694\uD55C \uBC84\uD2BC\uC774 \uACE0\uC7A5\uC774\uB77C, \uC5B4\uB5BB\uAC8C \uB20C\uB7EC\uB3C4 \uBAA9\uD45C \uCC44\uB110\uC5D0 \uAC08 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4.",
target:"\uBAA9\uD45C \uCC44\uB110 N",start:"\uC2DC\uC791 \uCC44\uB110",channel:"\uCC44\uB110",brokenKeys:e=>`\uACE0\uC7A5: ${e||"\uC5C6\uC74C"}`,goal:e=>`\uBAA9\uD45C ${e}`,
key:(e,t)=>`${e} \uBC84\uD2BC${t?", \uACE0\uC7A5":""}`,brokenKey:e=>`${e} \uBC84\uD2BC\uC740 \uACE0\uC7A5\uC785\uB2C8\uB2E4. \uD3B8\uC9D1\uC5D0\uC11C \uACE0\uCE60 \uC218 \uC788\uC2B5\uB2C8\uB2E4.`,
progress:(e,t)=>`${_(t)}\uD68C \uB20C\uB800\uACE0, \uC9C0\uAE08 \uCC44\uB110\uC740 ${_(e)}\uBC88\uC785\uB2C8\uB2E4.`,arrived:(e,t)=>`${_(e)}\uD68C \uB9CC\uC5D0 \uB3C4\uCC29! ${t===
"0"?"\uCD5C\uC18C \uD69F\uC218\uC785\uB2C8\uB2E4.":`\uCD5C\uC18C\uBCF4\uB2E4 ${_(t)}\uD68C \uB9CE\uC2B5\uB2C8\uB2E4.`}`,hint:e=>`${e} \uBC84\uD2BC\uC744 \uB20C\uB7EC \uBCF4\uC138\uC694.`,
hold:(e,t)=>`${e} \uBC84\uD2BC ${_(t,12)}\uD68C \uB204\uB974\uAE30`,playBest:"\uCD5C\uB2E8 \uACBD\uB85C \uC7AC\uC0DD",routes:"\uACBD\uB85C \uBE44\uAD50 (\uB85C\uADF8 \uB208\uAE08)",
route:{direct:"+, -\uB9CC \uC4F0\uAE30",below:"\uC544\uB798\uC5D0\uC11C",above:"\uC704\uC5D0\uC11C",exact:"N \uBC14\uB85C \uC785\uB825"},presses:e=>`${_(e)}\uD68C`,
type:"\uC785\uB825",digits:e=>`${e}\uC790\uB9AC`,nothingTyped:"\uC2DC\uC791 \uCC44\uB110",broken:e=>`\u2715 ${e} \uACE0\uC7A5`,none:"\uC5C6\uC74C",needless:"\uD544\uC694 \
\uC5C6\uC74C",untypeable:"\uC785\uB825\uD560 \uC218 \uC5C6\uC74C",keys:"\uB204\uB97C \uBC84\uD2BC",cost:"\uC790\uB9BF\uC218 + \uAC70\uB9AC",halves:["500,000\uBC88 \uC774\uD558\
\uC5D0\uC11C \uCD5C\uC18C","\uADF8\uBCF4\uB2E4 \uD070 \uCC44\uB110\uC5D0\uC11C \uCD5C\uC18C"],axes:"\u2191 \uD69F\uC218   \u2192 \uCC44\uB110   \u25CF \uC785\uB825 \uAC00\uB2A5\uD55C \uCC44\uB110 (\uC77C\uBD80)",
loopWork:"\uBC18\uBCF5\uBB38: \uD655\uC778\uD55C \uCC44\uB110",buildWork:"\uC9C1\uC811 \uB9CC\uB4E4\uAE30: \uD655\uC778\uD55C \uCC44\uB110",steps:{plan:()=>"\uCC44\uB110\uC744\
 \uC785\uB825\uD558\uBA74 \uADF8 \uC804\uC5D0 \uB204\uB978 \uAC83\uC740 \uC758\uBBF8\uAC00 \uC5C6\uC2B5\uB2C8\uB2E4. \uADF8\uB798\uC11C \uCD5C\uB2E8 \uACBD\uB85C\uB294 \uCC44\uB110 \uBC88\uD638\uB97C \uCD5C\uB300 \uD55C \uBC88\uB9CC \uC785\uB825\uD558\uACE0, \uADF8 \uB4A4\uB85C\uB294 +\uB098 -\uB9CC \uB204\uB985\uB2C8\uB2E4. \uC5B4\uB290 \uCC44\uB110\uC774 \uC88B\uC744\uAE4C\uC694?",
route:({route:e})=>jr(e),line:({shows:e,channels:t,places:n})=>({typeable:t.length?"\uBAA8\uB4E0 \uC790\uB9AC\uC758 \uBC84\uD2BC\uC774 \uBA40\uCA61\uD55C \uCC44\uB110\uB9CC \uC785\uB825\uD560 \uC218 \uC788\uC2B5\uB2C8\uB2E4. \uADF8\uC911 N\uC5D0 \uAC00\uAE4C\uC6B4 \uCC44\uB110\uACFC, \uAC70\uAE30\uC11C N\uAE4C\uC9C0 \uAC00\uB294 \uBC84\uD2BC\uC785\uB2C8\uB2E4.":
"\uBA40\uCA61\uD55C \uC22B\uC790 \uBC84\uD2BC\uC774 \uC5C6\uC5B4\uC11C, \uBC18\uBCF5\uBB38\uC73C\uB85C \uBAA8\uB450 \uD655\uC778\uD574\uB3C4 \uC785\uB825\uD560 \uC218 \uC788\uB294 \uCC44\uB110\uC774 \uC5C6\uC2B5\uB2C8\uB2E4.",
cost:`0\uBC88\uBD80\uD130 ${h0(n)}\uBC88\uAE4C\uC9C0 \uBAA8\uB450 \uD655\uC778\uD569\uB2C8\uB2E4. \uC785\uB825\uD560 \uC218 \uC788\uB294 \uCC44\uB110\uC758 \uBE44\uC6A9\uC740 \uC790\uB9BF\uC218 + N\uAE4C\uC9C0\uC758 \uAC70\uB9AC\uC774\uACE0, \uAC00\uC7A5 \uC2FC \uACBD\uB85C\uB97C \uAE30\uC5B5\uD569\uB2C8\uB2E4.`,
nearest:`N\uC5D0\uC11C \uBA40\uC5B4\uC9C8\uC218\uB85D \uBE44\uC6A9\uC740 \uC904\uC9C0 \uC54A\uC73C\uB2C8 \uBC18\uBCF5\uBB38\uC774 \uD544\uC694 \uC5C6\uC2B5\uB2C8\uB2E4. ${t.
some(({key:r})=>!r)?"\uC5EC\uAE30\uC11C\uB294 N\uC744 \uBC14\uB85C \uC785\uB825\uD560 \uC218 \uC788\uC2B5\uB2C8\uB2E4.":"\uC591\uCABD\uC5D0\uC11C \uAC00\uC7A5 \uAC00\uAE4C\uC6B4 \uCC44\uB110\uB9CC \uB9CC\uB4E4\uC5B4 \uBCF4\uBA74 \uB429\uB2C8\uB2E4."}`})[e],
limit:e=>b0(e)?`500,000\uBC88\uC5D0\uC11C \uBA48\uCD94\uBA74 ${e.within.presses}\uD68C\uAC00 \uB098\uC624\uACE0, ${e.beyond?.presses}\uD68C\uBA74 \uB418\uB294 ${e.
beyond?.from}\uBC88\uC744 \uB193\uCE69\uB2C8\uB2E4. 500,000\uC740 N\uC758 \uC81C\uD55C\uC77C \uBFD0\uC785\uB2C8\uB2E4.`:"\uC774 \uC785\uB825\uC740 500,000\uBC88 \uB108\uBA38\uC5D0 \uB354 \uB098\uC740 \uCC44\uB110\uC774 \uC5C6\uC5B4\uC11C, \uAC70\uAE30\uC11C \uBA48\uCDB0\
\uB3C4 \uC6B0\uC5F0\uD788 \uB9DE\uC2B5\uB2C8\uB2E4. \uB2E4\uB978 \uC785\uB825\uC5D0\uC11C\uB294 \uCD5C\uC120\uC758 \uCC44\uB110\uC774 \uADF8 \uB108\uBA38\uC5D0 \uC788\uAE30\uB3C4 \uD569\uB2C8\uB2E4.",
spell:({lineup:e})=>m0(e),nines:({nines:e,instead:t})=>`${_(e.from)}\uBC88\uC744 \uC785\uB825\uD558\uACE0 +\uB97C 1\uD68C \uB20C\uB7EC\uB3C4 ${_(t.from)}\uBC88 \uC785\uB825\uACFC \uD69F\
\uC218\uAC00 \uAC19\uC2B5\uB2C8\uB2E4. \uC5EC\uAE30\uC11C\uB294 \uC791\uC740 \uCC44\uB110\uC744 \uACE0\uB985\uB2C8\uB2E4.`,work:({places:e,built:t})=>`\uBC18\uBCF5\uBB38\uC740 \uCC44\uB110 ${D(
g0(e))}\uAC1C\uB97C \uD655\uC778\uD569\uB2C8\uB2E4. \uD55C \uC790\uB9AC\uC529 \uC9C1\uC811 \uB9CC\uB4E4\uBA74 \uD655\uC778\uD560 \uCC44\uB110\uC740 ${t}\uAC1C\uC785\uB2C8\uB2E4.`,
answer:({best:e})=>e?`\uC774\uBCF4\uB2E4 \uD569\uC774 \uC791\uC740 \uACBD\uB85C\uB294 \uC5C6\uC2B5\uB2C8\uB2E4. ${jr(e)}`:"\uAC08 \uC218 \uC788\uB294 \uACBD\uB85C\uAC00 \uC5C6\uC5B4\uC11C \uC815\uB2F5\uC740 -1\uC785\uB2C8\uB2E4."}};var lt={en:Br,ko:Or};function Dr({drawn:{tv:e,keys:t},language:n}){let r=[...t].filter((o,i)=>e.settings.broken[i]).join(" ");return`N = ${_(e.settings.target)} \xB7 ${lt[n].brokenKeys(
r)}`}var Pr={heading:e=>e.explanation?Dr(e):"",describe(e){let t=lt[e.language],{channel:n,presses:r}=e.drawn.tv;return`${t.name} (${Dr(e)}).${e.explanation?"":
` ${t.progress(n,r)}`}`}};var Fr=ve({python:`N = int(input())
M = int(input())
broken = set(map(int, input().split())) if M else set()`,cpp:`int N, M;
cin >> N >> M;
vector<int> broken(M);
for (int& key : broken) cin >> key;`,c:`int N, M, broken[10];
scanf("%d %d", &N, &M);
for (int i = 0; i < M; i++) scanf("%d", &broken[i]);`,java:`int N = in.nextInt(), M = in.nextInt();
boolean[] broken = new boolean[10];
for (int i = 0; i < M; i++) broken[in.nextInt()] = true;`,javascript:"const [N, M, ...broken] = input.trim().split(/\\s+/).map(Number);"});var Kr={words:{en:Tr,ko:Nr},picture:Pr,number:"1107",original:"https://www.acmicpc.net/problem/1107",examples:[{label:{en:"Type, then step",ko:"\uC785\uB825\uD558\uACE0 \uC774\uB3D9"},
setup:{input:"5457 3 6 7 8"}},{label:{en:"Only + is best",ko:"+\uB9CC \uB204\uB974\uBA74 \uCD5C\uC120"},setup:{input:"101 0"}},{label:{en:"No broken key",ko:"\uACE0\uC7A5\
 \uC5C6\uC74C"},setup:{input:"14124 0"}},{label:{en:"A longer channel wins",ko:"\uB354 \uAE34 \uCC44\uB110\uC774 \uC720\uB9AC"},setup:{input:"888 3 7 8 9"}},{label:{
en:"From above 500,000",ko:"500,000 \uC704\uC5D0\uC11C \uB0B4\uB824\uC624\uAE30"},setup:{input:"500000 8 0 2 3 4 6 7 8 9"}},{label:{en:"Only 0 works",ko:"0\uB9CC \uBA40\uCA61\uD568"},
setup:{input:"6 9 1 2 3 4 5 6 7 8 9"}},{label:{en:"Unreachable",ko:"\uAC08 \uC218 \uC5C6\uB294 \uCC44\uB110"},setup:{input:"7 3 7 + -"}}],starters:Fr};var ue={elevator:Lr,remote:Kr,digits:vr,clocks:gr},zr=(e,t,n)=>ue[e].words[n].mistakes[t]??[t,""];var Oi={verdicts:{wrong:"Wrong answer",crash:"The program crashed",flood:"The program printed far too much"},tooSlow:"Too slow on this input",timedOutTwice:e=>`\
It had no answer after ${e} s, twice.`,noWrongAnswer:e=>`No wrong answer was found: ${U(e,"other case")} agreed.`,doubtful:e=>`Not sure about this input: it had\
 no answer after ${e} s, and no time was left to try it again.`,agreed:e=>`Agreed on ${U(e,"case")}. That is good evidence, but no proof.`,agreedOnFew:e=>`Agree\
d on ${U(e,"case")}. That is too few to say much.`,outOfTime:"The time was up before the other cases.",stopped:e=>`Stopped. Agreed on ${U(e,"case")} so far.`,nothingKnown:"\
No case was finished, so there is no verdict.",slowest:e=>`Slowest input, at ${e} s`,likely:e=>`Likely mistake: ${e}.`,hints:{readsFile:"The program opens a fil\
e, such as input.txt. A judge has no such file: read standard input.",printsNothing:"The program printed nothing. Print the answer to standard output, and flush\
 it.",printsMore:"The right answer is there, but something is printed before it. Remove prompts and debugging output."},nothing:"(nothing)",couldNotRun:"Could n\
ot run.",doesNotCompile:"The program does not compile.",doesNotStart:"The program does not start.",progress:(e,t)=>`${U(e,"case agrees","cases agree")}${t===void 0?
"":`, ${t} s left`}\u2026`,shrinking:"Found one. Making it smaller\u2026"},Di={verdicts:{wrong:"\uD2C0\uB838\uC2B5\uB2C8\uB2E4",crash:"\uB7F0\uD0C0\uC784 \uC5D0\uB7EC",
flood:"\uCD9C\uB825 \uCD08\uACFC"},tooSlow:"\uC774 \uC785\uB825\uC5D0\uC11C \uB108\uBB34 \uB290\uB9BD\uB2C8\uB2E4",timedOutTwice:e=>`\uB450 \uBC88 \uC2E4\uD589\uD588\uC9C0\uB9CC \uBAA8\uB450 ${e}\
\uCD08 \uC548\uC5D0 \uB05D\uB098\uC9C0 \uC54A\uC558\uC2B5\uB2C8\uB2E4.`,noWrongAnswer:e=>`\uD2C0\uB9B0 \uB2F5\uC740 \uCC3E\uC9C0 \uBABB\uD588\uC2B5\uB2C8\uB2E4. \uB2E4\uB978 \uC785\uB825 ${e}\
\uAC1C\uC5D0\uC11C\uB294 \uB2F5\uC774 \uC77C\uCE58\uD588\uC2B5\uB2C8\uB2E4.`,doubtful:e=>`\uC774 \uC785\uB825\uC740 \uD310\uB2E8\uD558\uC9C0 \uBABB\uD588\uC2B5\uB2C8\uB2E4. ${e}\
\uCD08 \uC548\uC5D0 \uB05D\uB098\uC9C0 \uC54A\uC558\uB294\uB370, \uB2E4\uC2DC \uC2E4\uD589\uD560 \uC2DC\uAC04\uC774 \uC5C6\uC5C8\uC2B5\uB2C8\uB2E4.`,agreed:e=>`\
\uC785\uB825 ${e}\uAC1C\uC5D0\uC11C \uB2F5\uC774 \uC77C\uCE58\uD588\uC2B5\uB2C8\uB2E4. \uB9DE\uC744 \uAC00\uB2A5\uC131\uC774 \uB192\uC9C0\uB9CC \uC99D\uBA85\uC740 \uC544\uB2D9\uB2C8\uB2E4.`,
agreedOnFew:e=>`\uC785\uB825 ${e}\uAC1C\uC5D0\uC11C \uB2F5\uC774 \uC77C\uCE58\uD588\uC2B5\uB2C8\uB2E4. \uB9DE\uB2E4\uACE0 \uBCF4\uAE30\uC5D0\uB294 \uC544\uC9C1 \uC801\uC740 \uC218\uC785\uB2C8\uB2E4.`,
outOfTime:"\uB098\uBA38\uC9C0 \uC785\uB825\uC740 \uC2DC\uAC04\uC774 \uB2E4 \uB418\uC5B4 \uC2E4\uD589\uD558\uC9C0 \uC54A\uC558\uC2B5\uB2C8\uB2E4.",stopped:e=>`\uBA48\uCDC4\
\uC2B5\uB2C8\uB2E4. \uC9C0\uAE08\uAE4C\uC9C0 \uC785\uB825 ${e}\uAC1C\uC5D0\uC11C \uB2F5\uC774 \uC77C\uCE58\uD588\uC2B5\uB2C8\uB2E4.`,nothingKnown:"\uB05D\uAE4C\uC9C0 \uC2E4\uD589\uD55C \uC785\uB825\uC774 \uC5C6\
\uC5B4\uC11C \uD310\uC815\uD560 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4.",slowest:e=>`\uAC00\uC7A5 \uC624\uB798 \uAC78\uB9B0 \uC785\uB825 (${e}\uCD08)`,likely:e=>`\uC758\uC2EC\uB418\uB294 \
\uC2E4\uC218: ${e}.`,hints:{readsFile:"input.txt \uAC19\uC740 \uD30C\uC77C\uC744 \uC5F4\uACE0 \uC788\uC2B5\uB2C8\uB2E4. \uCC44\uC810 \uD658\uACBD\uC5D0\uB294 \uADF8 \uD30C\uC77C\uC774 \uC5C6\uC73C\uB2C8 \uD45C\uC900 \uC785\uB825\uC5D0\uC11C \uC77D\uC73C\uC138\uC694.",
printsNothing:"\uC544\uBB34\uAC83\uB3C4 \uCD9C\uB825\uD558\uC9C0 \uC54A\uC558\uC2B5\uB2C8\uB2E4. \uB2F5\uC744 \uD45C\uC900 \uCD9C\uB825\uC73C\uB85C \uCD9C\uB825\uD558\uACE0, \uBC84\uD37C\uB97C flush\uD588\uB294\uC9C0\uB3C4 \uD655\uC778\uD558\uC138\uC694.",
printsMore:"\uC815\uB2F5 \uC55E\uC5D0 \uB2E4\uB978 \uB0B4\uC6A9\uC774 \uD568\uAED8 \uCD9C\uB825\uB429\uB2C8\uB2E4. \uC785\uB825 \uC548\uB0B4 \uBB38\uAD6C\uB098 \uB514\uBC84\uADF8 \uCD9C\uB825\uC744 \uC9C0\uC6B0\uC138\uC694."},
nothing:"(\uC5C6\uC74C)",couldNotRun:"\uC2E4\uD589\uD558\uC9C0 \uBABB\uD588\uC2B5\uB2C8\uB2E4.",doesNotCompile:"\uCEF4\uD30C\uC77C \uC5D0\uB7EC\uC785\uB2C8\uB2E4.",
doesNotStart:"\uD504\uB85C\uADF8\uB7A8\uC774 \uC2DC\uC791\uB418\uC9C0 \uC54A\uC2B5\uB2C8\uB2E4.",progress:(e,t)=>`\uC785\uB825 ${e}\uAC1C \uC77C\uCE58${t===void 0?
"":`, ${t}\uCD08 \uB0A8\uC74C`}\u2026`,shrinking:"\uBC18\uB840\uB97C \uCC3E\uC558\uC2B5\uB2C8\uB2E4. \uB354 \uC791\uAC8C \uC904\uC774\uB294 \uC911\u2026"},Ce={en:Oi,
ko:Di};var Pi=20,_0=({found:e,tooSlow:t,agreed:n})=>(e??t)?.verdict??(n>0?"agreed":"error"),ft=({ms:e})=>(e/1e3).toFixed(2);function Ur({agreed:e,end:t,tooSlow:n},r){let o=Ce[r];
return n?e>0?o.noWrongAnswer(e):"":e===0?o.nothingKnown:t==="stopped"?o.stopped(e):`${o[e<Pi?"agreedOnFew":"agreed"](e)}${t==="budget"?` ${o.outOfTime}`:""}`}function Hr({
hint:e,mistake:t},n,r){let o=Ce[r];if(!t)return e?o.hints[e]:"";let[i,a]=zr(n,t,r);return`${o.likely(i)} ${a}`}import{availableParallelism as Ri}from"os";import{parseArgs as $r}from"util";var qe={python:{name:"Python",extensions:["py","py3"]},cpp:{name:"C++",extensions:["cpp","cc","cxx","c++"]},c:{name:"C",extensions:["c"]},java:{name:"Java",extensions:[
"java"]},javascript:{name:"JavaScript",extensions:["js","cjs","mjs"]}},Rr=e=>Object.keys(qe).find(t=>qe[t].extensions.some(n=>e.toLowerCase().endsWith(`.${n}`))),
Fi={python:/\binput\s*\(|\bstdin\b|\bopen\s*\(/,cpp:/\b(cin|scanf|scanf_s|stdin|getchar)\b/,c:/\b(scanf|scanf_s|stdin|getchar)\b/,java:/\bSystem\s*\.\s*in\b/,javascript:/\b(stdin|readFileSync|readFile|readSync|createReadStream)\b/},
Ki=/^from sys import .*|^input *= *((sys\.)?stdin\.readline\s*$|lambda\b.*)|\bcin\s*\.\s*tie\b/gm,qr=/\bvoid\s+main\s*\(/,zi=/\b(int|long|Integer|Long)\s+solution\s*\(/,
Ui=e=>`
;{
  let text = "";
  process.stdin.on("data", (part) => { text += part; }).on("end", async () => {
    const answer = await solution(${e});
    if (answer !== undefined) console.log("\\n" + String(answer));
  });
}`;function Vr(e,t){let{language:n,code:r}=t,{mains:o,argument:i="text"}=ue[e].call??{},a=Q0(r,n==="python"),u=Fi[n].test(a.replace(Ki,""))&&(n!=="java"||qr.test(
a)),g=/\bsolution\s*[(=]/.test(a)&&!u?n==="javascript"?Ui(i):o?.[n]:void 0,b=(v,F,q={})=>({...t,files:{[v]:r,...q},own:v,entry:F,answersLast:g!==void 0});if(n===
"javascript"){let v=/^\s*(import[\s{*]|export\s)/m.test(a)?"main.mjs":"main.cjs";return b(v,v,{[v]:r+(g??"")})}if(n==="java"){let{packagePrefix:v,publicClass:F="\
Solution",classOf:q}=Bn(r),X=`${F}.java`;if(!g)return b(X,v+(q(qr)??"Main"));let M=q(zi)?.replaceAll("$",".")??"Solution",R=v&&`package ${v.slice(0,-1)};`,ge=g.
replace("class Main","class JudgeCaller").replace("new Solution",()=>`new ${M}`);return b(X,`${v}JudgeCaller`,{"JudgeCaller.java":R+ge})}let[d]=qe[n].extensions,
[h,A]=[`solution.${d}`,`judge_main.${d}`];if(!g)return b(`main.${d}`,`main.${d}`);let S=n==="python"?`from solution import solution
`:`#define main unused_main
#include "${h}"
#undef main
`;return b(h,A,{[A]:S+g})}var Qr={parameters:{positions:{property:e=>/^\d{1,9}$/.test(e)?Number(e):e,variant:Number}}};var Gr={parameters:{tiles:{variant:e=>Array.from("0123456789",t=>e.split(t).length-1)}}};var Yr={parameters:{start:{variant:String}},plusIsAMove:!0};var Wr={elevator:{},remote:Yr,digits:Gr,clocks:Qr},w0=Object.keys(Wr),ut=e=>Object.keys(Wr[e].parameters??{});var y0=w0.map(e=>`${e} (${ue[e].number})`).join(", "),A0=process.platform==="win32",k0=A0?'"--"':"--",Xr=A0?".\\main.exe":"./a.out",Jr=`digits-and-dials check P\
UZZLE FILE [options]
       digits-and-dials check PUZZLE [options] ${k0} COMMAND...`,Zr=`  digits-and-dials check remote main.py
  digits-and-dials check 1107 main.cpp --budget 60
  digits-and-dials check digits --cases 500 ${k0} java -jar main.jar`,Hi={...Ce.en,help:`Usage: ${Jr}

Runs your solution once for each test case, with the case on its standard input,
and looks for a small input on which it fails.

PUZZLE   ${y0}
FILE     Python, C++, C, Java or JavaScript. For clocks, the function alone will do.
COMMAND  Whatever starts a program in another language. For clocks, it reads the
         side and then the rows.

Options:
  --budget SECONDS   how long to search (default 20 for a file, no limit for a command)
  --cases N          how many cases to try at most, up to 200000 (default 5000)
  --seed N           which random cases to try (default 1)
  --timeout SECONDS  the time limit of one run (default 10)
  --jobs N           how many runs at once (default: one a core)
  --playground URL   the page that a counter-example's link opens
  --json             print one JSON object
  -h, --help         show this text

Exit status: 0 if all cases agree, 1 for a counter-example, 2 if it could not run.

Examples:
${Zr}`,noSuchOption:e=>`There is no option ${e}. See --help.`,needsValue:e=>`${e} needs a value. See --help.`,noSuchCommand:e=>`There is no command "${e}". See \
--help.`,noSuchPuzzle:e=>`The puzzle must be one of ${y0}${e?`, not "${e}"`:""}.`,needsProgram:(e,t)=>`Name one source file (.py, .cpp, .c, .java or .js), or pu\
t the command that starts your program after two dashes: check ${e} ${k0} ${t||Xr}`,notANumber:(e,t,n,r,o)=>`--${e} must be a ${t?"whole number":"number of seco\
nds"} from ${n} to ${r}, not "${o}".`,notAUrl:e=>`--playground must be a URL, not "${e}".`,noSuchFile:e=>`There is no file "${e}".`,unreadable:e=>`"${e}" cannot\
 be read as a source file.`,isEmpty:e=>`"${e}" is empty. Has it been saved?`,install:(e,t)=>`Nothing on the PATH can run ${e}. Install it, for example with: ${t}`,
notExecutable:e=>`"${e}" is not executable. Compile it, or name its interpreter first.`,notFound:e=>`"${e}" was not found.`,inThisFolder:e=>`For a file in this \
folder, write .${A0?"\\":"/"}${e}.`,input:"Input",expected:"Expected",got:"Got",ending:"How it ended",seed:e=>`Seed: ${e}`,explained:"See it explained"},qi={...Ce.
ko,help:`\uC0AC\uC6A9\uBC95: ${Jr}

\uD14C\uC2A4\uD2B8 \uCF00\uC774\uC2A4\uB97C \uD558\uB098\uC529 \uD45C\uC900 \uC785\uB825\uC73C\uB85C \uB123\uC5B4 \uCF54\uB4DC\uB97C \uC2E4\uD589\uD558\uACE0, \uD2C0\uB9AC\uB294 \uC791\uC740 \uC785\uB825\uC744 \uCC3E\uC2B5\uB2C8\uB2E4.

PUZZLE   ${y0}
FILE     Python, C++, C, Java, JavaScript \uC18C\uC2A4. clocks\uB294 solution \uD568\uC218\uB9CC \uC788\uC5B4\uB3C4 \uB429\uB2C8\uB2E4.
COMMAND  \uADF8 \uBC16\uC758 \uC5B8\uC5B4\uB85C \uB9CC\uB4E0 \uD504\uB85C\uADF8\uB7A8\uC744 \uC2E4\uD589\uD558\uB294 \uBA85\uB839. clocks\uC758 \uC785\uB825\uC740 \uD55C \uBCC0\uC758 \uAE38\uC774\uC640
         \uAC01 \uD589\uC785\uB2C8\uB2E4.

\uC635\uC158:
  --budget SECONDS   \uBC18\uB840\uB97C \uCC3E\uB294 \uC2DC\uAC04 (\uAE30\uBCF8\uAC12: \uD30C\uC77C\uC740 20\uCD08, \uBA85\uB839\uC740 \uC81C\uD55C \uC5C6\uC74C)
  --cases N          \uC2E4\uD589\uD560 \uC785\uB825\uC758 \uCD5C\uB300 \uAC1C\uC218, 200000\uAE4C\uC9C0 (\uAE30\uBCF8\uAC12 5000)
  --seed N           \uBB34\uC791\uC704 \uC785\uB825\uC758 \uC2DC\uB4DC (\uAE30\uBCF8\uAC12 1)
  --timeout SECONDS  \uD55C \uBC88 \uC2E4\uD589\uD560 \uB54C\uC758 \uC2DC\uAC04 \uC81C\uD55C (\uAE30\uBCF8\uAC12 10)
  --jobs N           \uB3D9\uC2DC\uC5D0 \uC2E4\uD589\uD560 \uAC1C\uC218 (\uAE30\uBCF8\uAC12: \uCF54\uC5B4 \uC218)
  --playground URL   \uBC18\uB840 \uB9C1\uD06C\uAC00 \uC5F4 \uD398\uC774\uC9C0
  --json             \uACB0\uACFC\uB97C JSON \uAC1D\uCCB4 \uD558\uB098\uB85C \uCD9C\uB825
  -h, --help         \uC774 \uB3C4\uC6C0\uB9D0

\uC885\uB8CC \uCF54\uB4DC: \uBAA8\uB450 \uC77C\uCE58\uD558\uBA74 0, \uBC18\uB840\uB97C \uCC3E\uC73C\uBA74 1, \uC2E4\uD589\uD558\uC9C0 \uBABB\uD558\uBA74 2.

\uC608:
${Zr}`,noSuchOption:e=>`${e} \uC635\uC158\uC740 \uC5C6\uC2B5\uB2C8\uB2E4. --help\uB97C \uCC38\uACE0\uD558\uC138\uC694.`,needsValue:e=>`${e} \uC635\uC158\uC5D0\uB294 \uAC12\uC774 \uD544\uC694\uD569\uB2C8\uB2E4. --hel\
p\uB97C \uCC38\uACE0\uD558\uC138\uC694.`,noSuchCommand:e=>`"${e}" \uBA85\uB839\uC740 \uC5C6\uC2B5\uB2C8\uB2E4. --help\uB97C \uCC38\uACE0\uD558\uC138\uC694.`,noSuchPuzzle:e=>`${e?
`"${e}" \uD37C\uC990\uC740 \uC5C6\uC2B5\uB2C8\uB2E4. `:""}${y0} \uC911 \uD558\uB098\uB97C \uC801\uC73C\uC138\uC694.`,needsProgram:(e,t)=>`\uC18C\uC2A4 \uD30C\uC77C(.py, .cpp, .c, .\
java, .js)\uC744 \uD558\uB098 \uC801\uAC70\uB098, -- \uB4A4\uC5D0 \uC2E4\uD589 \uBA85\uB839\uC744 \uC801\uC73C\uC138\uC694: check ${e} ${k0} ${t||Xr}`,notANumber:(e,t,n,r,o)=>`\
--${e} \uAC12\uC740 ${n} \uC774\uC0C1 ${r} \uC774\uD558\uC758 ${t?"\uC815\uC218":"\uCD08 \uB2E8\uC704 \uC22B\uC790"}\uC5EC\uC57C \uD569\uB2C8\uB2E4. \uBC1B\uC740 \uAC12: "${o}\
"`,notAUrl:e=>`--playground \uAC12\uC740 URL\uC774\uC5B4\uC57C \uD569\uB2C8\uB2E4. \uBC1B\uC740 \uAC12: "${e}"`,noSuchFile:e=>`"${e}" \uD30C\uC77C\uC774 \uC5C6\uC2B5\uB2C8\uB2E4.`,
unreadable:e=>`"${e}" \uD30C\uC77C\uC744 \uC18C\uC2A4 \uCF54\uB4DC\uB85C \uC77D\uC744 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4.`,isEmpty:e=>`"${e}" \uD30C\uC77C\uC774 \uBE44\uC5B4 \uC788\uC2B5\uB2C8\uB2E4. \uC800\uC7A5\uD588\uB294\uC9C0 \uD655\uC778\
\uD558\uC138\uC694.`,install:(e,t)=>`PATH\uC5D0\uC11C ${e} \uC2E4\uD589 \uB3C4\uAD6C\uB97C \uCC3E\uC9C0 \uBABB\uD588\uC2B5\uB2C8\uB2E4. \uC608\uB97C \uB4E4\uC5B4 \uC774\uB807\uAC8C \uC124\uCE58\uD560 \uC218 \uC788\uC2B5\uB2C8\uB2E4: ${t}`,
notExecutable:e=>`"${e}" \uD30C\uC77C\uC740 \uBC14\uB85C \uC2E4\uD589\uD560 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4. \uCEF4\uD30C\uC77C\uD558\uAC70\uB098 \uC55E\uC5D0 \uC778\uD130\uD504\uB9AC\uD130\uB97C \uC801\uC73C\uC138\uC694.`,
notFound:e=>`"${e}" \uD504\uB85C\uADF8\uB7A8\uC744 \uCC3E\uC9C0 \uBABB\uD588\uC2B5\uB2C8\uB2E4.`,inThisFolder:e=>`\uD604\uC7AC \uD3F4\uB354\uC758 \uD30C\uC77C\uC774\uBA74 .${A0?
"\\":"/"}${e} \uCC98\uB7FC \uC801\uC73C\uC138\uC694.`,input:"\uC785\uB825",expected:"\uC815\uB2F5",got:"\uB0B4 \uCD9C\uB825",ending:"\uC885\uB8CC \uC6D0\uC778",
seed:e=>`\uC2DC\uB4DC: ${e}`,explained:"\uD480\uC774 \uBCF4\uAE30"},v0=/^ko\b/.test(new Intl.DateTimeFormat().resolvedOptions().locale)?"ko":"en",k={en:Hi,ko:qi}[v0];var C0={budget:{type:"string"},cases:{type:"string"},seed:{type:"string"},timeout:{type:"string"},jobs:{type:"string"},playground:{type:"string"},json:{type:"bo\
olean"},help:{type:"boolean",short:"h"}},Vi=/\.(kt|go|rs|cs|rb|swift|ts|txt)$/i;function Re(e,t,n,r){if(t===void 0)return;let o=Number.isInteger(n);if((o?/^\d+$/:
/^\d*\.?\d+$/).test(t)&&Number(t)>=n&&Number(t)<=r)return Number(t);throw new T(k.notANumber(e,o,n,r,t))}function dt(e){let t=e.indexOf("--");return t<0?[e,[]]:
[e.slice(0,t),e.slice(t+1)]}function Qi([e,...t],[n,...r]){if(e===void 0)return n?{command:[n,...r]}:void 0;let o=Rr(e);return o&&!n&&t.length===0?{path:e,language:o}:
void 0}function eo(e){let[t,n]=dt(e);for(let b of $r({args:t,options:C0,strict:!1,tokens:!0}).tokens){if(b.kind!=="option")continue;if(!Object.hasOwn(C0,b.name))
throw new T(k.noSuchOption(b.rawName));if(C0[b.name].type==="string"&&(b.value??"--").startsWith("--"))throw new T(k.needsValue(b.rawName))}let{values:r,positionals:o}=$r(
{args:t,options:C0,allowPositionals:!0});if(r.help)return"help";let[i,a,...u]=o;if(i!=="check")throw new T(i?k.noSuchCommand(i):k.help);let f=w0.find(b=>b===a||
ue[b].number===a);if(!f)throw new T(k.noSuchPuzzle(a));let g=Qi(u,n);if(!g)throw new T(k.needsProgram(f,Vi.test(u[0]??"")?"":u.join(" ")));if(r.playground&&!URL.
canParse(r.playground))throw new T(k.notAUrl(r.playground));return{puzzle:f,subject:g,budget:Re("budget",r.budget,.1,86400)??("path"in g?t0.budgetSeconds:1/0),cases:Re(
"cases",r.cases,1,2e5),seed:Re("seed",r.seed,0,2**32-1)??t0.seed,timeout:Re("timeout",r.timeout,.001,3600)??t0.timeoutSeconds,jobs:Re("jobs",r.jobs,1,256)??Ri(),
playground:r.playground??new URL("../index.html",import.meta.url).href,json:r.json??!1}}var Wo=R0(At(),1);import{spawnSync as ka}from"child_process";import{closeSync as va,fstatSync as Go,mkdtempSync as Ca,openSync as Vo,readSync as Sa,rmSync as Yo,
writeFileSync as Ma}from"fs";import{tmpdir as Ea}from"os";import{join as vt}from"path";var Ct=1<<20,La=20,kt=1500,G=process.platform==="win32",St=new Set,Et={...process.env},T0,Qo=0;function N0(){return T0??=Ca(vt(Ea(),"digits-and-dials-")),T0}function Mt(e){
if(e.pid!==void 0)try{G?e.exitCode===null&&ka("taskkill",["/pid",String(e.pid),"/t","/f"]):process.kill(-e.pid,"SIGKILL")}catch{}}function Xo(){St.forEach(Mt),T0&&
Yo(T0,{recursive:!0,force:!0,maxRetries:3})}function Ta(e,{code:t,message:n}){return t==="EACCES"?new T(k.notExecutable(e)):t!=="ENOENT"?new T(k.doesNotStart,n):
new T(k.notFound(e)+(/[/\\]/.test(e)?"":` ${k.inThisFolder(e)}`))}var Na=e=>e.length>2*kt?`${e.slice(0,kt)}
\u2026
${e.slice(-kt)}`:e;async function Lt(e,t,n,r){let[o,i]=[vt(N0(),`${++Qo}.in`),vt(N0(),`${Qo}.out`)];Ma(o,t);let a=[Vo(o,"r"),Vo(i,"a+")];try{let u=await Ia(e,a,
n,r),f=Buffer.alloc(Math.min(Go(a[1]).size,Ct+1)),g=f.toString("utf8",0,Sa(a[1],f,0,f.length,0));return f.length>Ct?{ending:"flood",output:g,ms:u.ms}:{...u,output:g}}finally{
a.forEach(va);for(let u of[o,i])Yo(u,{force:!0,maxRetries:3})}}function Ia({command:e,cwd:t,env:n=Et},[r,o],i,a){let[u,...f]=e;return new Promise((g,b)=>{let d=performance.
now(),h=(0,Wo.default)(u,f,{cwd:t,env:n,detached:!G,stdio:[r,o,"pipe"]});if(h.on("error",M=>b(Ta(u,M))),h.pid===void 0)return;St.add(h);let A="",S,v=M=>{(h.exitCode===
null||M==="flood")&&(S??=M),Mt(h),h.stderr?.destroy()},F=()=>v("timeout"),q=setTimeout(F,i);a.addEventListener("abort",F);let X=setInterval(()=>Go(o).size>Ct&&v(
"flood"),La);h.stderr?.setEncoding("utf8").on("data",M=>{A=Na(A+M)}),h.on("exit",()=>Mt(h)),h.on("close",(M,R)=>{clearTimeout(q),clearInterval(X),a.removeEventListener(
"abort",F),St.delete(h);let ge=S??(M===0?"finished":"crash"),z0=`${R?`killed by ${R}`:`exit status ${M}`}
${A}`.trim();g({ending:ge,detail:ge==="crash"?z0:void 0,ms:performance.now()-d})})})}import{mkdirSync as ic,readFileSync as ac,realpathSync as cc,statSync as lc,symlinkSync as fc,writeFileSync as uc}from"fs";import{join as K0,sep as dc}from"path";var ls=R0(cs(),1);function fs(e){let t=(0,ls.analyse)(e).find(({name:n})=>/^UTF-(8|16)/.test(n));return new TextDecoder(t?.name??"euc-kr").decode(e)}var ms=R0(At(),1);import{existsSync as nc,writeFileSync as rc}from"fs";import{dirname as oc,join as F0}from"path";var dn=256,us=G?"program.exe":"program",ds=["sudo apt install g++","xcode-select --install","winget install BrechtSanders.WinLibs.POSIX.UCRT"],sc={python:["sudo\
 apt install python3","brew install python","winget install Python.Python.3.13"],cpp:ds,c:ds,java:["sudo apt install default-jdk","brew install --cask temurin",
"winget install Microsoft.OpenJDK.21"]};function fn(e,t,...n){for(let a of t){let{status:u,stdout:f,stderr:g}=ms.default.sync(a,n,{encoding:"utf8",timeout:2e4});
if(u===0)return{program:a,said:f.trim(),logged:g}}let[r,o,i]=sc[e];throw new T(k.install(qe[e].name,G?i:process.platform==="darwin"?o:r))}var un=(...e)=>G?e:["/\
bin/sh","-c",`ulimit -s ${dn*1024} 2>/dev/null || ulimit -s "$(ulimit -H -s)"; exec "$@"`,"sh",...e];function ps(e,t,n){return({entry:r},o)=>{let{program:i}=fn(
e,t,"--version"),a=G?[`-Wl,--stack,${dn<<20}`,"-static"]:["-lm"];return{compile:n.map(u=>[i,`-std=${u}`,"-O2","-w","-DONLINE_JUDGE",r,"-o",us,...a]),run:un(F0(o,
us))}}}var xc=`process.stdout, process.stderr;
Object.defineProperty(process, "platform", { value: "linux" });
const fs = require("fs"), { readFileSync } = fs;
fs.readFileSync = (path, ...rest) => readFileSync(path === "/dev/stdin" ? 0 : path, ...rest);
require("module").syncBuiltinESMExports();`,gs={cpp:ps("cpp",["g++","clang++","c++"],["gnu++17","gnu++2a"]),c:ps("c",["gcc","clang","cc"],["gnu11"]),python({entry:e,
own:t}){let n="import sys; assert sys.version_info[0] > 2; sys.stdout.buffer.write(sys.executable.encode())",{said:r}=fn("python",G?["py","python","python3"]:["\
python3","python"],"-c",n);return{compile:[[r,"-m","py_compile",t]],run:un(r,"-X","utf8",e)}},java({entry:e,files:t}){let n=process.env.JAVA_HOME?[F0(process.env.
JAVA_HOME,"bin","javac")]:[],{program:r,logged:o}=fn("java",["javac",...n],"-J-XshowSettings:properties","-version"),i=o.match(/java\.home = (.+)/)?.[1]?.trim()??
oc(r),a=F0(i,"bin",G?"java.exe":"java"),u=[`-Xss${dn}m`,"-XX:+UseSerialGC","-XX:-UsePerfData","-DONLINE_JUDGE=1","-Dfile.encoding=UTF-8"];return{compile:[[r,"-J\
-XX:TieredStopAtLevel=1","-J-Dfile.encoding=UTF-8","-encoding","UTF-8","-nowarn","-d","classes",...Object.keys(t)]],run:[nc(a)?a:"java",...u,"-cp","classes",e]}},
javascript({entry:e},t){let n=G?[]:["--stack-size=60000"];return process.platform!=="linux"&&(rc(F0(t,"judge.cjs"),xc),n.push("--require","./judge.cjs")),{compile:[
[process.execPath,"--check",e]],run:un(process.execPath,...n,e)}}};var pc=1<<20,mc=6e4,gc=/can't open file|^sh: .*(cannot|Can't) open|^(ModuleNotFound|Indentation|Tab)Error|^ +File ".*", line \d+\n(.*\n){0,2}SyntaxError|^SyntaxError.*\n.*(internalCompileFunction|wrapSafe|compileSourceTextModule)|Cannot find (module|package)|Could not find or load main class|Main method not found|Unable to access jarfile|UnsupportedClassVersionError|error: compilation failed|^exit status (126|127|9009)\b/m,
hs=({detail:e=""})=>e.replace(/^exit status \d+\n/,"");function bs(e,t,n=r=>r){return{lanes:t,async run(r,o,i){let a=await Lt(e,r,o,i);if(gc.test(a.detail??""))
throw new T(`${k.couldNotRun} ${k.doesNotStart}`,n(hs(a)));return{...a,detail:a.detail&&n(a.detail)}}}}function hc(e){let t=lc(e,{throwIfNoEntry:!1});if(!t)throw new T(
`${k.couldNotRun} ${k.noSuchFile(e)}`);let n;try{t.isFile()&&t.size<=pc&&(n=fs(ac(e)))}catch{}if(n===void 0||n.includes("\0"))throw new T(`${k.couldNotRun} ${k.
unreadable(e)}`);if(!n.trim())throw new T(`${k.couldNotRun} ${k.isEmpty(e)}`);return n}async function bc({puzzle:e,jobs:t},n,r,o){let i=Vr(e,r),a=K0(cc(N0()),"b\
uild");ic(K0(a,"dev"),{recursive:!0}),G||fc("/dev/stdin",K0(a,"dev/stdin"));for(let[A,S]of Object.entries(i.files))uc(K0(a,A),S);let u=process.platform==="linux"&&
{LC_ALL:"C.UTF-8"},f={...Et,...u,ONLINE_JUDGE:"1",FORCE_COLOR:void 0},g=A=>A.replaceAll(a+dc,"").replaceAll(i.own,()=>n).replace(/^ +at .*\bnode:.*\n?/gm,""),{compile:b,
run:d}=gs[r.language](i,a),h=[];for(let A of b){let S=await Lt({command:A,cwd:a,env:f},"",mc,o);if(o.aborted)throw new T(k.nothingKnown);if(S.ending==="finished")
return{...bs({command:d,cwd:a,env:f},t,g),code:r.code,answersLast:i.answersLast};h.push(S)}throw new T(`${k.couldNotRun} ${k.doesNotCompile}`,h[0]&&g(hs(h[0])))}
function _s(e,t){let{subject:n,jobs:r}=e;return"command"in n?bs(n,r):bc(e,n.path,{language:n.language,code:hc(n.path)},t)}function ws(e){let t=new WeakMap;return n=>(t.has(n)||t.set(n,e(n)),t.get(n))}var _c=["auto","light","dark"];function ys(e,{text:t,flag:n}){let r=Object.fromEntries(ut(e).map(i=>[i,t(i)])),o=t("step")?.trim()||void 0;return{setup:{puzzle:e,
input:t("input"),...r},moves:t("moves")??"",explain:n("explain")||o!==void 0,step:o,mark:t("mark")??"",lang:t("lang"),theme:_c.find(i=>i===t("theme")),hideAnswer:n(
"hide-answer"),labels:n("labels"),figure:n("figure")}}var As=e=>({...ys(e.puzzle,{text:()=>{},flag:()=>!1}),setup:e});function wc(e){let t=["input",...ut(e.puzzle)];
return vs(t.map(n=>[n,e[n]]))}function ks(e){let t={moves:e.moves||void 0,step:e.step,mark:e.mark||void 0,lang:e.lang,theme:e.theme==="auto"?void 0:e.theme,"hid\
e-answer":e.hideAnswer,explain:e.explain&&!e.step,labels:e.labels,figure:e.figure};return[...wc(e.setup),...vs(Object.entries(t))]}var vs=e=>e.filter(t=>t[1]!==
void 0&&t[1]!==!1);var yc=1800;var Ac=e=>encodeURIComponent(e.replace(new RegExp("\\p{Cs}","gu"),"\uFFFD")).replace(/%(2F|3A|40)/g,decodeURIComponent),Cs=([e,t])=>`${e}=${t===!0?1:Ac(t)}`,kc=ws(
({input:e=""})=>Cs(["input",e]));function vc(e,...t){return[["puzzle",e.setup.puzzle],...ks(e),...t].map(r=>r[0]==="input"?kc(e.setup):Cs(r)).join("&")}function Ss(e,...t){
let n=vc(e,...t);return(n.length>yc?"#":"?")+n}var Ms=1e3,Es=e=>e.length>Ms?`${e.slice(0,Ms)}\u2026`:e,pn=e=>e.replaceAll(`\r
`,`
`).replace(/[^\P{Cc}\n\t]/gu,"?"),me=(e,t)=>`${e}:
${pn(t).trimEnd().replace(/^/gm,"  ")}`,Ls=({testCase:e},{playground:t})=>t.replace(/[?#].*/,"")+Ss({...As(e.setup),explain:!0});function Ts(){let{stderr:e}=process,
t,r=setInterval(()=>{if(!t)return;let o=Math.ceil((t.leftMs+t.at-performance.now())/1e3),i=t.found?k.shrinking:k.progress(t.agreed,o>0&&Number.isFinite(o)?o:void 0);
e.write(e.isTTY?`\r\x1B[K${i}`:`${i}
`)},e.isTTY?200:5e3);return{update(o){t={...o,at:performance.now()}},end(){clearInterval(r),e.isTTY&&e.write("\r\x1B[K")}}}function Ns(e,t){let{agreed:n,end:r,slowest:o,
found:i,tooSlow:a,doubtful:u,mistake:f,hint:g}=t,b=i??a,d=_0(t);return JSON.stringify({verdict:d,puzzle:e.puzzle,seed:e.seed,agreed:n,...b?{input:b.testCase.input,
expected:b.testCase.answer,got:Es(b.got),detail:b.detail,trap:f??null,hint:g,link:Ls(b,e)}:{end:r,message:d==="error"?k.nothingKnown:void 0},slowest:o&&{input:o.
testCase.input,seconds:Number(ft(o))},tooSlow:a?.testCase.input,doubtful:u?.testCase.input})}function Is(e,t){let{found:n,tooSlow:r,doubtful:o,slowest:i}=t;return[
n&&n.verdict!=="agreed"&&n.verdict!=="timeout"&&[`${k.verdicts[n.verdict]}.`,me(k.input,n.testCase.input),me(k.expected,n.testCase.answer),me(k.got,Es(n.got)||k.
nothing),n.detail&&me(k.ending,n.detail),Hr(t,e.puzzle,v0),`${k.explained}: ${Ls(n,e)}`],r&&[me(k.tooSlow,r.testCase.input),k.timedOutTwice(e.timeout)],!n&&[Ur(
t,v0),i&&me(k.slowest(ft(i)),i.testCase.input),i&&k.seed(e.seed)],o&&!n&&[k.doubtful(e.timeout),me(k.input,o.testCase.input)]].map(f=>(f||[]).filter(Boolean).join(
`
`)).filter(Boolean).join(`

`)}var Xe=new AbortController,mn=e=>128+Cc.signals[e];async function Sc(e){let t=eo(e);if(t==="help")return console.log(k.help),0;await En();let n=await _s(t,Xe.signal),
r=Ts(),o=await On({...t,program:n,budgetMs:t.budget*1e3,limitMs:t.timeout*1e3,signal:Xe.signal,onProgress:r.update}).finally(r.end);console.log((t.json?Ns:Is)(t,
o));let i=_0(o);return i==="agreed"?0:i==="error"?2:1}function Mc(e,t){let{message:n,detail:r}=e instanceof T?e:new T(e instanceof Error?e.message:String(e)),o=r?
`${n}
${pn(r)}`:n;return console.error(o),dt(t)[0].includes("--json")&&console.log(JSON.stringify({verdict:"error",message:o})),2}process.on("exit",Xo);process.on("SI\
GINT",()=>Xe.signal.aborted?process.exit(mn("SIGINT")):Xe.abort());for(let e of["SIGTERM","SIGHUP","SIGQUIT"])process.on(e,()=>process.exit(mn(e)));var Bs=process.
argv.slice(2),Ec=await Sc(Bs).catch(e=>Mc(e,Bs));process.exitCode=Xe.signal.aborted?mn("SIGINT"):Ec;
