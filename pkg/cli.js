#!/usr/bin/env node
import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
var Ox=Object.create;var Q0=Object.defineProperty;var Mx=Object.getOwnPropertyDescriptor;var jx=Object.getOwnPropertyNames;var Ex=Object.getPrototypeOf,Rx=Object.prototype.hasOwnProperty;var X=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,n)=>(typeof require<"u"?require:t)[n]}):e)(function(e){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var Ux=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(r){throw n=[r],r}};var R=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},Px=(e,t)=>{for(var n in t)Q0(e,n,{get:t[n],enumerable:!0})},Fx=(e,t,n,r)=>{
if(t&&typeof t=="object"||typeof t=="function")for(let o of jx(t))!Rx.call(e,o)&&o!==n&&Q0(e,o,{get:()=>t[o],enumerable:!(r=Mx(t,o))||r.enumerable});return e};var K0=(e,t,n)=>(n=e!=null?Ox(Ex(e)):{},Fx(t||!e||!e.__esModule?Q0(n,"default",{value:e,enumerable:!0}):n,e));var Sn={};Px(Sn,{createGlue:()=>Ix,packedWasm:()=>Dx,searchWorker:()=>Lx});function Ix(){var e=(()=>{var t=Object.defineProperty,n=Object.getOwnPropertyDescriptor,
r=Object.getOwnPropertyNames,o=Object.prototype.hasOwnProperty,i=(c,s)=>{for(var x in s)t(c,x,{get:s[x],enumerable:!0})},a=(c,s,x,u)=>{if(s&&typeof s=="object"||
typeof s=="function")for(let p of r(s))!o.call(c,p)&&p!==x&&t(c,p,{get:()=>s[p],enumerable:!(u=n(s,p))||u.enumerable});return c},f=c=>a(t({},"__esModule",{value:!0}),
c),l={};i(l,{ClocksSearch:()=>K,answer:()=>he,choose:()=>I0,default:()=>Bx,diagnose:()=>Rs,editClocks:()=>Us,editDigits:()=>Ps,editElevator:()=>Fs,editRemote:()=>Hs,
elevatorFloors:()=>Ls,elevatorHistogram:()=>Is,elevatorJump:()=>Ds,explainClocks:()=>Gs,explainDigits:()=>Qs,explainElevator:()=>Ks,explainRemote:()=>Ys,initSync:()=>Tx,
judge:()=>Zs,mostMoves:()=>Vs,open:()=>zs,parse:()=>qs,planAdvice:()=>Js,planAfter:()=>Ws,planMoves:()=>Xs,practice:()=>$s,readMarks:()=>ex,readMoves:()=>tx,readPaste:()=>nx,
samples:()=>rx,searchClocks:()=>ox,shrink:()=>sx,solveClocks:()=>xx,solveDigits:()=>ix,solveElevator:()=>ax,solveRemote:()=>cx,surprise:()=>ux,testCases:()=>lx,
traps:()=>fx,viewClocks:()=>dx,viewDigits:()=>px,viewElevator:()=>mx,viewRemote:()=>hx});var h={};i(h,{addClocks:()=>J,addDigits:()=>H,addElevator:()=>C,addPlainDigits:()=>Q,
addRemote:()=>k,setExpected:()=>N});var b=Array.from({length:100},(c,s)=>BigInt(s)),d=c=>b[c]??BigInt(c),g=(c,s)=>c.push({input:s,expected:null});function A(c,s){
let x=new Array(c);for(let u=0;u<c;u++)x[u]=s(u);return x}function C(c,s,x,u,p){g(c,{floors:d(s),width:x,flips:u,current:d(p)})}function k(c,s,x,u){let p=A(x.length,
y=>"+-"[x[y]-10]??x[y]);g(c,{target:d(s),broken:p,start:d(u)})}function H(c,s,x){g(c,{target:d(s),tiles:A(x.length,u=>x[u])})}function Q(c,s){g(c,{target:d(s),tiles:[
1,1,1,1,1,1,1,1,1,1]})}function J(c,s,x,u){let p=s.length/x,y=A(x,S=>A(p,T=>s[S*p+T]));g(c,{board:y,positions:u})}function N(c,s,x){c[s].expected=d(x)}var K=class{__destroy_into_raw(){
let c=this.__wbg_ptr;return this.__wbg_ptr=0,gn.unregister(this),c}free(){let c=this.__destroy_into_raw();m.__wbg_clockssearch_free(c,0)}best(){return m.clockssearch_best(
this.__wbg_ptr)}fraction(){return m.clockssearch_fraction(this.__wbg_ptr)}constructor(c,s,x){let u=+x,p=F(s,m.__wbindgen_malloc,m.__wbindgen_realloc),y=E,S=m.clockssearch_new(
c,p,y,u);if(S[2])throw w(S[1]);return this.__wbg_ptr=S[0],gn.register(this,this.__wbg_ptr,this),this}run(c){return m.clockssearch_run(this.__wbg_ptr,c)!==0}};Symbol.
dispose&&(K.prototype[Symbol.dispose]=K.prototype.free);function he(c){let s,x;try{let y=m.answer(c);var u=y[0],p=y[1];if(y[3])throw u=0,p=0,w(y[2]);return s=u,
x=p,W(u,p)}finally{m.__wbindgen_free(s,x,1)}}function I0(c,s,x){let u,p,y,S;try{u=F(s,m.__wbindgen_malloc,m.__wbindgen_realloc),p=E,y=F(x,m.__wbindgen_malloc,m.
__wbindgen_realloc),S=E}catch(G0){throw y&&m.__wbindgen_free(y,S*1,1),u&&m.__wbindgen_free(u,p*1,1),G0}let T=m.choose(c,u,p,y,S);if(T[3])throw w(T[2]);let L;return T[0]!==
0&&(L=W(T[0],T[1]),m.__wbindgen_free(T[0],T[1]*1,1)),L}function Rs(c,s){let x=vx(s,m.__wbindgen_malloc),u=E,p=m.diagnose(c,x,u);if(p[2])throw w(p[1]);return w(p[0])}
function Us(c,s){let x=m.editClocks(c,s);if(x[2])throw w(x[1]);return w(x[0])}function Ps(c,s){let x=m.editDigits(c,s);if(x[2])throw w(x[1]);return w(x[0])}function Fs(c,s){
let x=m.editElevator(c,s);if(x[2])throw w(x[1]);return w(x[0])}function Hs(c,s){let x=m.editRemote(c,s);if(x[2])throw w(x[1]);return w(x[0])}function Ls(c,s,x){
let u=+x,p=F(s,m.__wbindgen_malloc,m.__wbindgen_realloc),y=E,S=m.elevatorFloors(c,p,y,u);if(S[2])throw w(S[1]);return w(S[0])}function Is(c){let s=m.elevatorHistogram(
c);if(s[2])throw w(s[1]);return w(s[0])}function Ds(c,s){let x,u;try{let p,y,S,T;try{p=An(c,m.__wbindgen_malloc),y=E,S=An(s,m.__wbindgen_malloc),T=E}catch(G0){throw S&&
m.__wbindgen_free(S,T*1,1),p&&m.__wbindgen_free(p,y*1,1),G0}let L=m.elevatorJump(p,y,S,T);return x=L[0],u=L[1],W(L[0],L[1])}finally{m.__wbindgen_free(x,u,1)}}function Gs(c,s,x){
var u=Y(x)?0:F(x,m.__wbindgen_malloc,m.__wbindgen_realloc),p=E;let y=m.explainClocks(c,s,u,p);if(y[2])throw w(y[1]);return w(y[0])}function Qs(c,s,x){var u=Y(x)?
0:F(x,m.__wbindgen_malloc,m.__wbindgen_realloc),p=E;let y=m.explainDigits(c,s,u,p);if(y[2])throw w(y[1]);return w(y[0])}function Ks(c,s,x){var u=Y(x)?0:F(x,m.__wbindgen_malloc,
m.__wbindgen_realloc),p=E;let y=m.explainElevator(c,s,u,p);if(y[2])throw w(y[1]);return w(y[0])}function Ys(c,s,x){var u=Y(x)?0:F(x,m.__wbindgen_malloc,m.__wbindgen_realloc),
p=E;let y=m.explainRemote(c,s,u,p);if(y[2])throw w(y[1]);return w(y[0])}function Zs(c,s,x){let u,p;try{let T=m.judge(c,s,x);var y=T[0],S=T[1];if(T[3])throw y=0,
S=0,w(T[2]);return u=y,p=S,W(y,S)}finally{m.__wbindgen_free(u,p,1)}}function Vs(){return m.mostMoves()>>>0}function zs(c){let s=m.open(c);if(s[2])throw w(s[1]);
return w(s[0])}function qs(c,s,x){let u=m.parse(c,s,x);if(u[2])throw w(u[1]);return w(u[0])}function Js(c,s){let x=m.planAdvice(c,s);if(x[2])throw w(x[1]);return w(
x[0])}function Ws(c,s,x){let u=F(x,m.__wbindgen_malloc,m.__wbindgen_realloc),p=E,y=m.planAfter(c,s,u,p);if(y[2])throw w(y[1]);return w(y[0])}function Xs(c,s){let x=m.
planMoves(c,s);if(x[3])throw w(x[2]);var u=be(x[0],x[1]);return m.__wbindgen_free(x[0],x[1]*4,4),u}function $s(c,s,x){let u=m.practice(c,s,x);if(u[2])throw w(u[1]);
return w(u[0])}function ex(c,s){let x=F(s,m.__wbindgen_malloc,m.__wbindgen_realloc),u=E,p=m.readMarks(c,x,u);if(p[3])throw w(p[2]);var y=be(p[0],p[1]);return m.
__wbindgen_free(p[0],p[1]*4,4),y}function tx(c,s){let x=F(s,m.__wbindgen_malloc,m.__wbindgen_realloc),u=E,p=m.readMoves(c,x,u);if(p[2])throw w(p[1]);return w(p[0])}
function nx(c,s,x,u){let p=m.readPaste(c,s,x,u);if(p[2])throw w(p[1]);return w(p[0])}function rx(c){let s=m.samples(c);if(s[3])throw w(s[2]);var x=be(s[0],s[1]);
return m.__wbindgen_free(s[0],s[1]*4,4),x}function ox(c,s){let x=m.searchClocks(c,s);if(x[2])throw w(x[1]);return w(x[0])}function sx(c){let s=m.shrink(c);if(s[3])
throw w(s[2]);var x=be(s[0],s[1]);return m.__wbindgen_free(s[0],s[1]*4,4),x}function xx(c){let s=m.solveClocks(c);if(s[2])throw w(s[1]);return w(s[0])}function ix(c){
let s=m.solveDigits(c);if(s[2])throw w(s[1]);return w(s[0])}function ax(c){let s=m.solveElevator(c);if(s[2])throw w(s[1]);return w(s[0])}function cx(c){let s=m.
solveRemote(c);if(s[2])throw w(s[1]);return w(s[0])}function ux(c,s){let x=m.surprise(c,s);if(x[2])throw w(x[1]);return w(x[0])}function lx(c,s,x){let u=m.testCases(
c,s,Y(x)?Number.MAX_SAFE_INTEGER:x>>>0);if(u[3])throw w(u[2]);var p=be(u[0],u[1]);return m.__wbindgen_free(u[0],u[1]*4,4),p}function fx(c){let s=m.traps(c);if(s[3])
throw w(s[2]);var x=be(s[0],s[1]);return m.__wbindgen_free(s[0],s[1]*4,4),x}function dx(c,s){let x=F(s,m.__wbindgen_malloc,m.__wbindgen_realloc),u=E,p=m.viewClocks(
c,x,u);if(p[2])throw w(p[1]);return w(p[0])}function px(c,s){let x=F(s,m.__wbindgen_malloc,m.__wbindgen_realloc),u=E,p=m.viewDigits(c,x,u);if(p[2])throw w(p[1]);
return w(p[0])}function mx(c,s){let x=F(s,m.__wbindgen_malloc,m.__wbindgen_realloc),u=E,p=m.viewElevator(c,x,u);if(p[2])throw w(p[1]);return w(p[0])}function hx(c,s){
let x=F(s,m.__wbindgen_malloc,m.__wbindgen_realloc),u=E,p=m.viewRemote(c,x,u);if(p[2])throw w(p[1]);return w(p[0])}function hn(){return{__proto__:null,"./bindin\
gs_bg.js":{__proto__:null,____________________________0:function(s,x){return BigInt(W(s,x))},___________________________1:function(s,x){return Error(W(s,x))},____________________________2:function(s){
return Number(s)},____________________________________________3:function(s){let x=s,u=typeof x=="boolean"?x:void 0;return Y(u)?16777215:u?1:0},_____________________________________________4:function(s,x){
let u=_n(x),p=F(u,m.__wbindgen_malloc,m.__wbindgen_realloc),y=E;te().setInt32((s>>>0)+4,y,!0),te().setInt32((s>>>0)+0,p,!0)},__________________________________________5:function(s){
return typeof s=="bigint"},_________________________________________6:function(s){return!s},____________________________________________7:function(s){return typeof s==
"function"},________________________________________8:function(s){return s===null},__________________________________________9:function(s){let x=s;return typeof x==
"object"&&x!==null},_________________________________________10:function(s){return typeof s=="string"},____________________________________________11:function(s){
return s===void 0},______________________________________________12:function(s,x){return s==x},__________________________________________13:function(s,x){let u=x,
p=typeof u=="number"?u:void 0;te().setFloat64((s>>>0)+8,Y(p)?0:p,!0),te().setInt32((s>>>0)+0,!Y(p),!0)},__________________________________________14:function(s,x){
let u=x,p=typeof u=="string"?u:void 0;var y=Y(p)?0:F(p,m.__wbindgen_malloc,m.__wbindgen_realloc),S=E;te().setInt32((s>>>0)+4,S,!0),te().setInt32((s>>>0)+0,y,!0)},
_____________________________________15:function(s,x){throw new Error(W(s,x))},__________________________________16:function(s){s._wbg_cb_unref()},____________________________17:function(s){
return s.aborted},______________________________18:function(s,x,u,p,y){J(s,Te(x,u),p>>>0,y)},______________________________19:function(s,x,u,p){H(s,x,wn(u,p))},
________________________________20:function(s,x,u,p,y){C(s,x,u>>>0,p,y)},______________________________21:function(s,x,u,p,y){k(s,x,Te(u,p),y)},__________________________22:function(s,x,u){
return Array.of.apply(s,Te(x,u))},___________________________23:function(s,x){return BigInt.asIntN(s,x)},___________________________24:function(s,x){return Object.
assign(s,x)},_________________________25:function(){return we(function(s,x,u){return s.call(x,u)},arguments)},_________________________26:function(s,x){return Array.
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
return new Float64Array(s)},________________________49:function(){return new Array},________________________50:function(s,x){return new Error(W(s,x))},________________________51:function(){
return new Object},___________________________________52:function(s,x){return new Uint32Array(wn(s,x))},______________________________53:function(s,x){try{var u={
a:s,b:x},p=(S,T)=>{let L=u.a;u.a=0;try{return _x(L,u.b,S,T)}finally{u.a=L}};return new Promise(p)}finally{u.a=0}},________________________54:function(s){return s.
now()},_____________________________________55:function(s,x,u){Uint8Array.prototype.set.call(Te(s,x),u)},_____________________________________56:function(s,x,u){
Float64Array.prototype.set.call(wx(s,x),u)},_________________________57:function(s,x){return s.push(x)},___________________________________58:function(s){return s.
queueMicrotask},___________________________________59:function(s){queueMicrotask(s)},___________________________60:function(s){return s.reason},____________________________61:function(s){
return Promise.resolve(s)},________________________________62:function(s,x,u){N(s,x>>>0,u)},_______________________________63:function(){return we(function(s,x){
return setTimeout(s,x)},arguments)},________________________64:function(s,x,u){s[x>>>0]=u},________________________65:function(s,x,u){s[x]=u},________________________________________________66:function(){
let s=typeof globalThis>"u"?void 0:globalThis;return Y(s)?0:ge(s)},___________________________________________67:function(){let s=typeof global>"u"?void 0:global;
return Y(s)?0:ge(s)},_______________________________________________68:function(){return Number.isInteger},_________________________________________69:function(){
let s=typeof self>"u"?void 0:self;return Y(s)?0:ge(s)},___________________________________________70:function(){let s=typeof window>"u"?void 0:window;return Y(s)?
0:ge(s)},_________________________71:function(s,x){return s.then(x)},_____________________________72:function(){return we(function(s,x){return s.toString(x)},arguments)},
__wbindgen_generic_0000000000000001:function(s,x){return yn(s,x,bx)},__wbindgen_generic_0000000000000002:function(s,x){return yn(s,x,gx)},__wbindgen_generic_0000000000000003:function(s){
return s},__wbindgen_generic_0000000000000004:function(s){return s},__wbindgen_generic_0000000000000005:function(s,x){return Te(s,x)},__wbindgen_generic_0000000000000006:function(s,x){
return W(s,x)},__wbindgen_generic_0000000000000007:function(s){return BigInt.asUintN(64,s)},__wbindgen_init_externref_table:function(){let s=m.__wbindgen_externrefs;
s.set(0,void 0),s.set(1024,void 0),s.set(1025,null),s.set(1026,!0),s.set(1027,!1)}},"./snippets/digits-and-dials-wasm-fa99decfb7b29685/src/api/parsed.js":h}}function gx(c,s){
m.wasm_bindgen__convert__closures_____invoke__h2daa64b64ff55b70(c,s)}function bx(c,s,x){let u=m.wasm_bindgen__convert__closures_____invoke__he26a8df561fe28e1(c,
s,x);if(u[1])throw w(u[0])}function _x(c,s,x,u){m.wasm_bindgen__convert__closures_____invoke__ha1e930b35befe7a0(c,s,x,u)}var gn=typeof FinalizationRegistry>"u"?
{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(c=>m.__wbg_clockssearch_free(c,1));function ge(c){let s=m.__externref_table_alloc();return m.__wbindgen_externrefs.
set(s,c),s}var bn=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(c=>m.__wbindgen_destroy_closure(c.a,c.b));function _n(c){
switch(typeof c){case"number":case"boolean":case"undefined":return`${c}`;case"string":return JSON.stringify(c);case"bigint":return`${c}n`;case"symbol":return c.
description!==void 0?`Symbol(${c.description})`:"Symbol";case"function":return typeof c.name=="string"&&c.name!==""?`Function(${c.name})`:"Function";case"object":{
if(c===null)return"null";if(Array.isArray(c))return"["+Array.from(c,_n).join(", ")+"]";if(c instanceof Error)return`${c.name}: ${c.message}
${c.stack}`;let s=toString.call(c),x=/\[object ([^\]]+)\]/.exec(s)?.[1];if(x===void 0)return s;if(x==="Object")try{return"Object("+JSON.stringify(c)+")"}catch{return"\
Object"}return x}}}function wx(c,s){return c=c>>>0,yx().subarray(c/8,c/8+s)}function be(c,s){c=c>>>0;let x=te(),u=[];for(let p=c;p<c+4*s;p+=4)u.push(m.__wbindgen_externrefs.
get(x.getUint32(p,!0)));return m.__externref_drop_slice(c,s),u}function wn(c,s){return c=c>>>0,Ax().subarray(c/4,c/4+s)}function Te(c,s){return c=c>>>0,_e().subarray(
c/1,c/1+s)}var xe=null;function te(){return(xe===null||xe.buffer.detached===!0||xe.buffer.detached===void 0&&xe.buffer!==m.memory.buffer)&&(xe=new DataView(m.memory.
buffer)),xe}var Be=null;function yx(){return(Be===null||Be.byteLength===0)&&(Be=new Float64Array(m.memory.buffer)),Be}function W(c,s){return c=c>>>0,Sx(_e().subarray(
c,c+s))}var Oe=null;function Ax(){return(Oe===null||Oe.byteLength===0)&&(Oe=new Uint32Array(m.memory.buffer)),Oe}var Me=null;function _e(){return(Me===null||Me.
byteLength===0)&&(Me=new Uint8Array(m.memory.buffer)),Me}function we(c,s){try{return c.apply(this,s)}catch(x){let u=ge(x);m.__wbindgen_exn_store(u)}}function Y(c){
return c==null}function yn(c,s,x){let u={a:c,b:s,cnt:1},p=(...y)=>{u.cnt++;let S=u.a;u.a=0;try{return x(S,u.b,...y)}finally{u.a=S,p._wbg_cb_unref()}};return p._wbg_cb_unref=
()=>{--u.cnt===0&&(m.__wbindgen_destroy_closure(u.a,u.b),u.a=0,bn.unregister(u))},bn.register(p,u,u),p}function An(c,s){let x=s(c.length*1,1)>>>0;return _e().set(
c,x/1),E=c.length,x}function vx(c,s){let x=s(c.length*4,4)>>>0;for(let u=0;u<c.length;u++){let p=ge(c[u]);te().setUint32(x+4*u,p,!0)}return E=c.length,x}function F(c,s,x){
if(x===void 0){let T=je.encode(c),L=s(T.length,1)>>>0;return _e().subarray(L,L+T.length).set(T),E=T.length,L}let u=c.length,p=s(u,1)>>>0,y=_e(),S=0;for(;S<u;S++){
let T=c.charCodeAt(S);if(T>127)break;y[p+S]=T}if(S!==u){S!==0&&(c=c.slice(S)),p=x(p,u,u=S+c.length*3,1)>>>0;let T=_e().subarray(p+S,p+u),L=je.encodeInto(c,T);S+=
L.written,p=x(p,u,S,1)>>>0}return E=S,p}function w(c){let s=m.__wbindgen_externrefs.get(c);return m.__externref_table_dealloc(c),s}var We=new TextDecoder("utf-8",
{ignoreBOM:!0});We.decode();var kx=2146435072,D0=0;function Sx(c){return D0+=c.length,D0>=kx&&(We=new TextDecoder("utf-8",{ignoreBOM:!0}),We.decode(),D0=c.length),
We.decode(c)}var je=new TextEncoder;"encodeInto"in je||(je.encodeInto=function(c,s){let x=je.encode(c);return s.set(x),{read:c.length,written:x.length}});var E=0,
Cx,Nx,m;function vn(c,s){return Nx=c,m=c.exports,Cx=s,xe=null,Be=null,Oe=null,Me=null,m.__wbindgen_start(),m}function Tx(c){if(m!==void 0)return m;c!==void 0&&(Object.
getPrototypeOf(c)===Object.prototype?{module:c}=c:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let s=hn();c instanceof
WebAssembly.Module||(c=new WebAssembly.Module(c));let x=new WebAssembly.Instance(c,s);return vn(x,c)}var Bx=async({module_or_path:c})=>vn(await WebAssembly.instantiate(
c,hn()),c);return f(l)})();return e}var Lx,Dx,Cn=Ux(()=>{Lx=`#!/usr/bin/env node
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
`;Dx="H4sIAAAAAAACA6RYBXjbSBZ+MyONrDjlhTIzJeaU7paZj1FVYiV1m1g+y6XvskmXmZmZmZmZS8vMzMz7njz2F/C2UfKn2pnHMCCtwfZaGACwB2V+IW9vh4UMH9GOMyJZO81p0HAgKc319iIBJFsoifBlbk\
kPR8CHt7u+Ravvyl0IvpD0XNRz0Ua5ojBIiqLUHzS3xOAucchbG2XmumRFUqLaKA1AHfSPpsUAFK1todFeBJAHVs4TZ2jWBuQPtdAhuUBr0nL9/FHIlAdlQgGKaWFkKsoP10a+SB3ZraRGpbUSi1TwEa4/a6PaOV\
qbyqGqWBWGE5U46reWZ+2lmQpNbsmJjqKSUMN5qyjN2tWsZOHrcL+FSp+1lVveRhPqHzKRCJdTU8uNqZAuuVUj0pJGYlAfinwakcQJDTgSF5XJcau/Wdqo3X6jfJKEvqyV9Gmu2tJWVGuj3AQ6YB0bRrFLifNWMu\
bkz+furcRoqiatftJKovuCYuzWMkMplAXlNQH0TztBd7EFSNFIVWk0ohA11BoA6ZOqQBIHrMnlr4zfc+DsmvpMNp3JNnlWfdPsxd4I6/cQTcK4burDf087XgeDeq6dTMCibtqjrA0gCpFuBqM3aIAJBQoRT0BVN4\
OIFQzJOpgcLGqyQtQZPQ+ISQeKF41BppvBsN9LLlJhC4yxNoRUFEYFa0A8YAXx2goGs6yeI5aCqgDnIB6tsJEm9iBMvEInxm/MKloLi7tZjd2ITQSWBLWJzIHmrWfXeNlMLucUvJp0pilT8GbZ2fSsdMZu9mYtx9\
fvrEZ7zpy009BYn6qPzknWJWq8fEONncvU5Oy856QxTH87nd6j2c5kt/EdQEvgROogG+xkRyqt35SenZYkRANttmRtkGstUQsDgp3GOEzpZjDB2hiiqd5tyUgSYkHeAAlwAxQfr3BFj9vYfRkLeF1YlVo8cgOtik\
Ku5zXEMJ0ADUqkKtyP03v+soCq4BdEMgrxblaTerL3ozCgb/cmvmuCnu5ETAUNnC2+voNdC8kIWvSlvmQKqrs5iFoBkUxW8DKtp9Z1fXy3pWqhug+fE8k5aB7oZRzr/V2cgGiwFY7NgaoAZzkCUwJoRwOd/JRyHn\
xfz4FYkPvLisCAAF/hcyp8ftZagRCJwrg+7UGr0p6YGcC8r4cgliQHwV+P0Tkwqy+JR+LQr0/2MbTvw/8L4PHog3mkr9/VVirI8UzGK7zHZgfaqJFe3z2RBEDfgluV1nqMZS0nTpOTtTLZTMFyVhScfDbvNFoFu7\
7ZgZGVPvbKJvg4+UyDVdsZ6gYIahbtnVkM/tcbszgkemOW6F2SyUCXovpaDhokBYkAX78RmCyeMB8zuSaE4ARdn8r1qWL8EAEC/wGxNY1rJAMEF4wxgSIfrAQQ5SlJO1D9+6OWFApSlgVkXXQgOZeCi2m+LWdKRU\
HpiCFMY3J6SgqQmiRrKSTCz4kBQpBDg+uUKD44KQOwAh8TSBVpA4uqmzN33iY+5i9QYg2FBhgInR5d13BAt3/AOcJghsFN0zB1cqDr5h+32Iyw5Va6wtYzZmxOAAFsUx+jEdtgvn62VIuQmkD0p8wZdIQo/hOcRn\
zKkGIi+ODFP52DTlUocJ2S1Dk+OhCGDqUiSYGT/oYxBhB6WW0oGKKYDeeGpnPBNRNnGAF7omvYBG1bxvwWbacjOD5hP25YV1ATbbzQtudDhkzfQfjAKJKiSI7akyZNGjx48I6DETvtvEu/MoYRdh1OmDlzt933kJ\
0wS3QC5+SV72lwg/O9Zs/WyotPGEGLapR7zDnjBBgBJQ0qfcxEmICMGl9EKUoBJQxVHRoqiMfQXuMjRtT8iRsE5YSBpBWqrlZ7PhwOk251tU4TMMLSMLkuICzYSPFnyUZyNpIxaWCD/M3OpaZxwcUIIXRiMEyAA+\
OSawhDD5s8bHDQi4sAE7GzIATTaRNLYfj4Cz60OaWQY8cC8OKRKDZ9rEE7Fh9KA93pXWDK/n/t359OYf+/cXWkJahNYRpA2WgCmEQmHyI1MZZzgSrVRU0pmAYw7e9chv/BzX/W1nKu/+vfzODiP7J0+MKmGeb/1Q\
2J4eQEqpB1hmkttMvE+CHh+oa009jEqhGSAksf/ipIVgzbv8hj/oi0D1QfqYV5jj2Pfy7sH9IFg0FymGhnW65adTeE22HL97681x/Xf4Wj8XlovmxxWtz8Sg6b0+3aZDU0uw1LPM+x8w2LrMa848ABprSz3nInD1\
cK2bDIdT0HPuODOinWO14BvtM37WJtNxQybhbuEwM7CbLOcji4Cy+/NAs3GKF0xm7KUoTHeJWTzhS29nXgDOFT6gerM0U1Uds2O8vsgpuHs4vSvbCSggNnif6OkmzX7Lp5Dw4Rg0qcHTJewW3K2y1wKTpRzJ2Wtu\
TgaNHPWZGjn8VUzMPKDBX2cDFAMcqRjyzrqOBHCH3xUnxDwYPcbHG9wq7uMseDU6o0N+dk4RKh+7/CwQO8Cq2yW6aXZRocOE2YPtVYwCYfWiSUoQjlqIuk9RQ3846d3tXOY3IPK8LXerxI7GF7mMFRwvDsllwz8q\
8Q1cXuqopOF9JblM9kl8DlIuy5zcscJbhIkarQC0U/nyyXeYGSqyIvFiFvaT6Xz2AlpwqzgIu/te1hwIe4XsjbOQ8uE1XLMs5y5f4R7lPK+6O8mqiy8yeLUuX7CT7Asux6N1+wFtnZdLOTF2xTCz/NvIKdbXAsbF\
FLJmsXnLTgC+gHT6v0SWA1uNllDtrRHsb8HM9CoOUyd4ljobeIMydWWx9L1DuNTsquhff0YA6caNKuSzcmkpFGJ1rnRGB1wAyiadtOxuuT8cbGRKI+VQsf80Edvmla7GbsFxxlDO7AzDtF7rXmgA5c/2B+JzbpwH\
JWZC0P++nAR+bmVtfPWKvo5Txj004mSsdjbHgHfhoXNO+uLFUB34hh3R2mVWLnGpt1FKbzbs7ymmnDHskHdnCK65cvwPbmBYLBliz8HFuFf/uynXZfZ1yrn8VuYGuMG9n1bJePQjezl8SZbNfr2fH6cfrn8mO+48\
7fmt+Yp1Z9bJ7JnjaaXuC3sUtCr4ReCr0aejn0unjG+Ehcr18UujD0lbjLfJ7fyr4w1rKPxSfi4tAOb/BXzPf56+ar5is4W22+gn+v8rfMt803+avIfdl8m68215mvmW+i9D3+EVIf8bXmB3wN0q/z15Dzhvku/x\
CtydM7/C3+Ir/bfF60fiav1j81PzX3YfeKu8XJVeeIL0J755rfN+4Stxkny3NDLxqrzItZPvMOct4V74v3tC/Zu8b+fH/+rfxWfi+O1V5gP4gfxXHai+wn0X546MnQZexQ/O+60GGhtaFL5erQ+tC55ppQ23fGFW\
yddqu8WV5m3iivF+ezq/TbxU3sA/GhuJadw67Tr9H3Ppu9J240zhf7mvvytfwO4xTjNONk41Rjf/Oy0IHmweYh5qWh59lz7CBzH/Nd8b12HXvPuEacJJfcI06relA+IO+T98tH5MPyCfmorOYnsqqLfhn5mHnJxU\
yMb9fb2P8nwJar5ZLxYiKMFVuuQqxI8vvFWDGWT+W7JPndAtkwj52sjRVbQYofrRGd5D8JpEn9bmR+5SvNhc9EUfhRSTgwxd8SRcPnlGy10l2tHD6M48/V0AU/h/nNFOm1z+6BaRzGT03xVUS/h/RUpMck+cFaMb\
OzaeRz4VQaWZIfjiPO7haLx2tJfjpxVVnnkwR51yvNl4jG8TkaMbX12lhOqaVR/JVYPG4ojjdri8eN4luMZdtqW6CUkXSon9Zv1HsFlFxHlmXE//Hjc9avUqlkVbl7IsIkmb2kOfKCw+dUanS8hmVmzlqqsofB6l\
lSLw5Pcw9Pcw9jgzzMzMzNzOh998XLX5nKcrXh0Bwd1YeA/+LFe/dRpMuGV9SdbqnTLxUz/2y6/hhdXXYP/uX3UPtHK09cPUMf9qec6nO6p4/4Bh3cqUTWhZ5muk39W19Gxb2JLG95AuWa2W1KBRPdBWfinXvxcb\
0f6/v2e+20U1HPgqLhrdNetTynApUNjfEGlCmnH6QX2vPttM+oLya9lSd946N/tbf0gloNz9xc6LGcM9i/Mur7Doi03Nm/kH2FiZlfI/q0a3zlWl8TdbUvXOVLmt0wtaW3NI8m4oiQggih/kXUXtN/Q/eKKMJFlm\
axtFjvESGn7o+0GGceiS+8dMns7/Q8xBULS8Q8ztLXCpnnsL3cCyDFunIWiJ6WmACe5LeRRPiShY1l4wwtw+NKshsKupLYTok71ww/VPOqP5y7IppHZqHDkDXXufK8mrguTu7WnesgOZXrICjGdWCLSpN/rSHq1h\
xG6xk0gwhs6XENTA06URIUtuDiDmjB1mjaBt/GM76mtdAH/RpYK5JDLJ722lXYyDJ+kTf0jmaIr3nXYwpsc+U0WGw1GEBrUj2+WEe952tX4V2VPRqJx73aJsaW8S9N6c6toWUt5q7G+6ylGXNqaGmabIq5LmDH0S\
uAh4fi0yXx0V02yg9Lj3ZEO5bakhIRS+OtfyH7Mbre+zUk2V+iz2VXCmiY6/ZCRZqPh8Z1rJc/VUQFMXcVvmS8oiXmsqGkiQWEGbJfXInqAcghiJQ2tOj4V/a9JpZ/2r6v6fK7+n4itY72EacPfAEWY0i+MCSjIU\
5TjwMe+G59EYujMd0jCyOMjKD3G4+Qir5b7WNwPg6mvuhZOrVHQhyAI1gLFqBiR0oG8ClmTs18zfN55WrCLFeIrlrXulI0t/K2BcrkM2d4Nlc5C534TTV8GWDsZdRCsvk9eVDmUXr+FnpmlHhdPvxtXL8jT0L9LX\
nhNDT5YxgJQeJ/j+Lv6j+MeBnmpLv4NfM5X8Vzgno8fU3O2JUP/xHXKwWDAwMU7d+lAvdnCc7O5R82CcF6Gdug06+Z4U9AGPUMLa4/Zu7vJ2mmwD1+qAhrw7+EGNPDTxm/xbpp/GlWRhNO7PaGV2j8pjttaC3uBC\
MXSQQNYszCrp1I0hCUMyQNgTeJbv/J/ZD5E7LvCm+pi44dt/7ni2jV4x6jYz52PGiBtvX9fdHKmk6402k9JLn+JK+n8ENaht9Jy/KaRP+/wia+9gdefOs5anHa7cz8JCpCTHB9BzLqHKN6ecWvQ26iSvrt1hkvNq\
Br6DCFZu8swrzBDtR4rqMhrO4s48z6efU6S9cJxJauO9Au6J0o4+uJom9ZO5dfYZVzelHXOlLLUdfqZV3jtlHXjKuha9CLpGsFdM0c+HrUtXGI8NyAlRgoumZcwbo2jjDzEcWqrvFg6oueneiaBcyMulZdoDlHXT\
NzXTPQtRrsKYk9hN+Je9iK4Y9Mb/jmX+LqLc1j3WTaF84Ca6v4BSPWfuKDgrXVNBQrWGvxYF3Blibqu/UfgeMn/0L2e6Cvg2EALqDtvGJobGR3TvKCuf2n5PnHcB3I7ZJ+V3B9HhQfixv+gMXueUlbFe5flA//Es\
BberPw9R18/fDLjqTrMwgzTKyIt59UzNLPOohXnpPRpsSsiLpNtDkzSs4ybTtCm060uRK0sSDn8Uuuou9L8mAA5bCzuVeu4825zMCmhr+H95cFqv43tbdwy6Tx72eyrv+akzWP2X2QFZGS+OFsxiiSh9qVNE/HKJ\
GR/TuAMgE2d3wNOMaNwqCSnY90bxza6hnZRvgbbhoMuit6STdExqajp+Gv787VKWbkvxZXb+oz31C6+1lL7sGb8e7dWWIe/r7Oztzm8CcV1vVurKunJbF7koWSJBayV+72xRJWiP/kNhglyiWUoL5dTlzoM+AObn\
PXUjvRZ7qiXXRfXZ6gOrSJ+Ht/c8QK2GpZSeNacq3EKrfM29I1izBiwYOjTTa3rZhsM5pss2qyechxJtusmOw0whxvsi1gpITJfrIwUgBGTAurXcIyJxa3YEALHS1oMvj/ZkayeWkMPCjUKBC8mBlbHDW8rAaff4\
+0Dh/L8A16+/GyW2fT+GYTuMPbTaCl/XuyGHj6I+MHttUGgu5L+NhnMuM7XNRobemhChU86JgNX2rEJG0kkxTJbcuTtQrWVQQHltZW+cJ1LEm0zju0ulsp7BUvOw5gAg3cC4xuFXGqDescDgZF33L0pxt+tXTrRF\
aaSTk7zqYoJMNsQ5otW5qtzVJYRF4fXM2K3G2v005Aetg3hJoa2RMABC0Zf6rhr8P8aUwNUWdvFPOtA3XWo04zmfkCk5pgsgI6IutbWJiJkD90xy3NlyPK6zNHfNzzmscejjO9YnTYPq9+jFFAtLojZrCii9snGw\
vR7Fwla8iG11Wt23CW9+irc9e7jjoOuC0jLbp0EwgWRtWwR8rVLJ2IdfHHSG94mEwNVpFIGlxNjR0aW7YNxZ5vWa7YRbnObQx/UqsWUMD2wmJiYJ7ABzupennSq6BGJ6hZcUiA75bugdJmRlb1k3lSCvcsR1syfC\
dR5npA8IM7PhmxwheJSF+zi1l4RZGKjj/45h8gRrNp/kqOTpS8QlxHr3bpHd++m1j/cOutfKjGh5whAP22Kn0gVPO4WrvikDcShbfzsHsaNnrEbRXCs281QV0JNezlPTGjd2q0merQZioO6iSOUYL+FVuDyj1bLI\
wvhXGNMwE+Anmta87ApS9J3BJngdF6O78Hsdkcyilw2HZmCcjRNRnBN2cz6mmdGd5iGCgyrxg4spY03CTl0TOMNa66SPOscfTeOHrcC+uzMHHPdtXwQd2rBU9xXVD/+4gjP1cuoj5RbeD5DMmUbroGGiUx7gj3Be\
C+G+G+OIT7QuC+dB3gHvKe4L4H3JcHvsPCMCQfhwjcl0BsDBS4L13PcD+OGOG+H+Eeg/NxMPVNcF/suU1SLoH7gmPrIlaIrRN2Ur6m5xk9zQZd65jzTVQp8AgkchTvkoiVe8Nf32GzSsyYOBsKtgQSn1jCSN8h2H\
Kt27oQIHi3TvdDycEtZoAMRDf8fIY3JHLfwqkSpD0airgDN+jtFk0/Z1pvJEzruHv8Pdr/zm06O3yYWtDp97JJTt8nlhRQ3IdptgOGRMnBwGVo4q2kZg2B49vJmSXk+eayr7uGhvRVVxN09JC+ag+SwwjQJBTf7a\
Fev0bfZDB+Jwa3kDxFMp6AAlAAzyEj8QNwlS1k7n72jcGBPk+cgaECs38um2GhyQ/8pQz5Be7xc1n6JMP9jz2JL/4Yf1GjFMkxrEmvX2XYO+bRhkxeexj/OCNQzbM9MgNai+d6uepzsCwhkRZkahDX0vXGVfyosS\
lY4BQmWZCE/Swj1HQQNKGopE4dw22RLJHdJ8sGWROjUgJxS5ajG+91l8MND8HZu+GbSfpv/GYeaJYGmtWBCKoe7PWCi+cq14idgbyOVOo5hbAxnfRox2Qsx5Hfiqs9T9LJ/KNFJEB4Ga5VyqCOH2rTzH6ts218jt\
wWLe/zHxmR85+DOJJoHxlHd2KkKomfWbY5MaAZLZ2ee/JZm7yE+HHF3rsBZNLDtDcrqVDCCe6GL2YzunXUB8JEbfwhFqGsBZ7F78lSDPJWw2mWjKm1iY7XZQEpMM6EAXTwyUBf4fmwQmA9u2WumnlgZkc4IbRDJi\
INH5HeENrwDIz09MxoLUSbOdJ/C1EcXMEEswplkt7JWjgplTPswUIfSqSlXQf6eG6hjlFIzfOvNcdGHdylisPWPXbR8W7KgIPbCoOd2mkJyL5wjIC/bR4BWyQmpkEfEQXXTlM4hV2nCe8XJKBV4xZvWRE6PQoFzc\
C4gGcEXYbcIrw8lYTzCKmsk1RGDanEe0jlWF4giQT0miRdQbtnJWckKFeT/yHydVKc4kbkbA0yk2QwwG+XbuvJ2+6VaPn6xTm5yFo7BvPSnUZOlC5AoQbrPjHmQ2us/YQrOZyUxbM8jomxk8ndiBA59lhAlpbvKy\
HPJrRZYglWDlch6Ryi2CCciBrCtAMl5U4WDzScaOnhxYmrJAZtk6T05K6Ip+adQUxhcElO8fBdtQDhFtQA0BgmWPqEQhNvFrz1rRnFDkGnqgT0Qsfqs+i5uS++tHL6s6BL5IWwUWLPdXQbX0Zat+Umw2+U4MfLsp\
hf9LYFfzj86V3j2zxtQj8NNXsXLeo+GhcTNiQepdcbi9muZV+mhbMMAesRGZw6JvNVHJ/54pB1GEPWQTJfxafMfBVj5mtYCVnTiOEJM1/FmPk6NQunnlrImpNyVvPMV/yFtz6WnOsN9qQ1wiZGiQlNs0mDblObsM\
dbXJGBNTlJOQTXEPuwd2MPum/aRILrOa6MX5PNDoMUsu4Sn0B+s5gBBdrklrutuSW18dGHXU0om3Pycm61mle7k6++1/33/+pvcqX35BR9MSSdV3P1HJ1eymKwuq4lEwTDPCapf2iM1CRyOypMu+mbfU+jOafMej\
ePH7IWrz8DJRHXy5dFk1MhLywluqHJwDzx3G5KBr1XSeP9lsDBIGa4dD0UT+GiWK30Qu5OOcMivpSeUxJ7mCTy8eaFasvXGK62sCsqbopaqazYYyor9qjKSjPKfHN0mubYykqzIvNpRPMk0jT18ZWVZi7zzWJlpT\
7M0YAL4Ck+bh25/IkNFRynhvnaoJZQcMzHDdm8oSCCCCWbxKSg4j0QDfADk6FrPu+qnqDr2tjVLHbljrHcx2Lb8Y8vFuqisVvS7W6+zgKZhnnWw2ln9+Bz4ImW14QqRSOG+IaS1l584eOk8zcPLyl6wmm3NcazW2\
M867YgAEGR/YaNcXRTuZ68z5SBiqgL974by9ld0EhNaJRQQJiG+K7jojxXFtjPtTO/QQ8NEIbCJvuEga9yG+yyNMcGvmdmsXEbY9x7a8KWM+wLKQ6daX4Os7mCAl9onBg98ugoyuNuiRo7/N34LISCmOd6rnPizj\
mFAH708Fo3PEjyVroWIUNKSdEzZ4VfV6Sq+PdI1vc7CnFPJNv7Kml/mbR/gzx/jejui6Tf8+ap9GtmMNFjJv2aAD9JhBcvrvX2MB89QkQlyfs6ocOYfxbcc1uMe/zl35Prz/EVqBEfFbXSDNdxWE7mD1wVdsPFXo\
9fTjMdQ4F8QSiRL61QxF53tfy5KhRkXQ4rk12wkyxXCG7T+Ydb9iZ5pjN54Q1d5czCLdMAE8igEWC9wDmWRQ4x7avvbb4oUERl3Q0EyN/cZylGvJPUkitKrrnoixRfjtFmQ2csqCPRxCm5NNc4EJ9FB708qlMt/g\
GGmi5LlwLKuS5RMTq3rsGkkECamBY77HJidXhXDk+J48iSKBieZP6ShmwjdeGbdCjC0q2kOdiqZHxjgmIdHBciemeOWAFEEx8WhVMpVBrrXXDiipSs5JpvzKfetnJKpEjVk8uWnock/66UXLgS+Z8k+Xc95J/z5Z\
dRFfmWdP8VxSzpT3yVnSvFh6rDYjZs6atstMDI0Y5zbnRMfKvVxPc2nTBS2avsJ1qsx1+bnIKXgcxtIg9XkIcrIq1CzG5+lpZwLodIYwKi9xMtiqgDVEcKNyACJIKw180JO4O5rp2m2jp1ujZqpvGxjB0M67ehXN\
sznvV1TJbL0WsWrgVdkj3nYyQ8GSdLia+BhABmcJuaFt/kbO1M6zWIfp71Z7kMZ7FUqszRB7nsZlGLdVpyyZDObfqqeQRonsIceuMbJC/HJHyKHVKUEDQuVRgWgwQ7BgkpPkKQUCwECZaDBHMYJBgECUaCBCNBAk\
S/SrlpupPsV9TiqcR6D3m7+3d4Fk1goAgNWs7l8UknnBdqx+Q4LGN1mCOBbb/YlyyUq1WuMU2k3TALydUaSEtAELsMms+kSLSglz0nHTNpc1o8J3VktKDED8KQfByyeDYBA8VzUsvRgpYzKcvRgl48rzCeSdFwC0\
J1TLSg5x6FHqOFhj2HMmiuQYCvY7R26L/b0QNuUIBpXMe97bzQcL1TqdBg/LY4X9d25urRkDjXckEEbv12vPRFlLw98NssWQhJU5r97LnsMjaF9OG/FklPL4kp+bic1sOpEw72R2c+a+cfBhFIc22LrLeHLvx4CM\
9534JAToP/mKEejfSQ9MPXmHkkEbZwBm7R9R8df8lknR4zDaQw2SxhUEIkOQw1/FNaW41jWcySLPSsQFlo4v9+D/lqObKzaptkrCdC/p+8Yp1q4HAauiMA7CE+Cq5rmUKWcn4Mpr9NGRyD0a7EMRgLuaBbPgaDxm\
L0s6mLjR1a5RiMHcUKHe3YkfzT3338cbUfH1N78fR9LPJmLICkIOSOhSDkUidHvhrXz0IrUqgPA5DqmAAEbStBtx3VyK4G3TzkuKDbrgQgaYQ9PuiuEIDolQDkSQXdQbmW4w9xYL8km/GG8nkuYEqCyy/JxPWMlx\
FBM1xn8bfV8DzDwJ4Fzc2M29lSef5KsQJcrURWXJx/5pmOcmR6+TQyHeUTZDrKp5jpkHgI1Zpj2K5a4Iid5zpaWbpylsaRviiJ8jgug6r4FGqAvCOW/U8WV81OF/dcXe1/XlwsOuboeMwiE+UtSI9/oO5PAWvVOs\
RcFcVgsLF006KuL4dUh91QnFcfNuwukTlPrvaX2PFwNjwtFFdw4uB/4/70VWdQrhHPm70sUVyGTHjiK6cC5bSg6yF69fyoHdH7Ty+imGjAJO1q4UWduCe2y4Ajjzo5YFcsnqyrl0/WBUXvf0hN6fn3fkzxzCq+n+\
44ZXrvK4Aj5hx7i/d+PR6Kc+wqxksZ6r29uIX/EHd0ZCgL5LuewO2lzE+cRsKQU8q9O5FKCH3ToeaxkKdtW7yuDqXMTWbLzv0RB6zhO0N706lYORGrWgweJ25aN+EABf1SjJqCl1rVitrwNA0mxasKZeGKQxapI1\
TwzksOWVK0QpIt0YoBVaMfXsFhr5yhaB2HB8yD0IOmxTSYBBqwNLCRgSyxDYX3JU8RKlYZ6Kaehhan+0q2b3noqD/5VhxTgJ3MP4mQr2Of37iCK3h5aHb8OrMhJdb3wqZPoW0RqhTJVtCNyq1RHZrjF5EtpF5MSq\
FMkH9J0d6VoFMexUjKRc+75Ed0WRu7UAeDDkelWDhiXNvjUO/mKQdk61Q1hd7ScfrKNahf3LePeKwlZdVouOjWaeDKydlqYpQuMsR2vQVb4le8V6qrzuxj042EBT9d9hYexhpoVvF2GBAVzyOR8GSHpupZPr51/M\
iT3kHrfNsfZw9j+ixe1g8f7MoJ7Xh2StPR0+KwPuNUWJ8d+V01duW0p9uMXzXv0Tf8/Lyrnl9w+AymxByTrB9JFpGyMD/HvZjhReMMip9fcvjMjN6E256azkrh3LiNA5S3sZLdvuO282gjzq4zq3p+57h/z+cH9Y\
xf6eHxhKva97h+GDVkHMW7qv390v5u3Rk+eiHtmbS/XdrfDINPot1HMF1u4IZFQwoN+MwZEnhDfvfH1B4yviTBNLomY9H6OmmP1xyO0l3SPK84aqY7LlKVFwlzEV3+V4NYDyLUAyU4MLf0ZbR92OwmpMvRaPDqeZ\
AcliG8wloBYwyx7tMkFj9zLn9estPx14j3ZFHRAINCT2czhWZKtCfA5Uw7RvPkzEnKWZyn+5QJ4MPMGt4NWti7kR9VKISYRPwwZajP91KR3ut28XQ6e8MmTObFBgWsH/6G3CDjK0fgXAMmlIDZIn7+WK386vdLtb\
I46rcRJR5KZ1P+NFm5VGKukYIPJmVHQNnPoqi8eiYK7MVgnMbQM+oFsriqzEf7NO3HQZ94SRJz0p3mo/SKUmfHHB6VVJkcEpVwQwclKTt16Gv/mLT+mpayxs/pefbhDw1LksbRUZ2iZxYlnTbBOhV4GXpMi6KT02\
hUgF3Fkma5uZ/ueJb7H6P5rUNNB5GNDiVHOjo02BPNx2KA8jAe437Yo/bDcuX46P3QyW1GvHAhMU8lB2f8adlli5eSdO2PTroiBnmVtC8lXXsR9JqTTtxvTLpe0ZJgEv5d0WEQmf0h7TdS2vPtRfqR2u/h+ioi6d\
3FudVfuKAG+Wa5ciJ0kH0bHBUqT0oU0XKKY+ACTUdMQtW68g0fQOxSvs9rLssVQDLUXIhDyp0kc7VUwvm1Y0o4v7bizC+WcFadeQw5xpk/uoSD4smxzvx40raCIC8488OncubTMRNSmSq0wSTuRAUUq4gZJ+fVnU\
4nHd4gIk9Ctllz75gmGdo8r64Irs1jJCVa89yNu/WVQk4uiv58XlcggdQlgXpH4TRnYanu4ElMW08vXIlTTimZFlKEZjm/x9MYzu91lN9DF3jifIo3KE7I4Fdj0LCBnG6s+LkVDsjmnHuFsHPadUznjYcXQRKfa+\
XUt0ZS4ixSeDek1fAvPm4g+bM4L9Sm7HY6691LGv7uo36MVSfAYUwNhvcS7j57jvWfzlohBK0UJRuraCQKx+S8FHMX7DKLh7pVK2ndCQcaSrKcV6xvGRds67Ucdm2dHt5TQgiP/scBScEejMRzJpBNrcIN53KO4J\
KBvcy3VHAhZJLb6yVzrig5vEkZ5+cV2GEl03JeN5QQi0xBKljy6wvs3o0PGnddbOmOX+o+Vei9TdPgoQqNFFks+6djkYVfgBng7rzIAvbRuMbBxV4ssxTwRuxCzEKUL4YeSZykcuELiVmsxCxZqloUHLMsD8xkIL\
aIYxa7cI6cTWHOAZqzF5C5e3A/pVOswDqnAJA6u3gwfKxKyRRgl/jSaRsHPjPzPXomaUpOaQfF51I4YW6TXno5dfk9OhbTlFoaPs7eFLwhixy8ToE4Uwu5zIZ3lLwlJJ6p/qgRVrJYgGUiEs4wKuAXlKpNL309F5\
9wQgQofoue8Y8I8ccM7yz5CKkmfxDuUbwebDoRN/993NxLBhjm40RieC35q02igURK+ZtR38EdFx6Uu5mvkDxarhJppHQu2DU4s1h0SuHFsIejOCXUjO/s8OvlbpI5xd45TvhoPrEMUg1TxRR4xed99C7vYc00B5\
SM2QrWYDNo5ckwik1D53kO2IsSAx39MLBGaUV4EibMlTAIX76G+IJNmriBCOsbtFb40w1/s+cg2cAUgz/wXOpEl6Xvxc3/yIZYDf8jM3RJyyxxw4g+/KLm2kIri1kUyAm+J518x9/0PZtzfDk0kMAexcXF0l4rpb\
1ucTJQWEjf8vDwaD1NiFtO98nzkkELVY6Cz9twEAIN0EAxsCQqFlLNYd62cKX1Jb7C6WjjhgM+co9E5fDLmlQGHfHwvZpP26u0tuFxPbKV3gOBOxQhyzmrSyQ804ehQkTdAe1Uge9/CTbloG+6ijVeDvjBPJlzyz\
8ya9kVboGwxE4CnlCDpRUN+XTGXTk19um+EX3Huw+UY3ieaVXwcKZ4FxgwPZAAqXR8gOmwvoTiVIn6EufR6Xa5ygQ0LDkHeVheih1CAt3VLb3jqoVga1eKi0BJBWo3MDI2vQGb8qVDS/wLn5wjyXw845c60w/Q+P\
4sIc856gSJTQx7N470qpbNl+HjceBNKAETC159DRIV7lhyJtPk0t+5yL67/JgAxOOdQfGStdLAZFe6YqfX3P/XkCSQ4Mek8N1ibrSR4rsGKbxrBFaz4YUIOkf2E99BK9fgBPXyPlviBNpZaBk/Ww5GCsZPtLQxY8\
ujiYX4KBa0RpIMnvFCWTcu7qS6kZJf2wPI7H38a3ucObFp/uduStXZRGrekeiANgcPCBEk1qW5J1ENPwh51phD3LNkFGS3sEpIeCBqD5jXiUUV7ivXkSmYRWB+KxBsg0kuo144MzcCpF0AyMsaQRLuvhbwy/ReOE\
8PGaE6pkf612/hnI0D4voBsbd8pvHgG2cqQ0dAhmzKoe2A2VJIpgoRRH0H8GSktrv45iUdiwvYU4tars2XdEVqsdCVqyqyxuhUke3zUVcsBNGKd1VJ2NeI1HW3qcFpV+0fGH6Bo7QXOdNYklkgjONSRuNO0EkchN\
UK6d8GTcEmyu1VlP9dJjxLhJfLhFsQbplwewThdpnwEoSXyeIBW2FBCrYgAL5T6Y23uCjPTyZUhLCh5G5QJqKET6viNe7QpeD0KR5BOv+Yhh4QbdPiSKl5KVETCG9H65HeAZ8wMmkzbwheSH39ye1Mls13Rl+1M3\
KcjJS4onVhz9kxNeckWtoEFotur2qFHHY8au8mjj2CCXCxwEXxalTL98FySyhEGm8jYNsdDxswJHKqLUe3Cn+64eNGft9VLJzP5K7eps5eSWFEYj47/t6Dn1LJ4/CXH+pwchg9zfEc8mzszQlSafnNH7gwIty7TG\
dbdh/6jHNfoWB0kw6YNqzzxIGC0+F9pZxDURHh0WJtOJpYye80+DlUiJY4W2bgWjEqVHynXAVmnsZF+VJmqWQGV6Tc4GlICM7ubWb0kA6sT3CguuTTDDyFOkxlg9JCogAO9OwYBaQXSPRDWCQKsCkKKJx98lFAe1\
QU0EoU0B4TBbRLUUC7GgXACm4y5OK0QuV6juMkd4xkMCjPiEhOq+Wsh5ysY8zfQ3DEgoEXSBVQHyTu5NAbbzq/2BOBmrj1JE2jQuDHrAY/rDiNj7jyyatOxWbcWXeSRcLZ5TO+8YvN3TqV8pydf3+dPy6kjVNniQ\
iL6ZIAEovIHxq1CXKlkgiu6BPNo8SeLasXY8U184AonfDhDzmMkGPYOSfYFYu8YpWGv2nTjyo/11tcPgd+RkJxNeK3Gn4WjgrS72rZGGLIvu9x+c++EnxJsJainQq3pB92ytvL75nYSvoI7OCypN+Muq53W3TYLq\
gdCJKrHN0UnLYHXNBMqaVyBbe0sYIlXaQi9BOTvCSeule83gktqM8SuJW4IAXak//Dh0gV+VB8fL7gShh3Y7ZwxzYtrGBTIXd8RO/nFT8hkp+wx8Oj8T3+NNsEdmVInwhJd9jS99EAyXjtKgEb+2zSadfwHbx1mq\
rxFWte6dpdGM4W8HFqwbIUsCwKlkUJ31ctixLLUsCyFO4ULMsp9n/hSE6Gj2k37IA5w6WMrYCbkMMTKniZYPZIql8qSfNGMbm8hM6y48nuZMkgGGhyiUV7Whn1rOhbsM8lPsGxKV0rXEdGuAI8tpLIh/C5HkJLvH\
AsfP+UInxa545wBt2dOuhLuHtbXJlIZbQOl13elSKRY0dy1DI5xdHkJMv/ZgWFVRB9DpT+Lb6PRH7rK3wT/KNHuMEEZvQuG7etk7c1CUQLC8SSkFKP4hhDbuYRe7QQore/59t++4s8mYtIyWaOspn2M5wCevw5H6\
fSafU59P6az0lPB0HGkFTFFz2WwS1z9g5l/j97/wFv2XGViaO7wg7n7HO7t+RruPg2UGdPw7SgbdrQuIWssbUbqSXR0rRh/Bgn0jzivRqNEhr7IavbtiRnj8HkNLIRFknOgBPjlhFYNjbYJuOcbZIzGfTqW19V7b\
3PObeD/N4/Wz/3PefsXVWr1lq1atWqFcALN4D43p/8vvuMxxkeS1BZd7wTJf7yzdoTOGr2My5RV/h213lZ8s92puUZdB9XhcX/zXNBw6P84RlhYUVgYiikmGy4upGlvo2VqDJVu5J0CKeDI2tBDYcOha6BknAkUp\
2Wyft+w3UH8VgM4cwxs4Iw4teLtqFzUVMGmAoQXoQD7Vy5GSwr3uk8OMt1fcIv7PdM+DU+8PBkOy+oxpfBwwiGLIs/9cAmYOn/XB111s+3e3II8q15zithHJnhTwWHR8+dchiQy4UpbA98TUWfTMusHdGeIPfnam\
iBAJJyjtBljFCcODDqgyS8AtbwcyW+AJng3EQiBbjhNlD+eP+UYxQ3gV7AWMTkANqWCy6gIFtyA8UoULyP1IP5I0Q7x3bNc4QTTUsN5mKlf2/YH5pSJnh/gvfPlbOTP58ZnAMtVQ0mQpp4kAlpuQzp2mkhXVuEtI\
ByMojMnUEEyOVOaXgIpjv3dhigYDy8vsFrJJ88jCP6aNLDrs6FynVlm/l5aDq2T9YUZsdjeR201YxelAp/cHDU3fN+1NsXL3MavvcXOw0ji+QfeZi+sBZbGV6TdFvSBfJMrAdd4PUFbd9hs5cb56ijQwtksFRbRH\
2BGcRsioRWro8BT3mEYkY4uxiJnSy09PW5g+b6eQukhPSNWdBQwg9cLO0gZFQhZPS0EVq2zvhfymZG6GI2M0CINjLHmnnw6iu5MunxM3V18vjRNfO/cFR5hBe3u6l3QfBfGF2KFDsK7BjSUMw0AVhOKMn8FMTnQl\
BskhNfuiWhkBZGkZeZ5pUlkGTlih1CiKkNefke/F9XGZuADzNEJnVEE+gt0rDY2pvVP66UOe7ThDYxS6jFFJXTyQ28ivwwa3uBg+SAWi5b9Rl4gFOAQ1BqLAKNPraBMzK3TUqnBKt4MPL6p7WygMttt8LYMzJ25b\
T4jX1qcshk+Mnhnm09xJLvrvFTR+/OJt5vGd5vySPNR4N7VMPEZ2Yh8ZmZKXZm2GLpGtWM8571DSwbnCLtmcGLymVe9d+AbWfRIdKDSiMwg8OwOZmYJ7N2qr5PqwK4ObA91yKfFRlZJe0gUEqs0CCKjifNVqFb6j\
FyC7ePeHUUH3uc7v7hecbD5fF8y/942okTdz/0kG78l1v9l5N/679UYsFHBlQ6z/uX90bf+YyYlkeaj5xKmM6I6WyMaYZQo4VJLcaYzsaY7htYNhhiWo0xjVUIkRSvEffTjcVgca0D1RrRSgrYVsC2IrZjVlLmj4\
BHdUzgY3b7lVq/X6n8eOI5YUJmdYXS1Zr9QIV4pVKx9gxvgleqGWMDdBGvVE1kyJuaby5iIXqlakECXjTyou5nb4az5zv0StXNb078i+/LvK3cac84TDQLpdQr/8JsnKNTUGjz+s/AYljdwkfgxwo35zJDSxc/wx\
kamSFsFJxhPl5ZhTOcYcEZypuaby6uKM6Qnt18kTMsllLBsA3fwQytBiDuiDP+NNPl4ncKM6i32+AJRFLRfbmAActV0fkkJhZvPNirkzOLIdylAuSB8OD9GZ9wft5y9NGu0x5lMzP8CdINu0SJbDQWTi/WVYyfwj\
kFK6Hc5h2g8iyIa8AXWlVi8V7kl9/eDPryVpd1+/6lpl/cGOG5IPxM0F0S3Tai2zIVzzK6UwqegG4P8gK67U6Zd1pD5941TbTzSLeI+HTEIwEyot8S/VZC1IB+RfQznZ31XXByCdfiCpn7RyBJFkkSThX7L53jE/\
SuMTXWdAoYssAkIRZjUI5AYS1LCwYo002PCcUPbjmF3VnWwIOzr/PZgUGVC7KHOjkLPfTh2RosugfnCj+cp88/pNf9J+4KXX1BhjheJA7uFDPyFQyB1N7UZ0KcHUjvcvIGN3R5y9N9momb8QQvFP4w4vfkV2plx4\
tPQ962YhvTZAZGNtN3Noefl+ZW11r6zoIbSMzwilnxyu70CgjKF5bda029isgkL8m9SGJFEptAYhtJjAcgp47kpIAdEpA675gTSD21TfuCcjpg0RVhaWFdPS33EovYKsJKkvTGoDj+iOda5VGhWwsUaq4nHdaTDe\
vJhvVknOZ2pWU9cbcy18mbmm+G9WSIJKe5ngx3KbzI9TTYntDGpDbyDtZRq53d3joTIZYTxTlQnHsUC4IvvY7LIqcMyz2Gid/wYHlZqVUyTHMHwF1OxxTj+Imx9QV5r9iB94rAWOWY98qe95ZfIe+VifeKL4j3Si\
JG7iXKJd4ryXvl/eQ96/Q2Tm1AJtFE9rOuSsK9EuH+cmjTYcm6TB9HwCMYzimYTpwdL+DjEYl2uIDzMRLz+IpZ8cru9IqzOy7g3Jm6u2C7+0F/zsVk1HY9WDfvVlg3WoDeDpmMtbNtCYGs5+UMnryye7V2KdwmX1\
o3Bf3FqhhuU3UFrC3y5njdFIAN73PdFK6il1haN9XSumEbeQfrxk0kb5jLYftbvdu+UXO3hd+RTBEJG/aColB2LVCw4f8YesyYKknduRHzgwnxoQ6MNnSWwyPNR84sz50qbpo8poMWJrVYxAFVXCJh0MCywRAXZg\
EXeLGEHjcRl8x9XQbYcZLCRm1lL4LxAp3NjSt6d8wK6aNa46ZBY5kQh5OEw4ng8JehC/IolgOHcuDKgcGZy4FBGNSNP49F5OU8GViewRTzYRNteKT5yKmEtpJoK8doE96TFia1GKOtHKOtb2DZYIg2NUZbiRexFt\
qKp7Ai5sTkGUzMNBPhs7nlDXsZMk1XwKb2ax9aRvLxKoCqv9WqIqrCaXp9y2nJ3qpCEPtG9OBeFwcl+jM3NFbsAUYNSxFocZzUgEEJXPm8pO69mCV9Xiwpg5Wz1L3tQPeuyGhjZbACNvA+F2EVdO/iFLo32/Ad6t\
4id2X1YTD/hzn8sAiTKcX2SnLOHBGFPJc127wWqZ4nUa4iR4U41sJqUx3SzPSxN9sdEmZMnZVo5Kz+sNb5cXVzWrXEjRgjmTWEXBc5LV+Fl/w6MRIn5sqZtiWiJI8oITaW+CkP2KgBBK94SrlnVZkCu6SoMCWCFU\
Kad6tkNy0KsdytTsLdqgpXpCXvViUdnELf/rjv4LE28ber9krerYqaE/Zrdpna52ivY3tMCFesVnpqteC66B7qj4KXg+mOkW1wgQsa5OTqClz9GzZyNRhPJCZl6QSSwFITthQIlgLBikBAEGR/qqmohGF8kVQNHs\
i9NIWDPNJ85HQ61xTUw4qh2aAkPaSFSS3G55sipRilQpYaWDYY6mV6dM5hAFyFXb+G/IV8oAoO2aCdJhejp7mmxYCH53KOIGFNTmZUAGVS5SZUpCyt1zkQJyu5oDaF33X4vQhqE1AzPdlqbvZT6gPypglv6h3e3J\
3etIM33erouQJQaha1YToBmd80zq9w00FyotJV2GnmpWic7SQdaXDNmDaOWjaOZyilFswk4oiGeSsqQIozQKQKJqHSJFSYro4vmKUXdqcXxKa1WvVRtTd91LdopWnlxKEb96W8lrXMQFEd5edZNwm/rq3xLbkIVZ\
nincwZTsGOp2CXpmDHU7CnmwINNmu0FsCixYC2Apt5hX9mnUNFEXpOCaD4bJvvxT5X0KZa1i+dJGUoBxYkjnXfEZuCg5k2W/7QGG72Z8qL72/iFwnrYew7P4u8qNuqDYrSdKutIf1jrhsj5gvTZksGjGIpTnuyyl\
40wTazGKc9AVrwPgX0JAroFKe9nAGAbfgO9izjCpwpChYC8TaxwpsUYBCzCDkwVCvroCTZGphhhGJ1TBYrVASJ4BzUyzG4+QsJgSsv5yWuEVfguNdV6CPu6dTPhI9asxQty7AtE0Jhy3G0bJl4afmVdKQiN/GFld\
GyFpO3OBPceAz1UvbThTZHPi0FJke2pX1IV5DDcbzCHwfkca8xM0FJ5jRjpXVrYMdhTaqEj8zxTdkETYzCMC5HSizV9QPs4QAbELsKyC/B4tuCd3JlSjIGMhjDgDQPNfwvekZsbUgYkHuG7/a7UjKLoesG+3K40n\
c5lY+qeYwE4eThYkPFRUB/QNwhhHVOJUKo02qchbjSdza2qM6kF7B6Fm0tasVSb5m8wwYLG5RY3vljw93vdHfiOGykiudcPD6pfIDm/k4LSvdvdeo6zB1rSd7Fxl/cOIf+cF95VGy9+oLswU5qF7CpiU31dTCm3e\
S/UqNURo7YfxuC/BTgkQVuqHSwr4dIXxyOPatudmN3jfRtY9/mOj/rC7JMvvn3/+VvfCCwZdZ3dAVKfFeqHwbiHYC08htGVv8KFQ+Ibbs3Bsmk7MFrBhwWbDsmpgzWlE2mV3NoffoXkd5gCNxZkiGEX0XVm4HcBg\
JCdRrag/L4hFddGDSjwKdNnz5riqb9oQwzIvPnZJLerm9AjV6Kjc1GKpiNkl0/W7brZyOzUavJJJh/tO/THgJ9V67KIhNMAMCNiDyEoWu3yPbIOrNO+9EqDjUjp4RmCm/fZ8LrF2RrzoJr2MpAC0UrebRLHrGdvA\
i4wQR41UJ9qN0E5AeO/bNXIvt3LuQXlfWHQKkB073673qmU5HpSENmYhHHwJzsgrNvvDB8qVWzwCs5+Ac0gAekxp9ZO4Fi4z81EDYgdwFyT10BcteuALlnRuRzCJATW8Dw/hCPNB85Pb7lKNP9YTm8P0QLk1rsdH\
/INCOpgQ0NyrF6Or4/VK6AelqJetrQDoY7HoMdbSpWsuPBTgYZnZMvIqHggge+0M6QK7Cgh1wxA74NuMImZsLb4IokS9ZwphhyBUQDNWWi7lOf76Q9c+H7F4KxXqgYv8Amb4JE2SU9cjj2b8bMNK3dmsgSMtOnPi\
9JBcBMDMbiqbESWzzz+VeuiAo5bu7EDC8sUz/VKBsYRkO4iIa3tNi5yjNawcI6b62s81aWo1PMwjS+IBaNaCZPmYXJrL4NZsoULl5NImVEAO/8IMExMMkk1+fgVIUdMhKMIgjEynsKQzZwCbORDo2AVu3yRDa0lR\
dMemGXvMB++Ho2oALEjRKJjgUobf3zj3/CU2ImlNDSZfoNElcniYu1iwHDor1PKdPTQHxFUTMER9i620CcNKM6M/yxfvWeY0CKiColwwt+yOcJdyrgDk8aLDNNOTZCmw5os6vRRvGWcNazOhrK0909wuyOCAvowG\
dVN7+YA4EBAVn9IiBgGXxD8HUCX2EchQkTfDlPLa7PBDtf13idrQA7W/GRwSO+kQDHiwlwvgqos/qZsP8xqNRib0NOcrCs1JnEx0Y+ms7iywnrHQPbAu8jB85R65tKSOVrtfSRO13jA86WWHScer/35ElvSZTLAV\
uinGgNCnMvh3RTnHt4X+N9NisxdzbjM8NnWp6xPd9UafKkmcLsCb0/z1ZdVn9KRVRAG+5R0ZpTIaNsniQzloacthHWTtBzzjbNOQFvF+fcC0h5nXPuJ2TZLB/N2XDOlq/kZzTnwpWYc/3Z+znjuyb/p5wyyfzNSn\
POWFNnxvDG01gNptx8v9jSTejxfbmaQtC9P4uW4b28dv52pghG3uO2wp/9zWNpIN5otZg7W9XtZxYcGoufwOwVj6HL3aP546PoIXcFy7RexmcX89lF/HahMzDRnc9XDsa8wAeZp1eMrva4CTdqgyd+Nqn436wzvG\
uxl7DC4NfRGJD5T/IXw6TyDQelky5rnpScVWnRNv6aHc6sU7EP6KXtlkqYUCdZbhXdG9TAvSGnpqr55th8G/XqnO4NeHHZvUGPbLitSu4NGno19A2nUOonVLa4cF7LjAarID8VT8yaJ6HZ+dKW97v5JStkXZEWga\
Wss65YlnVFbFWkRcD3Nd5ns4Gs4zPDZ3hlKOvswiKwYRGgzNhsS/xH9cgef2Gyxx88pOWXva5qPifHggza1L8VahdtS+RvmhL04RfBWc8238ZzFBsKXztUuZhYMACsyf5LucAHtGYElaugymVHKlc5vA/yr9ihyj\
UkdDm6/IFJUBRG8Gsmo8CkOcPKQMpxAwXZQmXa5SzUrd3dhfOpKxnBTtfrk8FkM+bPgoC3PrUmgkPTBQNvP0nMxXvTIdsqV6ekGcXCdWixfB2qRtehfvQp7PdTWjFwHMh5HIB1RxPwnPst1+r+JBklpS1Oii4Pqq\
YZmhhyt1uUdHBib2Pg2zwRGHDQg8FAybqA2MCZxhFPGVD0mbHAdU69P2TfVSwswx4eIj2we/aXk1FpU8jdWu0anABAKv/slk+m4ySKE0mgGgviaHzFF2ZugkUOTtwV818oV8iVyYAJYrnqyuF6hiZ7HiJcNfAIpr\
zGb611ExRgKxKTi0yl7JY1tikC3BX+kySMquRhw+u/C2CxhXRlBqUEBxAhshZN4OqtwpGGBxwow5qZZxj2vVdMJbcV6fg72YvTFuajYQ+edi0+2Hbmh27XvAYdjjkYlu6n0UnGuJgXuWKRAB2r3WO64sLhI+kzJl\
J8obrclV17BJlm350By87w8KzpqCyO7jw4FSs82IqwAoqxB1sVDcAVL3rkTc03d/Jgw+0vX1zyHCiGNzt8B0ulchrgIV+e8bVFbHPnBIHU3vDf5vgzawtcwGGe6gjxxes78TpxlpuZpa5tY4IWZxOjqHrgwMXXdE\
wpqQdvuak0Q9cShzJr7Tk2oydKVsuCfYos2CkvoUE/jIaGhZuAE9EAPYlTjJz3FH1V8EvDXzR/kf3JcH9y8puSqibY0ExScdgOHwev13RK3gWON+EAn/uVTy4ZYgScDx4wIt9a7bLh8skH5Q+Uy4maPNWfz3vcuH\
we8KNlLyF+ZLIOTA1UzOGV65E64YGqrr9WqeNoQZW7mhtY3amXGemFDndD3eyhsQl11tO3qf9fvkXMtJPxZGS2nWZ6b986nnXEqAMu4L/ZqeH4L8qwVyzv1nba+3uNRjga+s+b/zXon5wFVMcR6HsIanAQaSOAf+\
/CEHbHIbqKOe1PPYxdPcwzeaodIkdF5Kge+HoA7dxSJjGkV8k9NG+LIfI8pMNSs7wnwDuEDAiOr9L6K9AAlO8WSJwKR7A2DxCtGFCCLixQ8y9gqVwGkTdHg3D3GQ3ilBpOV6fpapluXe89xQvMLna6l/x/8tI1mI\
8Ss2S3fmlrRw2Ohtdt6JN4lnWFt+1xIlwzTgCHJDGtnJepQ5kSI0tWPSyrRILgnI65fVSrurer7kRUDrhIWIwzxrNGy8ITfD4lzmtnxFiPja7EH+TP8w0YuSKZLmb8DH+0QurcqpghrmjVLq0lRhANJ52iXMnpX4\
uoEgu/mxxQVfjDm018miGSCpRHtkNhYPQuF//CcfDIrejOYKFYgv9qgZhpDdnHmqvEFcUh1QG5QSYhE2peQZ8DmTV700gM5h+ThYDfaI5setyiAuF/q3cPfvCa9vj75834++1VfQ7kb/oFhqY9YjYb9ev/oQytv4\
QP5adBs78u63/vf2TGzEH3MXyNCwUHg8X3COZZvNcsvHdw8B5P0c2PDGf0ZsXOT9folrNqlCDC3xn+aZqXFYiRHTcCNle/7sm880NQbu8pHspAzXNVfZ4838A/e5qXF6fo7mHD7gDqCO7UB7/sxT/7/JdVIDb4Zx\
3w74+yp1V9zJhaPX79Db2gIpfLgL7lU0YtHToeo+mC0w6TQNpd9yTFqA9H055qre470LGKtpXQtmV6709t8S4VjG8SF91OjV91moRIAw+B4pc9Mjdg9PEx1oEgMZujydQYcrHUeoPQz6jxlE493cvPvm9cBjbPVI\
s9fReVFYb8D3F/vcNhexOpBnV96jm7VgkzYW0JCpRfWBio+SlV14897QhKZwtQ+caR7swe13xGyYjCwSHxSf2NyzzLFyJchIpf9uOfA+HL+fjnQozUZQM8EpSlfggXySBofJ7qP4WVw9r4i1DUV5Olx/i6onmTGm\
Jk3xJGtCIYCeiIkP1EyIURIRfin4siQur/sHK4VjlFvONgmDlmvCEkdyvMZN9W85OKe0SaL/aIL4q7Rjv6uRksAtmNHpiN3+KvX85fOdSseWFZD2B7b8Hn/XdBGl/eg5frC5MiLZ5R3caVcJZ1yp/env/T1bWbOF\
P0PlhjDhItnEAtSh6bJM/SoyY+2lh6tAeP6n19r3zA7TbJsQr7pyeez0YAqDe6L0MHIsXvIIhVJwe+sczcGHXLzRjBvfWXhge2VePtC0usnu/4NETM8g1OlaPxjap/44TS6ri66VT8CBxHMcClc/AYtfzLqO1z+V\
zckiUR3SiFgDe3mdCIa5Q3dLu8PeLiTP73qUdC+dT1V+Dp6BWXnWea1+Lf6rW/0PzipPmDqj6fu3ISeVYQ2/xaEe43A4KRUmIs3jezUYMf49rl+zTlE4HcN0hvvS12Fd3t89kjKt+h4ajkCXb0fK6chdHmSo9Jcm\
sx14EoWI+6nmXx68cNthNhFJhcH3LE27Es4eAbCSUmq9fZLP04w499X39YDr68Y/jlY2bw5YSqH5tFdTuTqQUXYBMWmu3qIyRqFYKB2Xhru9Piu0f09dPu9FEmZKq/KkofsVlFma6ubim7t3vGIMOveDUxbAMC0P\
u9f2MdYuErT/eGp82LVP31fC2usr/VGhM+jrmR1QA81Hcq592GrLcD0grc8WJ1mgYODWgegLba/OzpGnw8kxZfJy2wL9+71IIiGi1ClcvugLTBHspzlYqyQ1HScNbx54308+l73is9vwPBypqNW1ohKC2kW5zdwH\
LGr+UWlahoxoA5ilEoGgc0VZOUOh7W0WKbdl0cmpH15m2Kx3YVTuszJRnk0Rkfy/E9+U3T+BqpF5S3MyEI9bkxshpZelGu8zfH37CsyN9xb2x+Tw1/3Eo/8hjvslU7KbbRYEygTZZnYIYYGs7RaWrkMcuBAfgGS2\
css4lLEiCI61kvrmXy6duDApgQWyMtpK6/rAc34AkV6QXYk+qUj3/71I/fcOrH/8s/PoxrUXIS7ISSHrjxqMIXko4ZaReUhu7t/+rt9V/tK9fW9UMwAq5AP1213F6DNQGeHamFvPGLnurfoXTY5ww7taTLT5R0G+\
EhJRhlQNVRLwb2DivCyR6Lu5bTgzi4A+ifK40O65Hlkxbg9NWt0OboJizuW2gAPzW+LQkdutnVc7WYu1Ejw5aWeyE9zrClsOPC6X4tulSvOL44U/8nEgMBQ2KJmZvhaE4mItkd7xKdVSptH8KswVh4ttQpBI4OZy\
JSkpAyjQcIpxFWqbtcQlX8tykTBSHEBTej7JDSwQz6BbRaMyYnY86iXuIQoXBkVyJmTDQJ/viEnWy1KbqXhlQ8QJ8/QEUx/ce+gUQVNWmff8r/rzy2ZsiWupZ9zBu51vEhrvbAysxCrfzDrJb76ttN81JTZzxnov\
d5fCFclUgKjXZlP80vVDVY4quW2kqjOZeOvOdBgSysz81GgRHNU6qln05U9bHYsruFaXL4LAkbWVnICUfdcl/m03m997eeVh7Ju6ymsa3XmZ9b1d8YF1HYMba9kZniK3haYXNlpFFIiBHFdCUDwM70HcpyoSSCJo\
2KKxMXBZSP+JQxIonZipt7SyeWXGok4fw9FJS2frQy7J9a1YYIWc29hgYrngUVDEhq0JYbgY5ZcdJRHcLym5P00GHqNBx4DFhiYEXfyYV4iILQff0EZQbyiMh8e3Y1EOeM73ypS6gcP6Wc8m/t3Ld/iM6vOIPOm2\
f//7KzXytO3Vl1is4+t9jZj+H08blTQfa5HTu7Z7Gzn8A07zlVZ/dIZ13anGmGTnwznt7SrqzT3B55qh5+DGCcv1MH55+2/bPQfs/q9rbbc9r2P4r2B3dqf/C07Z+D9vt3ar8f7S/duT1ZmSfr0/ZzeGU/OIoQlD\
sAysZOXWygi8cnzqB9Rm5Drp6LT9eloTcKLh5gqGMCNqeXVK/EKU6h729H37wZYd9G4NJ2ccUGJbyRLzTTJuFIZpqpCLlJy+3KU3SPHnyPB/HP+dQUQ3cXbS/2dlJ6u0UFcXsNsIgPNxElN2CxnM+1YqO84SGY7F\
qTXxdXzROdifxKrBTX9gdnnv/7n3wH+LV+VDjRMIoVvYRzxE34i8AL7yuGEYcdqtjhRX2Hfp7S4V39oWTGQ4kOWl3Q60VZU6KstQonkw6vmKNtvjk3ZC55LgR3+Waro0AH2p2ChjfkXBpxVFctYMQwLfHwZoUTHe\
5K9TGlhxydzU0ss4JdjYlm3vIBBLY4zfsVSR7KjdxXY5c7Q4Aajvrnw4kghnEEjw4+iu1MrwkYzJK91l+hkFSCcYjUAgbbCwxoojx9ozIxf4wJtjWGFVNp7q3ePTIY3omxtpkB6luSmYNTDvoO6Cp6c92d+Nwb+9\
vADOdC/w1g/8Nn35jJP+eZ7LDyWulttx4yHqxLfZdUNtktKd297O6TiAh6ccmTBFbD7ff4n4rwk67nKogHzJQ2nb6fkv1UyIycOimdxCDHHvAdHYfvJvVYssfvGvU4YY9T36ZMPU7cdDCCxvfBCAbfByPYNMJERk\
CePYaXcQgV1k9M2qbHSdtCRmAVxRtP9Jo53PDCf8BVfJdxkJkwTc+PPHGks0Ybw3rXVCwysjvlkrsSZAYMwT6kWhNLS4Q8ffNwg4Yhhh3zEGMzSdIqzp+XIuIXmYsia3SPZMlQ03y4bDU81Y9tthacIszb5iu4xd\
7lzy7M7Ud/qPDJ5fhj63RCZJ6EdIjLeVq323ic1c9WqqRSnDS+I/2xLp448bjAVwvOR50JKrJ5zBOHYSRPHPAhqvHg2qhkon8Dp7arnCwmHuKGjgo4F2AtJd1esE28huRDhslJI62OQtD5NMXWN0gHt1aHJnS9qX\
8YftlIURfFpuUs81ClplPRBi20DRuS4VFGJAxpy5klk0XR1cyzLr6lSCQd1reiqA75enkmbl4TkhfzjLZf2GaWRs6at/LgjEMFmbN51tRlYvmfZvEV+j3Ic52q73rSglJCjS5rflDuPThVvimfaQF42yQYF7Xfga\
/akr0ZF/rgjXDJ/iKt6oH7NbExoSifcmZ50kD3X83u17kZNXQFy+BCC/YVLzD/l5N0c5nbXmAxcwY7bs2F5FBMiubk4F+H0aCazACjDcm/gjZVu1qe8Ee6ah8Eh7mMrtgvnUh1olTrlwGv9FMBzHNdY0xqAsvq2n\
DTg6wKulr033VVfanHMMMrw/wtDYHAzrG1eKADrwve+PF6h47Lq7aR6BOsntXfm8Kq1F5aiYar0IKnaCTyua9haFCMaUfuZQi/qsuPwMAAg5IsAMg3pxn1Ri8v48cS94fQd/Ppyebo+2f899cpev5kX22ydB1x+z\
eYjIfKwWq0N8xJ727XVswOyWLIFMYIQcTalMLRcHUHzRCi7Yw8vp6/hBNjQyR3KdZGVsU+zp/3lf7lXdsDoxhpI4tns3mr/16/QKs82TsG59bscpGZ9E4wnWYKEckxB7sKmUusQxZg20sZr7v6/SvX1Mr3VY3vzJ\
l3icxZMVBjdpXLtkRqMMdQzIrB6vngiDZnXYvcqfiNorvAn97wO95YQpinS8MDnZmE4H5f5+8CH3F987TKG7K1tjAsES29A17w6YoaYH6l6DKCNbJxqoxCDBCpht5gsdExNjJiLASiaZKrRJrP9QBDSFbvyTs7g0\
4vX+j02Ck6NXLBIj/iuySGqXvcmxuA+2pbMJ6dx+ohyZ1Iu0L+yAtRf6WI2BGlr5nU9UdWodSvwZbprCNK7SJKcTlo53nCgcYeEHAgCPC3TK1FY5tQq0V+RNTyAOdUoH1C68ouWZvBsts8dHt0odtjO3RLxPLKAo\
i1PWL1ALFMykDEGsweCz0Z+4lfQ28wI69HNFOu7ojmV3s0nycS4waeR+Lm+KJS1JVUvxLrQqyP4bAIa97c0Csve1iWAX78GZnnhm0/y7SR/X+LnjZcJmAsNjNhesR5lboznaJEDKjisQ6MKp5xayYOrv2kMAXNRE\
b56FUu+AQqEM9A7mgMfdckDcsLA9+EoADLQiJocrvp67fS6aeCVse+ZJkRz1toGM83zAeq5CnvcqgKiUfFK0oo3ZpDgUNoLBcyd1rwoQNUhtAk5aRjDqoXGpUPUxSkOGKuKIJtlklA/Mp0iedOhZVbt8YR3K2WSi\
1EmnFmJc7NAOdmGecm4twMcY4ZUGUSnOs4Kz4iVKdFNxGceuoRHyfVmgG+GaPS6d4p0zKbvRXSS6o62eZICS36PId3RlzMOj3S99NIh5/CaDMbkwHsrqUrBOMIib49nrwUZ0U/bR4CsGkSfuLVKYZfHN1sMaFWN6\
8qcSJSYUSePmyd6J/VT0eSikhpO6Z0REWNKG7SKT1Xwob4Y8mj/AztWnZWRg5DO0KiXVCAcY9zQ0GT8y5WcqU0vxLsEhbRFgtAYKdIg/BzHKSQQch2rO/uULiAexk9+nnhW7JMIU8QkL6Y7MQp4dKKyx0hM5fDf/\
ZyBmoynzb+5L2QpPs4PIClZ94hyxosXRn4GEsuysYS7UsxZdQiCla4D3JNDTiT9EyCQI8EAeefGFNFQSCLKbFfILZeFgRcI70gyCIrnLRq2ntK//+ZI4oVHFGcMUeUA44oRxxRjjiCjMC8fgZEivxQjfmBmaemgR\
8m5AccM8APkyE/FPhTjPgBtF/gB4m/qlawQ4XmFdhBShCdnhn6Q+AiW0Aq0hA15AaXj8UUfcflD8UUEwYZ8olxqhdTeiSmDMWU5UgDMZWKDs7mNRMZJh/wX1FKR1GyQDHdU4yfx2xBiu3IVNmAqbIRU2UDpqJHVN\
DlL8c/R7dhinRG0NZmITvUVvPJsv5JpT2sN39BTMx+o2eSvpnOJIcf+Zg1fTgLUu6QqQ6r+pCR8xSZwHw91JDbXH4TtpXD7iawoiguUm79DqPKLwiLTq+elR3Myo5mZftZgab3lEMFrBgBYecxBAWxUywxEP0luM\
nij+QT9zOmkG/VFu2ASAgFHJSSigWFmUJVZQs0X8KZoEesL1F5SywX4k0WFOSoGNKZMUWYlfYbWBZuPJZi3UxwCCwwYmdZJOYfPiB2PaoKn/JfeP4AoJA1avB2Uinkdn2Db/Go1/yIrutnGzUZScv7z/TiWRTygb\
hcUqSchgT2TEmAR5Y00D0NLPBZ9TQohQYltLMY3cYjBiilYbeZRL1sEmmgIg2IJnVqGtjT0kAgjUSwOxJhpgZUSILn55C3doiwfAFhhghTgjB1ap41TlQn2+PLkGdVxFch+ILbpF3kWQ+78CxxbBPPisfIiGcZPz\
jClwr4yqkynopfDY1xfJOdLvGqirz681TyyauSk01yZOLxL0FW5CPWTdVjybrcO+gO1Sk8EClRCLca5x3GJgSfSlU56siCucesmrrT8gR/Eqtyex6iXiVWPRPUk1UD6ieL4iIfiYtyJauCyoH38iH684R+w6QGxP\
/wdfaej1g171mVRRS5uebnGdAxsu+vGlWmky9D7Gmk1okwYsT37S9hVQ85/g0fb24BibyBzrzypNl4SA5NycEQtlgCHL2SHHyCPySHpIcshtLbAvEorBkFSBGpYoQqZp5HIZ4zob8SVy9ShUK8p0ruitbTxYA+uW\
CO7AF41jRgSyrvzsRKgkIPiaVXyRUzej2Euo2IpYfEUlIXI4W+JVtV/blQAMXJiTlFxzUxOs5U3H1HUltRdcZfKyGDemDmsKBIPjyrWvFL8mZ7cNU2DJ2WVubSh2OiHzkgYj5M0C3Ter7Fzxtzab7OQEGL9JQ5ZJ\
L1y1z6hcKn4F9FmHNmPQbv1jJKq5GKzYoSUdwvvQjVSDRnVfbcyzMtp5ZHLjHcoIcqgnYFuStf5K4lFWFn7gJPgbc4s8ZpcqRl+m1NrdUKTEjZIVBtwhSx6dHBhTtmuTyxXBF5yCaWAyJ7+VBhpIJbWf96yjNNls\
Nrigh3ec91JFCFT+cZSR1ukToc5UF0ddzcHLOwkqFh37DHLDNjmD7MlIRhFnMhHEwA1Pjm1AYiraD51azjIa7Nd0kSQeNysIGGnlrDGbOt3exEu/YIfHczt3bzkyWVjKV/gavvlOh8fXwMBOWKSQPNVA+NHkLTQ8\
AU4ASgdCUlWHNjW4hS0KA059UwpF617b94EoE/rmtL/BpegBCE0lJchT0gwsgwe9KSi7NKrE1ICoKWr6kgvtIEtDzBHwpGKpVjlYo8O3H5okplokrFch1RpZpIgmqqVNPIswY8CxxROBlxZHDVSj6sesZSQ9Gnxq\
KPfKhHr3OfUiPRp0ZMyPtplUSfCqLvDYVaS+UBCNEAo7O41tkUVLmSn22LyaYoedBnu8VMLAyTw2VkhsvI1qxAkCcBxwoEE/yhgGNC/YrkKHDsxqaFK0hBp3TpKszHMCB6EoGEBwzbJSLyGA9ARXMDddZ6itZC0R\
oijBQtBL+gKETJGurKB81j12CP40WMKwBKQYpOhKJmgaITjEgS7YySvGaJ9WL0Ons3pGjCXC9ZIGYjPdcTPWcjnXKkbaKBYHa3m1BWxs7Bl7KftpwRtGNJZljH+gnkLykgJrW1y/FKwdUtMFZGvOaC13xu40rhoS\
XEWqDgbBFXShHxal3JlUInCsuxSjcbrZUyYHbmpme0VqZcK3z9VGul7NeKoZgeVn1YRjSoIVL8J6yqVi2gtJD0Lq1sFvheL/C9XeB74Cfyfe5Uz/eafJ+T74miyPfWsdVww8254eoktQqnFnm83HGnBY+bnse5O5\
NfPGrIjMOyFzFT+41OH7Vp2plRoGt+JmuAzK1JBdb4tHWcIu/M4oF+2KNTw2WSIGskEfEz3v/GjFV0sOkyWRwbzuyY/SntpC81YH+0AE+Ou+IpX1OZXGKWxBg/kGz84/sWbj2KWxQQS3EqhTpSz6tk9e5FQMAWCB\
D9i1JNYV3SC8ZdTQ0Vf60Y7BM44y29LZj0pgCDWMmQzg3ewBY7M6NvivDiujjsCbjlpNijtIAAnkNjXgAlnffwLdn+9bLtX9OEItVZsDOASUts0BC+/hrEsu5zIYZeIzs/kTxF8o5CgqQqGHoLVx+9rq8zRHvvwE\
8Fh70JFNvC61IBgWOY52YArBkBa8bAGtyta6e4/+DrdvdhTywx/HiMDoYTc+syfubVYKxqNFY1GCsRspLKK5VHyITYcxNYheeqx8uUeKm32xnxgoLBwMvslHhBr0gVh4Jk8s0fV5h/ZsKzPCx32Fgt76ih/NGiYq\
jH2tEFa1LTyKGThfNrzvOrFaKyoFlS0/AEf5KaljsLEMyS9dEumBNAkgXLF2ZMSw5hHVpyrGw+Olq+LGuVDLcemzb1/IxOqJRWo9edWnVCtf3Ws3w0falRVV8MOR5Dy5Vm4LYg78Rvq0zB8yptTcskORJrJWq05y\
es/NxZv23kJAz5TyhLwk3xaSriy+X+vaI+hUkQ5zdud1ij2LmmzU9jRZzajFgRmSZhyBBDhsFazy0pgPGIQlkaqiG1PCOn3STRR6N56lKlLvUOXbrJ4PzLo2Ps3dDw83qrJssEm6wmWO4ZNyfRcv5SRqLlXTLr70\
y4ZbL1RIOKSCpF89Bp6ILW0Mi4EbFrGpeycJSS+9gBryiYK/vcR6PMRzpYe1i/Ww30Hs7fhAOtkV0W0xel0so2EnORhQGCAjTjfl9RAbLsuUiUmkVKaRuIz0tVMk98fQEQtQQIDWQlAIHEjgpYwfHzwClpfHuK8c\
ni2hWexSOD0NA7S6oTv9XBMeBtvG5bddVjekMNPy/uRGSTHfYx1e8t/Jxaq+Heol3GQKfj+HO5XAlsw9hk460P6zLKfZuEHHbHr+/UteKY1D3rxP5g6jQ33HhBpuq/LqUYWjKtLavHnCsctFS0sD2F1s+2HM2ipD\
KDv7YWNdPxVXlquYpZB+w8LLhDpgGz3jmUlZZpMLXXWDLM2H8wrJA2YZ2K9dlEijjw20ZMymAR+lcE35ZL1kryqvdEhA2j4DnY5eAUL/xWG98V/iT858v4z7m381LBuJy99lobztfxMsEOl7EdmrGndW+NyiBe+d\
JsgkbNcB1yUrRLgv1pacRCj+wPhYvsn0qosbwt09rNqnpIAZYbDHpr578FMdGqTQobuIfgswUwOwuiSqrzSAWGrCZMVW/dU0KVeX621ryNIZqaU1jzNnr8NRQhzcCaRyQJKmDNaxBDokP+UC9pQc3A1HYsnUnvUP\
wyWFZpTlVgKkvRC9TXWJ403bH6lEec2cYnE5xbFS1pOtjSXHFjsJCZG6QPy7hnghB3PA6BQcEDMnQ0jo5gkUd4Z2hEwfeQ3pVNkz1TdJRo0Pw1JWHW6TDcH/haixbpyNfmoTSneIZD8HLtGm6zpqGE3cPktap5gc\
YjYh6fiHl47I68yHfSAVJcRi7QGkL7d7ihSbCezsA/t6fefp0WH1RNaZvziWyCRC83YTie4qeYXDDnBgVC9m1magcjmU7GAs3jtw1GMhYCK5esZJZ7libyK6JyVTXLWR73+zLqJ8WiMTUqwUWmwurJZXZ5gNYuQF\
suQquouuf0ECxEYFIhnOccw0YjVVry/DZxJb/Jm3MbpriHUwTflDDO0MKSprgnTXF9SPc/UsouGGzo3nMaA43eqTAqUYtAqx9ciVuVbD9q1LVaIme69HV2kAZiXGoUm1OPmuRR+P9Rpp/UcCqz5ocXp4K5Dns6/c\
R+aNXEEkK1KhYRuug6AVHDHa25PvqbERL4TSX8bO2IfcIW/OqZWiIfQQrjDQEeDLWaHpHXi2Sho97Ko2vHAu2r2aEY0yzZ6yz2+T7vrJaDuK6XQsKKZYLCtDEgaBWI8h6y6ZiiTiHDRpvvQFmg+pS0zJsnCkLED0\
dTcULOaablsEyOasJSUM0v+LZpJdm4kmLqUYrfGFjGWdc9nuPcx5MtwvTeolS+PD30dD9qE6fZPWk8O+rWmukeINunovA5nAN8NfU3HmaYjArWj1E+39POpAwz8TvJaC68zQs+poJNlmPdop8Ffk6WlsBlxeKcz7\
waswQV5ybcHxZEBA2KPTZ0QIVMPJ6tiAj0rXBFrFx+hsWO08xfodVkVGBhL2m4wJ/7Ig33Dma0hzPaT/Ftk/gOHLpnRMMNsiYoyQmCnP7TfKt5e8lz3ITDY5Ztj04OX3LwKEX2w82B6fTjjqmZxl471kVjbnsyRg\
hD3Ik/1kf8wdT3HCQe8PitDlvY746XNSUsHTtNjxlOg7jB9KRiLmSVXIKHvarLQsu7dRROxNwgwzfLAhey83Jpw1xyp+W6tph0TELhexqVYsb9zapJUuj/qVHTwTwoOkcKEu9eqT7MXM68Ls7S+AIzBfP84haIdj\
Adf9hC4NhQApOYi0qQWl4b1HUCAAtjF3FschCHgiq8GRcKxWC4IHFFD05xdC0P7YrFlyH2Qa0Sl6Qlx6IW1bQVlJqJq8S4GwQBYriPrYlVYAvuyFsM6xl4pYPbSlChjGGv1O8UQ4aZ1J65yKUTyx4ih7KHnQSZHg\
qyuOfUQdvCf0jslOi6aHfpHkCt/GOZLFhH9AtmUJL6tbedzERnb15k5lFquKz+zuU+LfvES797y8mMvWv2rkedoz/CYLAgMFZnmveMBrhiPAD9ptADxsGs2QOjTHi24J/1HnoO0GT1RUvQ8m2+A+CkibBnc0cVL4\
FMUoieqHTfAWQVZHC8wqNhwZBp2DWnKN3a0O0reHXKWl8UAbQxybJy+urmM1zBLmPJGxn4XqXy3vY49D1jqSZLJZTLaWj/Eh1sGKDCl9PaW7LaaUdw2jz5lHPjEwOGJKsnr2Fp48WdlduhVSxtLc9Ryo5nIkUbB7\
O4sT0VdDTl9RBRzCcIeqh5QMQrzUfKBWiSsvIdyvTARIOmgshKg8uQVGnT4MRkmr0azV6T+RvxBOJsBwPQ37/qmjRAPhqAkqcfAA40h4xYv3B8lm8Vv2UhACCpSpx9NFQmIJ6lRrOkma9VR2Gk6nliGDndVaxNek\
MrLyNACbrElf5v86N2CG8iz2x4fKE79TCuJcLyXxMfK6yg5XHDqFpG0xhNcbSRgb0fjT+KKOhDpkLwNtJRFv3Mw+EgZxM9uDVdPhHz8JCnEzEPD5aoGh8ehiSMq02FwwPDWAqeHmaa54d4P5xWBsnNZ6vOFvmAoz\
6z45TWh1OajabUnPmUfvj+Tqk5+yllCHDfGFoJZ0P74Xqc8+FUUD9qVlzYHtyXlEGGJntlWpaEIHRx6aoumF1PzsEvPcN+Lkn9aCylUT8K0OiFXjR6MbEXzV4uVnro4p0mhJUMUPKFTnKKhWwUwHPVcFXjYE7FzA\
pHX26PxzOzFXH2bs0J6tArtbQqd7YOQptaYxKUY2H3mGX86eY3crAQXyTbdNyQVPez90pSnVdD7D+jgH2zXi0hL9mBts1Pmk6FXmWPE/xkzXcwuDa7dG4jUfwUvnbcC7oA4Lm8jH/STpKaHFrZ5COLTTi7UTu1ot\
29q9up2E7t0O53T9vua1e2e+tiu9M3efPZN/mds2/yprNv8ntn3+QtZ9/kfUtNdGyi6wevbPKJQZN5Ft/O6oPjt0O9axfde5xhWNCd5bDR+cNGyTGJLdHAj/dbpVOSxwY9phVy2aghmkk+0yyed8JZ8e/LyDo0lv\
fB5atkICf4z/lcSS/NU8l42LbjQmZcJfUFu3nKfu77/1E//3q/+vm2IYIw5172+ZBqTWInvVb1+xBFIcyK/HTFZjDV1wP0d4u9NyeKeRKBv56nfpt/kTQbkoAI/yTmevJY45W9usUhIFyQ8kiJiCMn1c6ZWJsMYu\
WEQ1dGucfsZ/Y8G1FE0UYBu6Rx/Qdlwk2s4UCsQeXMyoHq2Jp91d89Zj5LM03MLpdlY55rqYUDVNHqWw06gZ/RYnO4vXSvfo93ofra5l3VkMPzMYdza+TGKByex9HyMYeHLfGhSg/mCnjYTZZmG7tHNTHM778Ohu\
b8OCQG5BzzbDjqGc0xT1uo54PhRK/7/+toyH21NOR33K8h7WDIU0/pu7/w/k8/iX6F2zCIDYNwCJiu4xB2pyHsTlP4vjOYAmBHrhpKD5kQSBCJgYcTp06Nqied4ThU0/SR4WCtGQ6H0I2KM3PqDPD3n5Ldoh953V\
u/FslEO9hTDKPeKka9udWz+Z7T0gTEGODMLuLMEmenpM1X+14YI44tk/2G15xeePcrV7+7+Nre9BpfMqte+tphX5Yv5iP8LjV58CmbLL69b+e3xy9+aXiRr6gF0bkrPUWZtnoWvvqSQMzvMzhlDI4Yf5CDqYSzmH\
QgrlCykWO9i/EJRRr+r5xvGnYG/d54/T7K368b8YSVVs1brLOr2li2+dZhG0QljQqjjPvADd9TKs/7cMBF2qTNeqduv31VtydG3SZNENM6y+6/OPNff7pafMzf37b8+w8pMwpAt5zlPdmlUQzY5rW50AKn5x2Ase\
JYXfKURWoOjljF4IhV9EKB5ZQGw2U+vzMqGi2cQQmCHLp43hRoFscqOJatOQgVhTTW6l5f94X0yhkkdOIh9eP6PycSF36sQsZyefOLwFLuCp7bCo62Cl858dXbIwqOtkO/L/4C+0UVRIsqZkiRkdpk4I4f7c2Eha\
Dt4FXzvPn4ZF7q44y4gR23iDQiDNUQhhIxRs3TC7TdnkvYEqOrD26F2tMl5IryH/uxS4G3HhZ9VgN4b2aSxtHKaT4xaW33pt/B6X6wgD6Na7RX41fTV53mr3eHd335quZWs8zVIDrOMHnEYCTvw5RaMLVAua6cjj\
u9HuuAmlDfpkZL7SKmbb6Kam8+NH4vJ1xRkUe1eMmZsXl5zJscdpZ2XmirQ0P3tVqNXKbSYW3WPCMXtHKbx4rsleh/zUzzr7VY1w/D7X23+EQh5Sq/Pm7zzrkiQBGEdEnw3zjx0XjNezTGYt5eGdMnfmQu2EvxA9\
7gObg/6jZPr4R+tL40y/wcxntQvyq7p1bd03wraCRg6B9TKh8wNA3ZNkwa0R72GnCpHKyNMDryijBYBfvMbcUcTIKNs/R8/ZzC4TMeSTrDWDCo5poom5NhTRhh8wWRXSQKHfXSKY7mW4j3KUyZrsBlXfM2WUFMeo\
rexyvF9zqUPgfHe52La/r3sZdQIe3zjoVtdcdGb7s/jT681EjHRnrHRu+/P40+dH8affD+NPrA/Wn0saVGJjYy9dfs0OiWsm80z+L7Wf1opYfvBx93NFlKJEcHUPq40zRLLbcXpewWjDcCghYji4ytTCRjk8XIMI\
lUPKyK55Qzm4O+ru/7ojmh+dQEW4CNAgaGIdO8pCJshjAzE4EX3wsvWL6QBdNFPb5I4Zj0WRpMwHR7wgZVSIr4nBuDiRuDBiF03Bh4pfqaN/tHPBs4jd3h6YRsgEZNxbrgTmXy7qOyR2C8z/6OV3lzNNxo/k27Ak\
6x3O72QJD49yVzG4peMAoL9pLn3h2N0MVgp9ML5OE1nRkTXbDuE65gJ2DiKJ04S7YIRCLRckK3DUaHQbalQl91n7rS0vMiMQgPRLymIxA4HuplGFTzG1oTPag1Fks7QR0g8vzsg+cwc2dd3RpE3F+QpQJMpxqWYv\
EJC7pyxvAq+oMFJ1eGmZur5FfkjYAQDJDRuRhXFkzjJ5Xp4rSeOEQtU/2xlBPTHre5r2S3jVl1/6guX2PvjkU1/Oy/g9NEQhseIMurPKY/wBYSuUi11yS1N+Hz68f6g5yR3igslCUGTdqEjsL2wIpWv73Y6nQN7j\
l1A73U4L1LDUxsYFY2+IuzbfCes23w7rNt8K5TNdi3gCXe8M2gDkFL+QysGTRXjl+E+EXnv6nDzZoQrHlaAYwmL4mE229Yao1qe/6tUeufmCy1HdwAKPQUAWSti6x56sS//RtlvFh+iNLjt5s/zftE6Cn/Sty4ll\
//k7N7/Y/P7vU/O7vX//DsXn/nqV7/uqXX/3zxdV7gn7LN2+9Hmz+6H23ecdo2exb4QnW7t+5yGcpGZPW/Hz+Uy0t/2mUn+CHoFN+VZKDqk3UygwLGopSNyc8U88uF7DyUsipIWZWkrKGUjQx5UqnqeGfneggOdp\
DksClth/FlhDKPIjmHui/7WondBa0H+/gtFuco7iGMxLIDh+ESGdbLVNcB+07BfafLRn45hn6J3HgIQOWM6E4/r4bUWSpIrhU31BejWkvJctk/VQxj7eE+dheeTodPZ6L5QDvR3d14WnS/KS9BNdHdT/3aG6U7uG\
bdBnn1J3g4YQ+f0XXPCFcuSjAS6VVvhWLSveat7AdA/Cg+n8Q/VlDS3eE/Ny/Jkb87csT7VDysYbYevDkyXKZygy5NmfPirJt/1jIlTreJ0w0/r/OSaGMrTpA/72HqS849nYl09yb8kLO0+OeBircG3Pkm/CGiQk\
QllblBhe33FDKf90k30ZLhFB33dDy9u7TWztMN/JiUC1kOTCVTa143mWexGS2Ig2Zkn9RGN6vaHB63IWVSU6yuuyTy6/1YtYAAfQx+aoZdkLiyArWTLoCKcRf4aamLK5YhJzB0OCYw0AwJ3YPhICh/1gNEDEtU4q\
l47FSdgTnZi+TPZ3aU/exv/+r++lsa3QugLGUp132X3fMHjPucj3vG/dVcGAsvP4fPsOhCjaghTx/jAj4Qgf6yCzKARKCR/GL/gJKz7s9e5znnK0TQtH7L0riibe4E7AfIQk9XowtigIgg2JWCwThLPNzxNg9iDH\
AB7Foecm6/xoe8bh9O7FV4MFmYmOHEYLjjW1zrg7fSkzvuZfvlJ3/0CaJs+cldaHPu8Mn3IcrupgHdcUkDrNxmeWmcibmRU3uW5W4g1Zg26fOV+U9yLYBS5gwmBhNgRf+OigvGeG4goRZGuV3Hvv+QqX15OMOIe6\
WCbfNB7DovVwFts+afJ8ATQJORWADmQPLcXVbF3sFMGym8rrvnfR4JDw0wO50OKZobTNTOvnl1Z4zWGyacXu5Cdla+gTNZ7PHSUY+q+ctcdHS6Hug49e79fzmET/X2H/ZD0/TSq4tuYoT3dzn51ozgFQdu2EBpuD\
KDvp+nBt3wAgg0Db7xTMdDxlDNU6drmZgC1tJ4b15Atgv3KkzDf3pcBYOATufEx41wBjmynHJmrmhkDvbaPzXx/JOG67J62WrLG8oFY++/4ngXiFylmPiYmY66/D96uiXSjNF3aGHHVs0/TghGZm/Gh6821Tcg43\
N+2L9sUruji1jPMPbxLssDYNAN3mp4dOT8aFkwvWWBfSF6L+/7IrVYYG2pKx5yQwwpL3wxOUlKig+FM+SQYqBRKVl3sqls0ErbD/2D2tAAvRP7OE3m8eZHQbLURPsWj2TmdxD8/EvZ5rQ8fyuuB+8UrzvCYRdmSx\
75f68i5D9MAhFZCkkYJozhFOn4Ko2/LEIiq0T1qc3rBaR+O03rI9L+mQHYwpS639cYmY/obU4Ck0QpBpOs6fUyzY6u6P4fS4IHMrOPR0QD3fUxf9aT5c81j75uSARVLPDg86ZtwesHLs+YiKOUZ3PDPzmzns5ivl\
Uj1bYkUh5vvKCIjJDoUPajpp3Tjajw+2kpETlkXyWMISzUOI3AHBMkx/opJceeJDnWV0pZ7DV0ehvDkaEoa0E49BFuaQC7uQPsEHW6R44bxiQQ+MRIf3bGhoSDkRph4GcorbiXNsMuPKeDRXpuX6MYAEv83Asvzs\
L//osz6fP3XnKd/3af/O+R3/g9l1wnNTTNv5SHTNXFIIPuOW/zyoxrXiFuZaoe0OL1alH3wsj3xf9lTwPX4H//cF/2OMHFR7OB9pmOp93/eMZJorD561KWDrynU/mIcTNMcNDg4yith4JGQLaIoFdDLdED5UNKPG\
KtqKFOt6gYd5rRdByKWq0AsId/1oNqTFJp6rILXWSpC4s/8vbMsQjbmfR36wJzw0BjWObonyZOC1+LmVlkCoVJFrpiirp+AudwJIP+e0x/4NWCuA1gep71HdJcRA5lLNBoWikDVEPN5fZ3nORoh2/3PxaHCAINqb\
R7nWMyLGoKgCj3uDR+9O0noRTTkWAwsKmvHwYhYb+g0KMSoua+Z5aS+6ojUkQ/+QveUeCoz2XHyzh/FRgjorn+aF4OItEOrvreq1S5oNCgLEW6SOUmbylfaF7gLpZ3X3VBJhtfV+Nyb7kRpSBjOFX3R698Y4a7uA\
dnv/TKw/MiXfaS1cbbvHKFRMe53OOHAkgtRQH1+ovTg+tZfkvGh1er8T4NgGUTTlEnvTy2gUljKk6siu4fXiUJ4T5VpuKLOd4BQccTtpxwxutmzb4V47Wd4nXzYkSRGc2DjQpCjpvWYslg2nyyisglFRBVVfCaAn\
Z3HG4kZtSy1Kjta5C5Uv7wJQYeDg06ClPB3QgcIvLAs0JVlLvu5cZfBYY5MFges3552LQ81vvlwXN1iFwGb5bC9E6F6ezldPYtT0cNpyP2qTAd5Sr5w5eWpwN4XemjCYaTErK4NClQZ8fTCQ479RvC7dgJtdNslW\
TT09292VZrUSsbhOboYN8Plfo45PMl4g7QfSTrPiny+uLOx15BKH826z4m1+jiBSRY8rA9qb/C8P1goloy2rQ5gyJ5Wd5NL13bEf4TChP4Y62qnokY/8/bLS8EY+aQKuj3fSSwXDxV4GPFG/TWdDME4ocAa+NK/C\
qKbU2gq0WRMVj9ZFVnZCKd6rUfLjqLwwCH9EhKQ1oMWcQhbT+kCrwpug7jL5WMfXfM5VKD4glzrOLHlOKnOB3RoBlIO1yXUaZMKGGWdGHW8u4m88zIwQ8A7b72wdnJd110QVaEJQeq3chE3QD27R+6G9s03u7KLR\
jjtrns0kI7szHe+aHuCxjjAyNDDAehFqXoxAJciBuSfHTXsoRZ84flTNd8XSeYDLS25XlrwKSXYDJDmGZq5944w7PpbWTi+cT9nOI7ZIqsYN2ZMVDdyXedzBgFPj09YPVWZ9I0d+rxnb4Be5ydvsc19rg41U8rrW\
4+1WRtP1k7muwfc7LnGYB2TgKt09tO39nTNEugHbbPaPXh7FtWQae2u3PSfHfulKQ9607HU/7cqin/P7M+1az/5P+ss36XUWZcJPMM5FSoiTkzvYBh/ltnF8SVAWSmX3VoNgQNLShkDEBD7Ti9Y6ec7ll3uhbN1v\
d+4O7xKY4nACCZtVrPYOq8PTvLWZ8COA5/dhM+dX918gATe8JOM8JHTokFlZqPmvDhI0bsCUHQ3Z/2KIFvhwcECOj1tSA7Fb7LMbOTPNmZ5IJjgRzc3jm5a/6EjWY+2jDJ4zGFke2c/935P9CnGOAalJqkjUeVle\
fAq5VZPLJweLWm0tCtTCANfYRDUx82Mousa4+0RsZUrP5v5enicI8fmxNZrd6E2vWXS74/WZjNn1VOiXlFUn/mj950Uvi/2kSfqVbyoG9Vf2UiK5n5aNS4+5AtHIH+HV+THC00Y8ZcGryE8HYrMfrSL0tLqlP60m\
XDkjj5Ck8wgsB2tMufo7I6HODIGLhurx9Cn2g6Oq1+G4/w+t+bGuEZw9bjr2RK9iJtqdYCKzHSMTnUCPzwUX1NJdnijTjAgxE1fa5085QKn/jIv3P/+4ULdZ52CF45X84uQrXlir3nobKNyzHxwqdAJDz079rvWe\
ui/7jGLKMFOjDO8tfL1lhjK/iBCZBjIESffiEW3XCKJ0ZT/P8ZhDN9v0GEI9QQ1QkKoBpCYMDGgtv/xAYAK4DCaVhEYF7JglLMY51AfMPxb2KW9lFPfSGB+kJZ/nifHZjQgVrRgTN0LZWHAOhFIHYs8EPA2Jtln/\
ZYD5QZA6XRp2JazCza8008MPJHp2M6f4ia6RE5F0LSmP4c7kriidMSZ8Zg/2DUZv2D5IMBnmPhmrkZoPs4hhPFmWfTbiJn0+7WN3qjUi9OQUenL+U+m4d62xfQ8OL/KpAdX782LS8Twjx86d44TdU833+uF6TIY1\
NpCJbeTpcpRLDp2AmEhIpsvRxloNijFh7r6Fr8/dIzTAuXgXulYxu7M+gu+dqYvjkTxC3mydm94hy7m/Vh6QiHe+Bt2MSHxb4NRe0IvPq5inApG8kj2fpLME3W/QEH6V7/+pNZujrFUIlmHIkCKY3E6YyxgRfRQG\
DfZLcv+6s3jrpFmgrlk2x3lM0sg8jFRfM/BSGHtjGZpFgYOxJJOsL2oBfmuek7hhQAByw+g1vZ0LuK20zGpdj8rorZL8wZt/mdlW06tOHLqfgI72VSchyZBZLcv6xgD2NIndC2uWUa51DxSQpq+Ebgr8+Ls8uoTM\
ftVUwwutcu6WC2D4zVKY4lg9zKZMFk17tCzPldN/t7RPeMO8HxFHb5na2RklNQCryu3seiO0M+gNe9lG/wNKQoINEouJxJFLOrNvSnKrnG41zucmYAgcbgCicIDwecjsVI3hpnMeT2ta1F1kTjA/JjteVtp4SjnV\
2xQom8FR/qn1BK+Zvm5LNiPTp6OACFDSOY7aPwcBa+N+RuTgwyl5/9dGElZDIU6xmRntnGC6IaomYAnuHr4zUUr3cA2O1ETgqTWoaxCDAWZwtjChZ1unkqI6yoJC3AousxvAQthfx9hRwCk/7HrWkb5wWVusnE+X\
r03iys9O1WMUQeOatSA8Z6S+m77DLK5o54xcrijXinPEpfBeTik0dzLZfWYRTKiTiJmpbnDumztwZRYZlEnYDxwl1/80zU0mClmeaTiy4LeJ8ii/49x1NHFHyWgk9k9ctM81KT1a9SVMfHKeE6FYUwTtSdunJTPK\
Q0lFPcV0gxBgFTWHCuyYL6SMzrAD025stg3qew5njF6HNUQByAtK8sMrF4JtcIEKl5bQlRuiQ+nenjg2O5aKjnNLorZ2HTOrJJxXwhj9wThGL0+3uGbi1R9K63ijvjK/QcK+AOym8JZPHSjYqU/AyeR4lMUEktd/\
7a8b0PYlnCZfnTLanFEEuwBh0vKRn3tTacAA4w+dZ+0XKQd6KAzsEcMBBq+6D4VMgPkF3Kg26oUqb8pov35BqJNmctvlh+aNkOObol0GbZZebZqlclx/k5/YBdsb3ri7Nc+XfC/4wxxir8L687OWdvSvqvYPcQya\
7rzoiA72wQ6Bdk+1zWwQg/AMK78FXehW+j3xfq40qN/VyaZ2o6e7wKlNJI66iGvkWcS7wta26d4pGS0zN/+R3DS+4HinUeFFzRPrlzfW0/KAnDPvdBYqUOd498FD6sVLF853ewtWlP7T7sURtTrAVFbphx7UIc2E\
eJ1s4PRRMNKjqYjCyJTtBY1/EeIqVa4z1EugPR8b7TMPu7cBJrJIKROQKLag/3IUZlLt5zMgXbL6mxmQAsQ+eXx4CpIzrEj+AReoY/3t7Won8+E27oqqRmGgfO5bMug8sfvALQkkDhG7oTF2zetCROBqx4gJAMy2\
rY/e3JO5cgPexr+d3+o7/43C91ysWPj9t06lGb7f8x5pDBSfb9d70xoxq0PKd7lLYpCpizWuk0Z7recY5nB9N7u7QFCycUd+J0mfxe/Fh/SNhaFZO6yfcNnKY0AngVOK25veKftPlWeMCZqC2u6uQ65noeApOHO2\
ZthrNwKuR+7sXlB2308MKVOd2I6Nj1K1Zgac2gYgWPW4PFiLURdVlISblz22jzR/THXe5Zj9BVci66eTl1HAFhmLFU/tRBJabQThEeoBSA+xikPEuqUcobOQdT8gBIHGHr0aaRNrP/frbDw3U+jPuT5v6Puz3O5u\
nzZ881QjEtqBE28qQyMbeFy2VYBExqhGrwmnie86YXIKaxxrnHHuPHklMShzAxIpM5iqmJUmfPfV4D9m+3U1Jt0V1S/yb1D9POcBYMz3jTb0lEQgKdERr/hAiNQo4RYuTjr+866d+Ve/4rmjfkMdv2+06yB7ju/J\
MGigM1mCUh2CPsIHUt0rLsgOeXxuTvaU9LZE3GDuaaCgENDcTH12TnPFzNnMa2/4ALsl3420hm+PWruvVtui2E5PA8k7M+H7XU3OtismPpkAggozGiwU9fo2YPz85x4hmw64LsAf1qVc2rTVa/XKtylCkO20C8p+\
dGo+g0GK09IR16qAPWb65FXwncwNVn4krxU/i5nA9c5Q+YUUFEfynlbOEsnJXgrmrn1bCCC1sOTbGs+JDAIRyAMVa5zXswCIH2EPR+WjvBMExHzN1x2T8x0Phv1BBlq3MjF9zRk19T5Bwx4eDeLJlXDF60KOJTwa\
RfwvuFVbOm/pDZTek74cru7ixo5fLtA/w2RhIRifItNSSBn9/Qv4MOFcF4RaeDIkag56PJF8Pp3q2GNQejk5OOu1BFBIRE1C1LSlU9IkYpYYkE5taQvA2W9SmBfGEtl0vl6GjlgeUthmm7/MoYluzK5i5Nks0waY\
zIkrJxDx1P8NcXMmG73qOY6XGCTY+ubPMSZpDFx3IlVfQpkxkgMsiJXqL022DOTFWRzW20MGteYKzsxffD+ho5dIGA+TcYKgLD1XnNXI/1dtyZFIfNt7B4iiyIxyCe7rD+ZpoLdSBQ85JBslBmfL2CB9/LpEYDMH\
xsc6uF9fZaKb4Da2Hq9Lv57ncODsleoOXxpVS2f4d+aQIaQZKSQOua+WY5TD4aJr/Sg6SuBEDs+zFAAKYXZqxOP70EsvS1ND21w7vUvlPvhFUR8ughnvzuVu6EHyo8ATV1oLleOnaNybjRclKwZAoOLoK5G+7GCj\
9ZvLOvLfDHteW3runeV2xdyv5VMis46Y+tG9G2AYk2qWclX0mNK55gDP542WPleG09xdhjUc8sbEiFK5/cFsGtXyoD2+44zPVcN8iHj/dh+8klehD8vV5TrbNBY9Si1gFfVDrFJ7y1YwhyQEBeNCCWX15hbmMUPG\
ZNnRFcs2W4KlCWKCYBgOhvJu7NIqLVKkRrYrG3hXMOmnMYMVFZz/L/32GQFWGAtxj2sB50cWd2gEEMk8CjndklHOqVkGkPmSFk5CUPmQZkpjctoLOeiyJmeIc8hLeKgM6G7MgMgq0GcBrAYfEcB+tBBGlnLt/kFt\
zjmAouIKnppybmmFcqZYZO1SxW9OdytnhwxgpXgd0gqNPJr0LfeLtVePGBzScKgp4Ys3kprmz+NrxGr/gXWpJABdx7O5bKIzlwu5LJOYkO24NwlOFhiTpEtQS0T23YGvypWjtYBunkz5ELTCwVBNLhSpsrqZQZxg\
3GHk1HRcoe5XJscNzMpL6dxPnB+7KUoCC6Rzrb3FsC2BKaeJmK3bgK21iFLmJxIJ1KiUApGx0F96TtF6UolqfLArfhSkKMtFVf5IBsvuM8c87Tcp5lCkznGUB0ipzHDGQL82oxVG2aibEt449xlSswn2J5LsWKuf\
CmCwaHYsVMKm5bFoQzIBw2rmHpIR6xd5rQyIzAujKyPOaiEuAET/rxiF1QF9kKx6gjUPLC9WguxGrt8pzM8pzK4A7+FK0mK+Y0I3tU/ZwKP6d8cU5kxzOZVd7PijfnZM5yNLnKsAIiKwMax3Mpsy65/Op24hQ90q\
7Cdze5antriIDibBAwDQjwO/WIrJBjopbaLV4tAWKxzXYOHSPrINFkzp7CoeNWdESKHB7+TURPzg1aihWhRJeJZamMXHI3EZaN5KPNCl1ptjvQ+dlaTVfz7sIs7OloGp0lZjSNeYCvbisk+rEkaRGNPFWck8JyFE\
+DoJhDroQ0RJMtV9L3nhXZy94XPMc1HxV/Bvc0IdWam4LMnoA74YAiabaAijr5Wd+jVb2S6Usu5Hy7Mze2lqkw7g+32+aJnDrYtJTX+7J6JtR/mk85Ml1NFshQ4Q/rHSaB6ruZuGlf25PVD6PEnzCz34wMS6mNW0\
oAEHBoAXG0aWXx5HR6JqoDE/HbzFX4hpAN22NxVa1H4ex4E6qoeuETythmzQ/yPjZgc31UkpgITzjQC3uAXUA4hrL2uLMyJvdaMEx3HFdETm1huFUTjWlUYEPBDYutF6aeh6n/gtHTsWG2d9swZJ48STXidz4xjF\
REqk3cLuVBUFH7KaJ9U9Y2STTysjiZEUAxbc5ntNCW0mNH3uR2iZ+pUYUYIda2nol6LykIacYZBEmoFCSB5Q5Ng5HEpwS4TDZoAqxmegzblB5iNgZQgA0BZQqgUDReWZ/3rCB8fi0DviJW3aMADwXWvQ1kdWDFmE\
gbaWX/fijke0InGvV0uibc89xAQXXTPA8XcHm8gDtfhr4hqEedFcty0eX+L5XFkgWZDmIBhuAcI6SouvMDKa4gKS5LpHhUmxP5OTBSpsaK7DzSZmBSU3iOhq9Wl3Dtv16xz3vUvAwhLaUHnAFwHmjOJ0JMgI306Z\
siT4vC0urhloMyaVQxyAXgk0YzKagNXFy11ZJrpC27YQ+D0JdmBnE6ZtsTvKhsPgX3L8FAqmQagaqJPP/KqjWJpyc0NOXnWMrpt2cjekohNWD+SLLkFCmFgPF/7slQDnKYU4yxQmUSsmTYYmHVoLwwuGSCvYhStt\
/ouLLZmxIcRovXbGkZJol1RTp9XMbJX0zwnOIOEdlFzJjmKmxqknY2bBUqLkg/GrKQqdAZPWY1z57dbFC1FErTHKw0xe45ld0TjS4OGeWk669p/g4nLnNBdoCB4Ptdhv1jH/XfvS5LvWdxRH7a60+l/HTgYdr1B6\
o9bLLn0PCUtY8/7vORevwJ7c6HFRbFuG6R6hXNmwHX27Phak5HB36fBe750bC6n99HzTEaF1kcPdSdFWLvA7fv7+PlNJKR5M1HKtZkpyzDXhop1r0/80s7iNQq0PK7KfW+MzHH98N6tChLn0BZ+hjuRY92qON9AE\
N3M7nDtUEX4iAehlD8OygEZMBHR4n5R1kUmVVYjo+hyDQQPUU4lW27fCwrnyC3GeKoXbORkW59W053DwYk1Vwf7zqysDsTtIFRlXQzLM+nPeITlb4/RcJ+WKtiIZZRrhogL/NECRDpAVuwQwWE5IjqtyAZybLgOD\
G35AoItXQG5qwoVRNdHgNDUSAI15vhYlNYbEUkCO9LSRB2jcY3eRjoSsiRabrFciFNZK12qvnvXKSGxFgkwBXDays0Dpj3Fzq0QIwx7S9WT4XlE8QyKVmGG9Xnk/ejJOzVIcW7pLAOGgS+C4IZjv6+dMua2+Mp/4\
jfMxa4/UJi9fyE1YtaS7isyxNyD1KEHSBy91O07SO2tYdjwx+0z+/EOZLhqxgKQAiKI9dbcv3+uAft5x7UM/0BZvi2q5g+7TwHeUWQcL6fgvRA3tm6X+aJ79dX8711KvH9speEJUWG0umiefWFUeT9/0egyPv/L0\
kR6PCpdf1upXMq7AdG6WxABTqH/ashUBv0uYsbewbMIIks7YB/RLt1moGs6HhnZOEjV/bYLw/pvSA2d53mnYYUjn47zNlkIdRzpidS1Fz6VOrvLZyJSdopEeLkifkQQf5sw9kl/uP0LGcRp3e8o3pFx2YCFmeowg\
zXMUNuRiMpXITInzhD6AWc4R5usth1fRad5AcKzhPkCPH9RHl0MQfa8vDkW1ES+U5hDgpVIujnrMjL1qSL26gNcYjz9GVteacr4XwYksDsk5B34AEZKJxhMgddQ9zun8cf4Mt/ZUxRIqB2r4df2ZfDA9DAsy8Paa\
NRKgFpL2hlwuU1MAQ6xPXWqeDjbXp/f8ackw/rP2U0fGA0ZsIjQVoj6ZihslKThMPP31hYUYX+ggU+26DxYU9b+TtronNvf5TWglRRuYCVvZJUEGyZC4GJWLI215miE83gCh6487pXHYhNzucAY+0ARNvg3bwKuM\
0lAK/1KNVisxGXEzk5ViB46TCvv1NSaTyTL7fYvvlwwQP6Gc+16c1RwpRaSMub3E9qXY3WsCaKLGq+GjKkJVIMVUFLLygeruSUKBkjOksXqNY2r+ZilIte4zj22NSTsDow9OwLenwblkGOUS2mDpknhvu99PFzOO\
0MFXfgzm6HBZ41nwdiok5dJD27YAoFmqf7TNy+KyOryM2nQHNza8hSAH21EetNd3LWfU48RK5C1V3/GS7MTvnfj21SXTdAR+amhwwOaRnTHhHJ8dxD57+7rEe4HiKcLKV4/lfNb1VY78IrLeI7hndSFGWDH9oisA\
3OMq2cqqu40Fl0GCaDYKrz0Hkgp3d6LE6x3MnQTPiRzCGzzkqUUMXlWLhJc5s4PIJ6HhvCkuVdh8ub2ymvx2s3dfWjN+9sJ9imYmwSy31bcUxAbYjCAUYkB2lonxuSjLfys3EEkqV4xFqXeAQpSdv8ENnHRFsurd\
p1vKBIrISsEyP2VeQtYd4iMPmWsDSojvePbmKLMdQi3qtae7Q/J+JIq2tMHinLy1bxmcKz5id5+y5xdamIE+aU95VzK5fLBGKKGswKlq8Xa3LPIEdONdiFrlN2Qe758V9fuEzfzHWlBhIMS8OQUWzEj2/09Xof2F\
JRbNMh8rCKuG1+WMVcexzy55Qy/ZijcszUtHXvc2z/tQb7d8/wPmhBKaMDMUFRBIUsjoRGt2sSBBQywHZS5gzNjLRkyzh+oj+a5/L3BXlNodVXpyV0MHAfPt68anLJWko7pZp3UuaMnBdNtxeHFPYixsbZUO75jT\
zsHzBPPIiF5FkjqYRZWvyIDPdte5fLfTjGLgnHMG7XnTAKiBZZ+wftLrcrPtR4KJL9xnB4tB22wKfoyyWHDDw+ISRJ2PExrAmplgYi0qOIew4selQYMohIQovTd2HChlfi/q2tmx8PfVdM02Ooharms1a2P2fAEr\
T5j/gnx5RxUeJvqicxNjyHm+EsOirOGEhfD+pHfLqaTwJXPUtBLCCYy02odRaXRmnLPSobXRxRVnJxr9E8Ae+5yYD7mRx7Oa9Xhx0g7yrvVGGJCviHkWTlJZYYQUFArykQG8UpsJFkjvhGbTe/rmvuYc6HPRE5Ez\
Axr16Qgyfp+FNnRbQV8Cep3BQDTR6csTKCK66BRhOqQFX4U1F4G1qQ4h0vkQd51Bor0haHAgtdK+zz8mLC4WA39xUrtB7a0LklG8mWGLTrULkZiWPpBMwKHk8J6fubhAToKM2PFfM+c+jJHD9WwHLINzlI7/f3uT\
ffm35FdRW9u8GfNu6IzB/HWxKayvXxleXe8aeKQZpU5P2v1DXlEFR0CtzlCs+KfemgvMPV/tdrsKnMTqHHztwwN8kZTiHZn7vNzW5qZ252+MSP/tW7zYk2fLj5yQAUI7DsbaTO7FFrij2yN9/ToPFabDzfRU2LSj\
pIeZ/lAmktzBq7BA1yAdcKLmhXij09el66NQ86ZFDtp8qrULBvHHty1cjAuo/rde9ASLigybZ5n0gv3gtzs2TNWEELWNGwcgoygMxgKQpTmwIn05uffOd8Gg+mYBSZGDbI1/GiiNbscstNRV8Xf0IAwSl2Eyx6tG\
eWrwrXEvwtNq6AA16T5RAzBRcRIzaG0bqUQSHHFPRg6Zfh1UqGxBnaIhGZsXT6DDkVKLj8D4MkZHaQhIwCbbgYx7q63hguM56863S5/Qat65FGl1Hf462ZKGki2PeRZqDAMH9u3KgLyddQuklIoTU5ugbDXYrFAh\
mStbOtwU0SNT29/gcgX6NxmmkA9wHFoEu376otVzMWArQBGSmICxHEYNaMp5kcPCGK3Zrkg/Eb2ZrbBcUua/7NztcwcKx/Q92DAkMa4hUyfyVnEmjlmDPISsShs8PHb72JCGzSHaePfLQqH9o3U+BjijAzEvHNSD\
LJnUYb6H5S/sKQk66bimWl+Sk7SE3neFUQGs8NF8lFwZzMb4+Sg8xF22JmhpdqthXuFboL/afLqMDwQuWkFdiO83DHdU4th7eG3MGH6un6yHz63Rz5O3nCeYKjEfph+onBnnSZV4W+v7PiGZv3tu2Py9DjVLE8Yv\
o+ci7Kd2dbYGWBgFal7wSN4fNFVSG6KgMK/1IsQ4g+qDBeBH9Wat38IoYlGlzF3weGVSyyeMYIuew0o4/NIOYGES4IZaMWz4yZE0Zr6lq+MPfIIAZG8UUzzNfKZHivX7SAcz/6uQomifMRmOXp+/a/OUyX15P+Qy\
JAj6d4MJqXUTdAvC8aVOCoUDsxl0O2rvt7/tl2a+mVYmrhCKRiskH/cIfMd5IznApXEK8reD2pk2fcox+mr6FV4YpDnrgbAJPJPllfUxCchM2FEDb4ZL7fH8f49Bo5ZUJoXeEyMmMV7wqTPZtDPOaQGfGSd6qyJv\
cCSv1Qj0GqxnOb0mqmQyN5vQ/t+K+yMnjYDAvKl4cqm6ew8he0BfYiBlTTaab/TzdiWYRkyWWPB4lww33ZvGILK4ge3ipvJNgICg4V+Mc1/zkMu8tkWmlaZ2j7SjHwIBmtLSYjVozjYUM+H/Cfr3FqaAhKCNgnQa\
QjBCgioG6ekXO+eefdzmWAy+bcH8Ha4tUesluXrkyJrVm2sTqkz6eh9SDJ7JU4SzyZiniSz9fAws1T4QHaJvcTdRLcTQpf3E7gekfKP7otEZWWwYIIbpnE0xjXLxp4MCc9mOGd2fgEWpMyck6JiLeuutOfGuu0Ij\
9tdMlN7/3JOkonTRonFG08iucYcFjKWcnlMsjt65NmKfBTXCEbadU4EviyVtEkCfaeT9Lu3CRLWoWpcNaKvKWAJ5WoT4qHVgSgwn7oKTkeg1fGJtDgUQP0BJ34UcCgdIDzvSYrnE3zaWiOzdosTH1fmvqBHSd+IE\
18Xz9x6Z2/mfOd5nt+ZpSVgRcnbpJ40U15UXFbjqYjtPUpTElyT2KQ/FmSNZsETyUTD/JPFZkFu7ElfVnYGjv43+NGxiaZaAOKYNt/1CGyqIWhF9HhdDaI2Qv28E/AIcYkLC+xarLCbYFn+H3R2H09HAj/42YqST\
LOmZ6kyRWtkcNfXPLi4N081VA5t/SGeBTOTVx0F/klt5Gsweil+XVun7LSYGFlWPBEPMbnU2zlvi1GaVUwrF5I3QW0MlQ2VPJgiLdI9GXYH8agWfVACn8uOkWZc5Cpo7Gfwr8TSji7yqUDV7BHhWHQE6YzQziNgi\
0u3AeUlBKUa37JVlCGK4bU0CjK+6toFCWDbzAeDkd8B/OnUAzDb1CYrFNwNSlS2iSsHxDkwDZNDKxEcxV1kaSFCD8npCvZf0ZRWr0gtXW6P3iH1ermWc8xPIRlzc8X8UxEizXP8RNSElp4XH2NMGzFpVeSIydhM6\
PcsVxAlnKHh7zU/5T9W/Zfx/7zhf6n7N+y/3rUf77cv079z4Zh6/O12H+x0P+M/efsf23Uf7Hcv0n9F+xfsf9dsf/dC/0X7F+x/12j/ncv9l8MnAi0m5FJc66MKVeG5f1rJeKQXjSaOv7b7UJdCZY94FA6WCZtx+\
0vsSpZi9xxgDoreqNpMBRB2eWUsNSay+Vv7az8nbgSfxNL3adUMWAoOsHQT5HG/Lx5YUGbZMHwM5yDWtsXAOLzDbHu4DlWt6xnL3Zpj8IJH1+AF3ztvoxr+MuJs+DrUQjO8Oxgv/YNMVgAdV7soe6AbT5S9itlb/\
9xI30E3XCyOjAI0/jc+PYoIeBDRuUjBPAOQR0ayDYkj6fJG5Ls3a+kMRxzIO7hD9h82AgV2kGcMVGzBwjNBTUCAsz3+zjhizlhjIR7TEEE50yLV/f0NGNMQrb+MJP9gmjiWNaMXDrc0DwJcUqwIaW85cydrdHzQ5\
H83luNDrtbDmEsDuIQ8k+hv7UylfmHcdbkgVE4Y5hjgJfGTDAS5OM6flHyrN5HR8KLeNoN5NmPF4Es8UnzmJEAItBrhT8Zf9ufDhEHIY9X01/L0SdkVyeFaVG8darXRrfgq6LrQtkvo7TJAN5B0C2VoGqtUJNSDY\
Kba8CJ2k1C7wOXgq1B3pBWbC8J7fh4gx1w/c/CvY3hhH7pdSfpPUpqx22YBD4oPh7+C5TmxKLSH7P4rA+51A25dB+hzelpZcCnshVNw0nFGepo5aIX+9CxvMu4HunDfjGhhr2ybJ4YbuLZXeVKe5GYTeCWSCsYz4\
htzXzqAGNcq4F2pjBYGVyJeVSZuVoKNsDMVXSKV6GSOqigQZ7XodH2VYJrS+HaqbOBEThdQ4oOinGCaAz0I4aUgO3g8ggTQ3Yplew/O4ECDC7fJOE1ifxlROyYtKQp7TmgvOzy6b6ZXLuSyFzSicgABG6PxlXNm8\
XSQNqNYOewiRRZ93IwEGbCvsESLJ0WlmUDAxTmhg7glApWZgi6s1e1BfKSjYOVEErSvERHdqe/OAlTElGWxQLAP/TQ2OpoQcUTGp3O81yxmzSAplNiYgKd8nPrbTBos/tQv18WkruNXq7GCzbRCXMHizZhBHAQtg\
nAYhWARQTw4rYgnJMAIhfBMkRgEyeXwKHlhTjz8Ux0PkzERaymodF4C+J76grQ0ISMczEUBY0FB8DCwUPmIso9riVe/Pgfa7KTIzttJCvensBR5JznPGM156S9PEUirCWbLr/vcpPw/c+tOhd73UVb3OqSiJu1FT\
lkQsbaC/ROml/WLhTG4JbTls2LCRNVgRHPIuD+RxR3fOsR2WXBMINbTdIOBuA1JQr/ZJBvAFjJ3cRTGo8YNG06FU4BeXJbO4gdZP3hCtsltBDukxtbMpHmZZaAK/a8u/kr2/xiRTP3jLcMZUAI7VbgpYYeCucgEc\
laB+t0lfbNS9w5l1wHRX5tXrtdvCyhA9Z0qz33qLiznEsPl3D3WMfSGDUucGrKITwRYQTh02C+NQ27QfStkeNwr/3XVrBJWXoh780AmUfPYPh2yrGnpxub9Mlhm3yAq4I0hAEbv8CdsBQXlAe43W3O64waVOSLfd\
zwLDnj2KQcd0/jnkuB49Wo71V6wFkK+doM79cCu/xZQZadpZxCUHejvw19b0Mujbczr9e4QBuHuUDs6igiXjTvKqRkveosuqLHVbfYB62wSAr0AqNKgjgyvlp0mFwtkzRKBwbRC/x0WtSOiqpC85kJGMNfuU7E47\
/5m7w1sOqLEs8Ce62VPwyN9R+Aa+DDECnrcrvd/LTs6Ggrtvd7vQznznLvO/Gp9/zoHkB2L7gcwOpYEfjkuOl0P3PbyYznihfxugz8sS4Dxj0EgSMYlN/3APmP3Or++i0nPajF3MQmvG+rWaeRFWQYzSZB0NF7xz\
+kZT2n+FOgB2NLxtR4/lsXqJHoydzfY6ow9/eMeb5xqyMmNpcfnpxo/q3ALxWTolsEnzgTat5kYcuxse//aUnwT2XRN4L+beq8bHYYLNjcis97wudb8GX/8Mv64K298cEtj+o9JLtZMNEGweTp46+I9QFYSojK80\
V73upojWp+g5cxDBMw+HNVqBn/3WIC4HsXRi7EQLSq83IHVnVzmSj+bYVrY73lQRBHJ1YB+rNsi262EG7ixIMhBQS5H6Ec/84w5mPkTEgv/YLmPAGpDV4BjwLvBmMgNz7LjY9+Sa0FWICd5M87y/tHESU0IdKqyE\
QF6ViE4bNOU9+3tLnktLkI3yafgJGfAIXROj/tF44nnoYSChpafzKgB2S0ivMc+DLM9FM0v8WkAMxUmjslRqKfx96EbAq9jpozmj9PQZ25uLEJdgo0ikmQcwCOmeCNikDYkeVbYXnHw81GPPDQFhp8j3zjELXGca\
Jv/8s04eVaSbeGLqNkUA9XB+PZwB7S+8mB+/xPd+A3K+eCwx4fkAy//G93Zzw1wJbM/JSp7uEHbWDY1sDnlZGYFN6muVOu9fELkm0i8Bnktfhhs1UW2RkypIA0Y5DePxmB9PsRJHzOCNPbRjDJ5ZaOANFSg+z4PO\
XJCVNyfPqbLvqUeI09Z5FBCgBHh9seY/SqKWnHp29GTA5ViaOQ5RHiWuQM4TGaK0t0TWQZnyD1yRdfCcZw9obuZ/wUrt1c064YVR9QmGSDEziup0MC6PiO9YoqOFYxn5Nl3VqEXwtac8yQawXEFRQG6+pBqo4HiE\
Tg8quTC9pePhs4uObgLnllnZQV3fH1lnRV/RG+4j1WlbJZMcYeOkI+nwxSRU8G+/CtfV2vYgGxORFrhog1cztEbM5EQKLe2YhYExFrBojNR1mRiFicKT1oOiI2vIMYcCLWSOR8QqwWxFogtogZ7EYJ+7TP1ueK5N\
Bu5xN0XDlNvNjgXa8HaCiYu+f3Svjf/VBvVyAmzCoWm0QWI+qRV2CR1UojR+pTYqQI/g8rWK1MrMZ3TGI1M2Q148rEaoCJpyoo3YU+DqUETF5eSeaHox9kgLkIcLhaYHuE90V40KjkBmgSXegfIcbGT4yKEtatDb\
qRwwYvbmP0wfUBxQCP/fquCE0hcEg+H3w6hhUuyfyXjTa2rSAakvnG4I6E5kl4pt6j1wwu+w2MUuL8Bw+XmDtNY4Bk7JQGP5YzYBmf/wTyrwZ9wD3BpZNRibxfT4CMYci0MjX2S+nBjgfBzz+GxBUYxdJ6VozBAg\
CcAl6+RwMKXgkPkknQ7qLCSTB54VwBWSIHhJxJIQh/ioCtZqkvu9BXxZ4YlcrtO2Ql5O0WkJD3akCyc1fpBiiYbg+Eyw9cTG84lfws4s/tLrm9zpz/i0VF84iaT0EpGXkW9jx+W6OXDa1yYnX6FVn1YaTz9PmHjO\
OnA/7mtXYTUALJmvHJ4p+K5u/+vqfmTQWjMxgqo9aOp8TlvMj5ipBWXmJe6NxO48gM+X8p8VoNu4kUu19Dm422gsuWp6h4SOaXz3eJpCv8OTAYUUund1xkE8TkYjnsvMiYCX3iplxnOYPDoHHUXGXMZY+GIflsdT\
kuJ45eB19enFhwsIFX4JYDav0OqoOXM5piA7EAt6bTu5nlNRMEzDwnC+HLK3vx8xVE1V4Zmj7T7C3Vp3Atf2jpXazYt3ZwhRtsMMMs7c/siWGXiJFHYhQDYhQ7EKPsiVH2xMh7YhQgRjUkRrUDMaohMapIDBuJUY\
EYlsSwpyBGuUCMHL9tgxTlgBQmksK4nOgyiRTFgBTFF0aKfGdSWJLiR+2o4qqaF1TNWHO7aP7Sxmgw1pzRISuQl+x47jceqQUl3kl076SNlMdbzMXxG+LFHi5qy+Ff8wLj+QpqsWYSUyMJz/dnWcsM+/K7p1spv3\
ePvBarSi47Tralr70jx/Avvxazxpsm9FDyTbP45u70pvUMF990Anl5bVfccF2d/vGIwqbZzY4Iw+SzkCwcqIynIEaJUR/Exh70SEkTVAnPmYEAyIcCgIYyYIwCYJiY0/aZ4FpXDXbZnLss6c7dXqzokja0ACXYa6\
AD02VKfjrwjwKQSfeFuo81w7cZv6jQiUrhCy6v/7FPcl4ywT3XtdXHQVQvQ4crKh/oENT4TnJJ5cMllcclhWAp/wYmjymWXFMl1lSbx0kWQZEoQoUi1rwJnWOWAk8l0EArpb8R5xGzVAvmxbKfwUKGz7ztdRqfuT\
c5/g60yYK4Tas8LAjDqXMdlTL13Gtdceo4RxVx6qmE7FRmnpJQ0Y3VcuYGM0cEV4GJh2SophcmNtE2l2lbTtuyY8zaxKglgCLyg1FuRoDE8kLsGJGRk6iGIckoyV1jOCS42cekpXvZ3AEP6XhqGH1yUqtieH6GKR\
a+Mp/Jmh8B5+USrEgFwswUT7Ni1S2QwWmKn0UCV+CXyRBpkx5plL/dh8gvkyHWJhFr2DT8G27qJmFDXJ/Ln6ZmzK4VORS5xUKjxI9l6PpSVj7ivloy8e7VzXfIlkoFLWdez1xAF4Cd5gsZXpDBpNlVW+L0Cp0TdH\
WVLK96WHM7HfDrX0XeEjFmwS2KqZ5g34JvBdAUTgdaUtxENrO9/jtkN3zGoRjJe0vsSn7PuenaNmP0WiYbeZeF0pg2MqJ4PQOjwIGIA0QLZEdFO11+3bpi+DrGymtpM8/EtdR4NfOpt1Q8g0mKtln3rB/9pbdn12\
+72XV8VkpSv/Rzed213YmnPPWWJ4Y/mIQJdkDsbQIVeB+jBU/geSH7oZ+9yFaeY7DZBDiVK4dwsiXFL+00QXbkvezIBosIZyGXt1laJSG05YhU8/REhZGhBiVwP4niStPuLSiZad2E9TI90Rk3GmtKW4pUQOfRhN\
+3mSgbqcxqxgmjxDjWfuyF8QF+xLXardUvhdhJdNeBvlaEIQhQRD0do0K/xIfLN4ObrgpZixWjq3jiciVIOtxiABl6a4ujfmy26jxVqqvmeaStjrR1+fVtte2qAV3xU7maphY0tdRXGIMopmKqmNLpXGMb4qAMc4\
mAAocEMtagA6A5bJ+MjAfFhLCD5NQvBsKcbgv4SjtFhDkoE7EgHnjI7+8e4nkhihlYb17W3DNEAwPZsKnRjnFJCG8oWnN5wrvMntlXrP+BLlEvuucZP6w9d+dEjmgWeGLTE7uAoyPcYHnlGQtpdpmk+n2QdD/XjO\
7Iga+4mddUBBncJhoL1A98A13buKw9qmoWqklIUqG22c3aT+9mVs+1YnFnXSXZdfvVxb0VEma8tMQYmHmh0WXoFOls/UgIUZI6QcVVbea0RGTkTpjtW30whsKrl2/6fuofH2+n6ZylBQ9hB+xEWySbwM7jwDfc3e\
idESJ1qdwW3OdARvz/8k1qievw03mvZxg8YpSsknZivUdfptvPpkzOhztFmCjUcCfG+VpwJMaEFjP1xfQlYUWO2zrlLG1bLIYJWFjYQ4qLWsZrL+dTL/GaGQTB/aOKzslulJKc5RwgBBiXk1PXycTVCQcIKcdlIF\
0YGaNJ04AK/waQix2s3Oyyb5LG2kshgByL7leD6L6JBCoJi2VEa0lkU62QgVlkQHQO2a02SRpqHLNOdxTpHvmuCFHX2TDq+qgXUxgAu6JD0R9zfLjHHaXm47fSaCtqS3CoXAD605oM3F1zbVtcLvLM/8kdFUDOlJ\
lQ8Qm/Btl3NSMaq2uat1ZEefzvZ1KFhlje2jJJoeSkw6LP8d2FoxANI0Js0CLjkcUCJXlbdo1/HYeTsjOXBlP1+z91N2oP/QqCUom6GEEcUep4VhR9EDeJ/1IG9NR/rJQZAMcCpt/MPELfI+oOPn0vdHn59H3hE6\
j3nTQef5/TSOp1NEWhYi422pBtiAbqqhCViPwZ0O7meZhZvF0+MIw3wDVEHcGRx5VEafLm7BAmCae8ZjyrOk7ridB1iE2McuS6tUzOaZwRxmVwG+Puudr4G0RekXK7xnheFaeNc+mwSAPL6E2kS389Vn+HUiMtdh\
3XdQYXZ7kjDUVxBbPn1Gnp2YoRuowZVzGfh/h0af9zIspnqFXBid04umWycjpmxUtLaWJZpSJ3BVZNju3lGsb4y2ex4jYEZoY/IlLWxwDgKnLetQIAh+UtbLjMry8ZTRLwSjuLu2w5CKXkejmT63EemG6aiuQyqv\
pu+hXKMFHvQ4Qwo2k3uxrhmazjIwRxeDAv0oQ9tLgRgC24gnzFmuOlW7Vw6UZlnsmNch5TAjmIi1TlA/Omcb/C/SUV9lLmxYs6au6TaLyseCaYyM4vxlNYjQjWxItqQm7jvk0ySQJi6mp0kESRR94/QLgDDTAKco\
QwS/8OxvAN8c5UMMQNIKE6kwMFoivscgFVUULzUV5aYsvRTpYcL0hYoigmWCT3QvHC9SNRrALlc/gMv/7zd2fNz/i3xFbEcYh61hQR9LeGHtIC8d5wWck1AAKMKw4i6l3RpUeRn7E34w+uoJAtMkTExOsHsH+baj\
Qp4lkWn/Dk+fgERBnYekHPYzxuzcRy6zuEz0xb9F4lhVyiM+ojehDnPr8QXXpz/zb85qyoA04xtDdYuIUDasK8Iehq/miSlscs0SzGfYEOF21zx34H9ZihIHGhiHDzGxPitOCKETyz4k/Oo3EB3U324IpSrzqCvZ\
fhe8mvkSdduRT4ixLqxzlz+dOgNQVlgca75RMPr/xk8fO/g4pJCWtEsdeXXofHTA4CzpSdzMr4aKh5JresgQG5q/BsHy4IQvplFuKhGko5uA9z5jGcAKi6wzGz6gxyG7AIoK2Fs1JCFihAzJiEkObI3T+9WJOFAD\
kN5YZ5WWleKDA6lV4cCBgqXfZuoQ+JfmZGJHWE0DAQlUeHAkXr7XUXZLLXZy3+wYv4Znkem8eqHS6rX6cTbEUs3N9wnUAWDiBc00CwB60Ha0aweK8Z9QHj9YGajfMQJZ1fkrqjpmFJArRUw9LzCL3GE7+5T1wB54\
pKHGbV1BVUJ3gugsMVxmEF8m5XlzW/XQoDxiJ/IU0oIWbaVsuiQ3q7+1d1LSuHYLZf2Vaugo5/QfaVIJzk9AVGd6GFgnqJ3pMkzNFlLl2+VymdzPviPvNv5tquuhEH8v6/DuwFS4swq0+Wj7+4YMszpY3NQbUUgI\
eljaRZpcvgBpgueOMcbR0e+Jd+BvwiX9sB7tlbbOVytNJ8bekBpcWXgFfxXGKAP2nraDN/gdWTlMEiJ+t6TA1SPKa7diY+UjewthPo7f+qrjwyr2uX4/6/kVXPq/QoVqwraNBtPlvS3jWLYqVw+oio+q6+VvwXZy\
J7BtnyZimjdI3VInZfie8q3RSa/hhI0gKCb4MJYdqpOGv6rDBtJcUfxFwymdc4GvPII53StNEpuiNSLVe4KUE0QuUmyNzQTkQtB3dOoKVDEPlhaYBxUzmjT/3pyvTe6TmrWtP0xuDtTDYalgQuqThpbDoV8pdgGK\
zKSjb1MjgXYZ9XX5NlD1ew686YUF5TolVy0h5WfojK2cxVKRu6YDvpTOvYqW04Pwgk8OzEfp326osl1gcLGv7MmscXsbApUr5TsoRd5mf1oLqHR1PCwmpd/6nRDU+FA12ORtFzmp/npboCk3uknWtvHlw8UE0W/s\
GbnYoF8x+AbRIpFuY19aUZtae14H7ErWsX02nNJwaoxG1t5WZQlly9JVFUsZhMybRibuYhaMAmbjdI4EdbE1iYu8QZ/89N4zQl2Ooa8EsTTETrwBDvL6Zut9RlOromYxyDAo0oJ2EidnlYob+a51blJlJgLiSRKJ\
CJQjt8QGV21jnBml5LaTsGWj7oyWRTUzjvPqA17lxewHjmvSs/rOr5FxFHVA3EVVeSjnBuD7xp/sA0r5SPgwNmaUCedh/ovugmqA91Fh69QcfPFp/fqFMiK5J7FlS45uk5V74i1TSXqZwvkr4Gyc/AO8n/MVuszu\
4KLvKYhITdJyWcPRvplX4BOa/vODTMKjn9j3KRklS897PFPuyBMJgxeYOmj8OgDgf15pTEjhjaK+V4LUXqC4ugaAE+ZvTpIwsN9rqsW8deB62Z6hgNKMRMLGrxTKX0Ag7bAlDJAK6AM3uGmRsarovm1zQ1VhicJK\
MaJ47pIrMfZ+2o40LcQL2nC2POvGv4GVgTDDKL2gEx+WulelCEZKL7Kri/V16hRbYhdYkoWA+k906o6yxpijKaCxYDxEk3MMW3c+ZmwBP8j2bVFOGEJh9+GQOGjJ9W90f+S0hitkFd7h9ePnj88ZcPHms8ftkrBo\
9vf0X/mPDc/srB4+e/sn9cu3hm3QguKM3PVsSVFieNvM/raGkC4/km1cpEdkB7jJspeaF7wbkPV+QC4gMyQCJgq5DN36Jd4WIVzD6oFy5d7KPoGYnbHoviS3G/mVRoZi2WE8hi1T2AttSCbafCi071XRALGiOwcD\
2P/lPZzJufzqXbjBSCYkjvM3yahHMr48zz7mBo3JyDYyW+d+Nj8vncDg+GYzJiBwpXUo+GjwyZdj93xX3SlejJOpRASjCJgprgUIRjnyMcSxAFcPZtdWndF7U4unDw6LznIUCGFoqEsg4SM6mwGXODqubuSe0U45\
G56KnXVZIVMtXeLHpzqfAhAnTqtNOep918JvI7bl/KlfRPThG9a4xkmPEgawbHuPpurW1KqMf0ABtYV5Lh4IdzZyGfNP44GMPQf0Gjldx1Uuza8/w8q/6MnI8ArzhsSRaR2oJgNRqTS/KbFn5zpfiCdZO5JrelHs\
0St7kCgb7JMMyCWRDomEDLcvga5i5nafq2LhdeoDizTMn4KtiDPs+K971zNbsWwRsDQjDH2fAYbNOaZWrQoYKCAVO+odEEdfdmhRneqzjFglNsGA66BqRdkM2k4opJjk8skIG491tlp27mu7gXF9z+qkCHtOlhpe\
/i3leQFCUrxFNUTikqcSxbA0JzYrlILrIJKDyfEeE2QtNqWEc1gbKdSUCtESgdgaqWgVojUIGxK/YK+iWzKkGr3dqdXtt2a6J9V45a+AQ6NO35M3zcdjN/4LpCLmhqEqzbtQAwfqgEbkAtDnAbxEcShwDLOAEL+x\
lSbTDvhnFGvjD1xiETWY9nJEUmLMmE4YeYLTkkEuVZjV+iUvzrwZrN9ca1xGOaX4m8qRRrg8v7OE8aOS6gu+Tn1VG5h0IBH7gFWmcRH6AcPsFcpTZ6XaEerBgwsfqiQ2rKT3sOqSa5cyk4ujSPlyemWmJ0FKvTil\
w+EBRJL6OA0BQQJooHFTiAAALjBJBMsJjjn9IB6hPW6uFp8/vF4eOHjzvLwBhDbequw/epp93UFhDx37op0PoK9ZvJVN7bZ+o+52nuiZdm8lLMJMbgDGfSWWZIIh73+Db4JKU9mvGUKPFyzqwhExFvcjgaZLQZn3\
4t3hLDnk3GvkzgQjAbC+BLyNtm85rCv04Z/dikQBFaG/H+U2Ju8WwlPzb3lUIGOc8KJcjrFro9QQwJFrKIigdCv2J34KRA8l8acWhwcuc4KaSlLZACRGTqfuLLEV/wB78g2+Bv+6TcvtwRwppDg7FIanFLIuuZzu\
+EBRVd4DigM+R7yJKkHV4pzpVYVe7IVdVDigUkwGFlzItOR+MKQPC3191sXna1OLt3D+hmsDUebatN/NhNnP8w6Wadwofci21XeVMhNKC8e8C8FC3oqO9jwvZTlB27hH3GnPfeImu9cK/7VB0TblvlSEnicteuGO\
SEtNAUcjJZyAppecjn6m4r0FLQvc6aGjmtZBMYMWgnES9/XMgpFlHTsO6yaqKlXmBZP60Q/4xKYAiWe7k5bCEAk62OBaYnMJJO5DKU/hSuCklmWbUbFkjeC/cJGRX8CrIkWGw3R9Eh3oUUMntqhmph/lpmTxMHJo\
2usCOkAGQuqpBVpVnUDrpzE5q5cbsKstn2q2GWVoNlq34PYFIzwyGGe0M5VpXHfeuagE6ZJZzfknIWV9nfJoHjksyXVc4S9VH+skazCnftzaet0A9PZKlh0fX7JOaBVSmwgK49OOvxNenc773CnSF1nK459jrlGE\
bAVydZjvw45E95F2V2Kc16VCdpljC5kbDrnA1XNEs7HC0/VKZFfkF6/SxOA9wr27y/DTFk+MzHKgSWoU0aF9G4Kd7udPO6ai6O+Yz1J/L4c8K6E91seyw6WY3CwsYITdBQE+QdMBQwv9wQQLTBZ+t81vDbjIpkxV\
esoyRGgFEg869oxnb2E+d/q1LlVijkqSlOcxho4CZR4Kf8rsP5bfMSVxjZ98VMun6pHXYhE9v31fNcZOpdrvRvP/nRkDhBnf09G1ZWYgAyiIEjgZIth3oShbNuOEOhIdOlJqw4b1GfOwtjg+Njd0iyofFLw61OpY\
yAO7Rk/+AMKGBpSZzHjUcCiZvnoAuCQXxTl2Iw7hfFN0PgKZ8t/0xzyI3p1jdt7FnYLD9mQYqOUhCRprBc4wndNzvu5a1mHvFL4u4EJuR2Dv9IsfZnl9ZzdO7IZqzka4bjjvklAHBr0ebNn0h/lsJYzJN+kqy1jX\
t7ORZ+aoLRWRGl+4ffOEke7BimIJMS3hT4gDVMpDM+2niuAh5IGQiE8Q8kn+YP5i7kjXW33YLijnHtvkCNMShJxy7IdkNqcF+K+PxJSBXYuNZQcC7FbX3JtZuXxLc6Fd6i03ZrMIPIETxiYBa74+2+M5zLx3/mjT\
7ra56A+oBS+QAo40UBT6Hi6Fdgd6bfBoCpcG1jjiGqQQLquobbWRMSpaQ5+aHl7J6gIU5ZXSBAA9+ItxKaeF06KBVA5RvCD0F6FIhZJWc5/omCMssPZRN+mh3KmhQt2+P9aUZNhlMUEYGcyBMr8tpC4w2Xlrg1hd\
8gnfLl0ITdu9on2YZxniv57WFZhvsA/KGXvlglSukiJpKpYbGomQ0hTFD3Vw823eHKMug1E5IuVp3mqbqSkxy82KgXFAAwbA5VOl/zapz3B1HZ6KtHaDo3KtidJJ9rnrYcDtLILsdqq0w3H+Dhey5HJZekmFf4RK\
cDmg/kaCT3ITNHNAvdSYRnK6V7IqSN2Zt9OH+QxCAIQs+1sIPnI1F79BGcOMKefin9JCnvDAa1zrAmlIFam639a53lss9lnnPW61Q8B5ITw9L1pFBlAobXftRnF/8TE0MftJUnvwAiDMTJgxyS6faHvqJ5vQ6K3Z\
pahbPZlCzRHecmBlEWt+rNNh/tauBomhjA1hrxP/TAO7rZV68lPwVegjP2iJd6TgJ80lzK0yJMc3mweSFjRXbJmXGet+NdMlfUbe5yXoI013OuEuJ4XAiaesQ36lOCH1ZTkR99n3G3gPNtDajEB8YVUFTRs9P+H/\
rUIgYHt0bObOPTRBZjSlgAqmMibemqG64DR3Bd4lbpxjk6s2EdGPj40YTbV4AquEXlokaBw941qQVG6hDR0x7H4JlevQgUnXWfii4vWytnBTtgrAVeB+6kAgA0lJxm/+CqlZGTZp79DfejiqwEM2PNXa9ZOSzWsh\
2N/R8ZpCoLeZrKWnaWK5op5YRpfsIkGXmLHslIbs+8MwGTjtLQBfq29YjCDSk8a0tyTfwW+SYn34DWNcKWqE7P+j5oAKUpYMI+4rcB77GPPb6PKSscHMefo7lcz+bglXzL4dF0q/lkedL7pEKnm7kJzES1K/EH14\
Ra0nDJHJ9WRiy8Itdry4aYPko2GWmTmZZSWx64Vk5OFAz+MTO0yw6iQ/AsvZHptHoOSwWd685x53qn1TkeYq50OvaMvYtMLSaXrXaGY2Al22op3uXt2iYV7oym1xkVRNaIcruo0Ez8BuxBAcpYwGeKiMbaTbeRsg\
2+abtxAwt5UmH54mJTuTVw5264tVbNvaWbwiaG22qRoNTejZTT9205/nhEvOShNIByRigjXCwov3cAkYaXbe30NnJNAaJpDOfvQZLKKlW84psmyNYAGVep4cKdSRUGsmMtoyWwMckEO9rxLcn6z/BxRoxPGDkpm5\
qEB/8cWZk28TKsoBm6cSY6QSt83HYKTtAjx4xR02T1rpLVO4OY0LzTXWrGQwVCvmkEbNJq7k/An6YCFziWBzAg3AhZxNUdP/LA4EgkI0RinSuKFmppM75S0T2IcvCDwtwZTlCAKqbLUHPjYAcpRFcyYrAIDkn4k4\
jFUIJovqg6B+WxuzujvfVBl29ehw+ulAfl0oMjdLVKJ88CJ4S/MfFi5YQKs2b9VytZTPANiS4ws5iN+YD/482kSydTZ4gRTYzsJ0ZsLBtLzO2nPLQhb17zC3akI1gGrA42uuUispZFZC2LyPL4/ZhWU3WxLCIrUF\
zmbCwia1IR2TxU0rTsGo1v8lAIYdLIlv1fHJZCKiJrEY2va4l+QdfDxXDFUHlFY0DvK8h6crJSgZavTC+Q96H3BoebthLP0Od/cOLPyUPezZ2OVRGG5WR7P4Gcynvlrx4ewfr8bDJcASA5E6v/pU5ZVdPm1OaxtE\
JS1GTxKlx8Fc2bSuHW7sL+dpNEuIj70oWJCBej+gdVQ0G7daXQXdIRsOAEwwYG5qR8azgKumO9CYyH60sOVIYqMOw91Zm4mLiWsWGj9p8kFdMB7myZ/Bbz+R3g1k/mIFzkcAGF3IKVAcg5X1j+mlcVLmOCLiWfMd\
j5zBxk4buKdZDy/Fmm2szp3JCr3WPNeDZv6Bt4jjM4OcAkylpSbsIQ3wKt/X5Sw61HcnBj7wbPTnhjXrKKToh7Um4Wk5KUMSlJmZKSKFeFQjkMjG9RhGnGoKyJ2zWv3XSex3f0diswuZn/XIPRLolUOsc1buYUsr\
EEsJGBhmuVXctiVbKqxysVVr2kRmuexHY7FVYq5cXu3maMkDqIQJiN/Qh1W84LOqsTPfm8AgYCenKih8FzRM9kPh2hZxrRk0f05DuhZwoUtzlK7RJFBVA0RA+gQo5BgDbrUST4mUb8EPKS+lZG/AxEyrpbI3uvi0\
Qhijzn7HZr0I2jUFnDmGseP+DwZLrkVkeXNjX0SGd1RS50ZqiienVuYMUfztWUKddo8uN9b29BnYl3KVfNDAKB+qr86rhlx+MUVEC5uy5Giiw5BbbOO0TOTeYT/KkkxeJePrktsLubYnDeGKRlu5fXTdzJsSqBLC\
5xp6RsETJ9nWEjpwTxg4z8eOJfZfprkTNtloy5RPBFNNPGdCyy0Em0g+BC6SEq6kfaGQ6zsE+EQHweep3apXWmarGL9lcuVkrDq9HKeAyHeHRaGU/ARYKc0MJtQhkUXYg/kaVXcZl8v/9TscrOh5l5xulNX0Cy04\
jQ7upLNzvPp5vBhWUmx25G34R1hEWjg4X0uz3bcP5XkcE0rQ/j64UaPAJEZxceyv4zTUSPPpR9iaA8u/hh2Xfwt8cf8u8KUwsDCq4915ElMceUMubDudp1PF1uSioOv6gRL6JbuAxwBa8JvDA7ul1H2jU/FX1c/D\
9dgZwTuS/AgFNv0Wm4H3zn5fxiO2hJ/+3opj9WzySgDndEMzi/tl668kDUuF04CMMUhR3QE6GOXiXVlhdSUyRimTaPhdCRycADF8w8qvTNG7H+Poy3AhM3pefs7iTp9lOh3yckxMviljsTgVa4Zr42nm81mG+F+V\
bD+VbD+VYL863SfKvxfDHXop8r7coF51rEudLqgbnKpFwNcSVLuE4lxTnrSQ0fU/HzzDnfPMw3WOuYULwOb0t36SrqHEomSfiQs39fnFZLfwg35tbIchOCVmYAmGy1g1LbJu1B2qn+xq55sVxRlNBtyu4Zn7aM7k\
slDya95sQ5WibCH8mI2Sg0LZnj7M4tcN4JTsjpTvx/pHxsw6sWeq2bozZ8ts6IL1U+LIU6vpOnZbrgtbS+nC6rxeXIVZOzOCRMwsyZU47UtIrsa9OF5Qz70yViGBI39InsalHaGOmaoTwATPQzjVOsogjOXDlCY0\
X0IDODd2ohX8VQWQ5Xc8nLLx8zqmA4YUaPIGxdsHX1yCll3gxo+Bq1qzVrCsdYpkZtjjFzT3PHhBleEP8iJyjNwAxJRtO94fg3bfW+FgyOZCwMA74q9OgUXmEzj9pK0muN5Iseyhc9ki86rLfcLx0czuIYrKrIDE\
1SvRCTmLWWiS1ypgMweCdN90tv7Iw4gOpMack5wmv6f7sPP9+I3srOe/dk3mTHpBQl/kgSCJgK/WvOyh94D6h+3jCrl/BPNBnkv6lpTOLVSMnQGdrrtqX5XAUDoArdIsgIkntVf4zbWRWMg1nXr7e68AfL7qs9Ne\
/JErVB2LbYnGN+D7wRjvWb8CCqSHcoZgwcYs1jmOghpOHcDiGVSDsN2ZWhN/Piv5aSqKjVXHcP9r0iVQdRr1wlKy0OUfH+CokeJl0m9FDLtDCZynTtJszQNEnEUD0xShKj6olRkBhK/hyTpBQJ0gxxlT3yeOGfnY\
c0WXcCrPuedG33Mv9Xe4NrhYaMdpowp24Juw5y0ao1A6ABfyTaYGA/Zo+ZAyNimZqduqrvSjthSlcFXtBu4tSAFwpmDxrywk7TAa6kr8RXdOWs0KifjuJ0sh4GsA/aZYF7prWb1u+0uqRZIkpO0hJqq3Qk3TjV/F\
JOAtlU6TnD/SkRO7mzTRTnuT6xbPJ/CxANgC7H1GhF3FlxdXQ60DbGVGifVUFjD6toos05TgWi6D5UXn2Nyvo6UQqAmBq/apFuMa1gxUi4v7vvi6HV/ex9X751rf/7k/9wCF8/9XL/9fruHL9okNk1xoMZRvXkkn\
+C4RkSgoR8+1EmAGxmmRFJuiOzm7DsErPrJckjdAqMQZ7TZPY+8lDKJIw5o6eYFYqxrFiFRx50+XGNnrDkPUO7JX7peS81IyurYBZbHC++pOSluB85hbvLIuURTMnFLWNE8BEQqEGaGGZMkwRgIesuAzKZXSCRl9\
g0IxIbdKy7u+EeIn1il0ExkfeezCSBFsaYOC0ZcP0PR7lC0YueSzAHHETzkAXAL3lFeYF+8U8VAUUWyyLsghynDsM4zVGsbJxkKh2YSpOp9Jip2lKg5E5GJ1q5uiANuunVHtTpVdvdgevEDENcV66MsMS6lq1hEV\
jJAcXMvzmJgIrzWJyPshcdVl4sTLsMnqxveuntX/GtrfJLCYfZe/23E9ikNtvs8O3PLR5nb/Yg5NfhKb6fyH0/d7aKU1JhSopTUv2UeLl3V/2bWpVJB4tJNbrvl1B4E+kHZmtz5N0BgNjvYlY7agA5NAATNIBcNA\
ATNADjd3UuQhr/gReDnjLp4kExTal2hedjXsipkC9wizvaFWtyxW5oNn71T74RdOf1h6WditkrdAeT1KdKSjw90vMsFJ0Qe6cohHImz8KUqdwld9a8jwvvNTY2mqQyFf82ysNNDz5K8SJt+S1LB4D6IdZ22p2gh0\
jRvePdJzNs8dxaDKYATjH4RjGCPzQeUeV5J1pothBHPe/TQcfvdLmXd29/z8mM9/OZ3NshzicX94wKn5j9BByXhlOMkvgD9g7v8rjMMegf92CKpZEeM2X9Fq3saP4VZ+g5H39QQoDYGE4aFPjtj/vSNG/yvUoEZ1\
tuesIZV266YrjTFEF1Wv61ewsBHT0w0NP8ZJgoFh2n8d6K183o9Tohb4Cugunb+Wkl4sgszccxxZxg8FvCKNCZ7YDOeRUKRnnK4K7IRlxm9UmlVJ+WcKXaqFwJsbcGgQLpVzpZBSWDdIT+ONz9Wo434UKj8WfWmu\
vmGf1+INiUhM6r/y9tVwHdRpK0p4c00ozktuOY/Ud2OFlmfG/np2O+x/fw2JtjZlhmZmZmShYNYY43y8zMzNtfV43UbWnsHO+uNd9XTVXVPa3RdBXsYjojGkzPUJpIrTaxQhG3mZzA5KBlWrZU1fH6+gji3BHENI\
KYRhDTCOKGEWDvhAO3tfHENJ74Pzye2BjPkphmt+TEW//K/zEd9N2vX5//DgtRsRQn5UqLbG2b1j69o7Oru6e3r5/2Pk76zAY1P5Snmf3uj+ntSe2MIv0QIqX0wI2jCqN8xC8qSF4RKNk+khUsezqECul5+BOQ7O\
EbM9leu96LIRTl1NvD/bsabGz3r5u5W3QFNtdFbSTIckFST0IqNKWwlYFvUJyShLIERNSD5yHt6V6mOymHSF+iRtS/DLzFY4PEzuQy9Eob/iSDvnIZ3LexXYTDdP4DDtOV7zBJJw0sYuW9j14U0/02QXnU3aWADg\
JQoLFshuavhDY7WGNHgi3aGpvO3EngYptrZ+5ccKHNTbOtuRgiUWZ5eER6MSDbvFmH2uzCwzmFV+I/3sTRtNqF10ConN6LP4Ehq/1I8gge0kL2CFrsep7XqsvxxwrX81oTLZUnzBctklNPYs+Xi8eVUIVlyYwHA1\
p8LQxFhU8ezwYe2w3dON5ca7ePN9NayS48AqHylhYu8vDXjzcOP2LuviZcgbknxxsdL7Q79NL4JMtMwPW8A6HErsdnbr87oUub85g75s5G87vMnQmuZHOCuYvB2f1WvTaW7rGAb0WcQOcfWqJbG5Zo1A5aUAKgJx\
wKcYatopFH+/TFw5QHSL5Y4NmgDwkBnNG0xJFmCWmXmD91CZopC71od13iyebdeuAmo0hFF9E5OgBWm5b42CxRpm65/q66xFPNG3nlAKNIwmZa9uwEEyYxMxsamFLmrmASkyky8xSYislEzLwBJjKZAjMfgPFMJm\
TmYzC+yQTM/P25iT3ws3UaTIvJeMycAaZsMi4zl4Kxek1ObMTmM0jKAcPfBOc5JAi/xK9eSvbkl/8bRR596b/NQgtJEIwh++rrWnbx61sge/ArWnbjy5bssUL45ixKBR/PTedqsUH9FqPQG94e8isn/ZsrL8LxdX\
33VZdC50GkpwcQ/T9+nAMMQgneoXPwDZGaVQIOpQNBMyhhKeXiigjrMTfpZYGQnry79G6tL59TT77NOQ96Hma2j5ntcCylJ4eHnTSUH9B5Hcq0IdVWA3CR4fbEA9w1lL4BuMBwX+JS9L/0fVN6lu41jpXvN6LgEs\
NbxfqI7sHI7ObLxYVqQR5Mgd2gRHlqpCMMDa8dZdpXdPyvbTehfwz4vybdbc5wYqWrQTc97DZ0Lb0evQ7ka27SbxNL9HAUUXXpTmBkkIV4ny0+BvGCFofqu+WtQdJri6yGSJRfY48tPg7xGES3TTyU1ZN02cRTIE\
JFpE8/OgpPRwYx3kdS9ueP3Sog3kmi9QzivST6oqCk0675BdRcnFgzbfmsmnnTxzUnHXY1b2bVJNNt4qPaWNtt4uBRHlIyzSaOBBFZ+s5Ra5td8MTGgtmgkFVtk6mspNUueybKllkNXII3e1kJaZe4LCuRtNjEYh\
CFfGeo2OJ3jGYKKk9wKiJy60ls8bsgXskTB0r7PVLN224S2+WfmFR7t49b2itNcCLSxZaVLdpl362NP7KJ/cYyojDBQUAUQYQ2cdLY5BM7sMXPgXgCwreJK0BUQHg2cctYZnPXJlZmLSfCJsazvuIBzRIsigUsii\
4WxWqYBuq3bizwrrXYhebqXneUlc1GJ3VqbD0IQ3YVZON8Wc+Q3TxFva4h+/BKVllT8yYwrzDEn59SHGo5HLeSkNViRA+nI2Kc5GA5DsHQLdFr1JiXIhxCYV8cdPjVz5qq7yj9h4b5AaxiJoifoL6TWNZW1GmM2i\
o5cWnN9AZ67kpeBPghbDac+O94rIQB+Pa9jX5H8Bt6q6Dj9OeqJ9/SLfuNvRSE2r1E4LI3lg0bt+GsDxeK2vlTYX2foBOxlv4ENhfHjWTbBcGbC4HNxZur4NwE0+ZCYHPxEeCEYNpcCGwuDlkNnySYNhcCm4vjAU\
cMb4XdkeCTsvExvvD57VVsj6C1xu0QqVCF4ESvQ9ohOLzN+StsE9S2OWG2zbkeXl7b5gS8zTkA0iHDW9EWajsF3zBar2Qn2kLtNpQeCjirZC/aQu2zb3oYKokJprfZPCT0ZDdh/Iux/gnvhbHM8UNlHRoUDUZWPO\
G42d7u6TFjGIluCup/zITb9WFqdXIoSp+kudZLjbwGKZ8bAfAWAP1mCSUMMqdnkE0NV09PeN8tK7PyAcr76akjXJ4y/feRkx66KkNn6STPhFIXAWynsyATerT2GwB76RTaQEV6wXLSBvlqwypAycHWu7XfKFzyCI\
/0Rvvi7etTyYXmLlyRmdRlzbm25lytOcBdpp4xLp2ChWdV1isFXI4qjfT1hvoUe7VuEMQ8pT5esQZ9/VLEZyhdklzhaeU3GoxavAL69YwWb1yRrVbt+qAL1OWlBwBFsMS+IfkmgBHM9RBa2E4e4CngFkjQtFJLB3\
7+MRTq0rEd/rGM9QlZJMQW9CJvLXsi3m20dE3a3s6IYuamI8t5ItPoPDbBKsCNJiAvbDDBBkMaJkDo3Qdq0ySCQgq1c0+KW3Eb6UapAPdTgzl7hBicawEZmORfsRUC2UWkb5LZPimdRWRTxZ3nCWFmNc5/KGPFfC\
tbX2G03o6gvX2mtzLrjXafNb0lpDe1ohPMeotJb8YKDb3h+QP6yXOV4VlJEfC8IdYNw1slEeWTSi8YMSy4U1IAvNsQOyTDe2EVRfZR1iHD/5sEgLHS0XcHxr+YZInx+QsE49/U/oFEyaxuxr9FDvKowq9Gs1k93y\
EPeVbh718+Wh/TIh2Pi58wwkUEXCTLLDzTUVzITsUuRw4ZaXeV74t4eha6/4DQuE2v4Uduw4LfoP4nvrN6mdG78r636jv+3XDhdozHh/27gOFHAsCtDCdJp4Jh/w8AtzDcnnQoGPY/9HYFS4b7kumAYX/AVAns36\
5g2P8ywG0Mb4Wn7D7sf5sJ75S0KRj232DCeyWtCob9H6vDsL8EDPu/Ybb5xaQFOOy//x21nsP+FeCw/3HAafywfxk47H8RcKof9k+Aw/5LgFcYX5TEwF9V+ArgMeO/pDPC7yp8HHjC+B+TIp+OSR82699fJBGIgx\
XxqtnA4YKyOB2tiI/NERwvkhDEyYo4YlgRZSZOF0kA4mxFnDpslDhfJD6IixVxybDRxuUi8UBcrYibhg1DXi9ow7dYESuGDTXdKprdPTzyZEwDj+7VwwLTYJ4Qf1QT49RoUMj9SgMuBXFw1FsCnsqob3h9p3L6ql\
CYISPvC+N2NUfkeYVBVf0cocGLm4GbmoEXhXHHRFB1b2XUFB5tDo80h+9pDi9tDi9vDi9rDo9FcVcjXPXlMXnE0VHc04yoBvKaYtxmU/LFsAF6rBF6pBF6tBF6vhHa2Ag92Qg93Qg91Qhd5cf9NkQfXf3x7nAy9s\
5J2bsmZTdPyn4SxTNyWWXA+8N4IJ+HwU6MppI4bkqJ46eUOHZKiaOieF6uBH309Mc7tlTw9ihesCWCqvGTSI1VkVPVMy6mBy0sBvy4G08X4ifq094Dwmgn7tTobCFFDv7lHNzPwVty8K4cfL6NdzOelmScwzhyhs\
30aCY9enzYkfOaUuc/NOrIzzalTn5QUZ+zqSo3NQDVnYtdSm+jwP86+N8+V+2jh1G0BTpI2Y9Gg2Y1tTGoGgcHXMOEJiNzmZ1sprfGqA70TMLtOAm3s81lQ1e3KhbotwTIcPC/7hy8moPPycF3zcG/mIN/ycb7FE\
6dBTmQp7uqO1sfQ4AdPPk/GCcz+BeoJeDGiZPR0jEvSuZFe1yuX8zsiWXtquoqD54WtxsAFg8l1toMbIsrALmjcnZWE0vI6bpVZjvNi+3jTlf8RG0EHPl58kFX+6Bbx7+Qg3/FxrNK5c8QEzS7ODdSkrcU4u/Rg7\
BBPx3RD15A0vOBFbgOdAA4+RaADxiQB3rqai2uSqBnEX03gKJ+KCJf1++4G3ua1Z4I6eAZniFRurREyyorbfIo7pwcrMdcIaQdB6d0kqnsi+2FhXoKdhxhoi+2BIs6TN8yCHbr8AZD2qvlh6QEeoHO0pb6lB3vXi\
Wpk+ylFRx89FIEbtY58WYN4VA+PvWpT1ul7+FnaqTKk+d6ODyMtxmjLP4wLvXruUjLPJQ+qB6zyfdCRIamnR0SNeOBBC4oKDL9Tkkp+RT+EOKfKwk0QHX89flRXUcQ62L2SX47qjlOIGoT7OGI1EkCDXj0tiA2tb\
h01aWLS6Evhbr01CW9R8zPf1IR60D1dLxqnRDexBSFySD/9oj3X2FWI7ztywVS8lZQstYu3riWe4pZqnroM4XPvQ918U/AeryHIBwvPbkBqut1TFPRWXaqnw776YojVOzpR49ozGqChj5HteTE2TPtv5nDgTTHPL\
0kdDm6Fp/YJa+k55KDAaUaDhB5cGunoi7oFXEdnoXkORowVZluhZeBMcQaW+/CkP37M5LLuZy8C1kv6Bk5nZnxKH4UMu8jM1ugg1YgH3MtfwASPQhK9ACXwiFWeXaQNXVGIArmROTwtvKsUE9lSudYhbLr4bx5Bn\
K8Xo+iA9KRtMaI3j4dncNkRFje+fr93YCOaQY05XTA4q1VByGwAG9p80LwED1EBYLlAHrN76LPXaTuubnd863uuWwV6lqs8zCpcmgEukLYNk/Xv4uzFz4h8qGzE/lNFiwbV9nxRGd7Hb0Nn3bb1ZEYnq7Lz14T52\
66upv0mjhr2KcTx5SDrWEhqrrs/hHsGuKTJK9IEOPNJT+oKS1hpUVIMF/WB7GxHmD2RFkYze3kJp1whaxARzmQvk/iZSKkEilgmvzyZ+VsEIH8HXXWRYpBPZCqO4TVjbosoFXOdDmEztMxJaT85CP0KE1mgCbN0N\
EepwqjBoocFnXMF0ndPSkKA4ItpQ7PB0RgxBzIHAZ5WPheQT2UGH5R5/PHIQwUxyrBQ1W6KNP51+IE/SGebbWYOp9RZ3L1fPuKPglM61gJ01wvbrFWMpyPQll6WDyNNUlQwtQq5dYuULjDkE5J0SEAO1VFiNDjym\
QtAxX8QfADGBDugXYSbTs6H8zHc8EnajpWPlP1KRnUZ36mXxxHCA9YANFtCjTFoIVYRyvWyXTaVSF8Qtfbs0naZJQ4zgKZIqxFfu/b3RY4A0ivsKclmngVBLBxqupO0YZh7uG0Uv4yTMVkFzvgfM0PsvmCtARTzr\
1k8rmX+VQ87grPXONw/+uEwWhikYkU3AmfJVdCH+TflJdkh7WwQEhf/2mFtfFkLrLm9E40p7erzendkJGHE7pk+XTNzPE0F3bLRuZtB/Xzeo4G0AG0F1GzRdSvjz3DrnQTo/k4bwAW0FlkdHPs3XzymxZJN6YxdK\
bCPtaMlwNob9KQsLBxYu42EPDEPN8VgaXTdx8bxbtZlCr/1cc4vUlEQdpptJLWM0+/fwiVC9pRFfXxpuJXegexHcCx8yocMRgIPe3dWIhK6sRXQQ9swDdDQOIwLwfAF2mJEtzp1TDgOELVcBGdzMMSgL+/xlyq+o\
v0qsfeFsojChMs4sEi2gzVggrrQOxuGJ5mt9NjoyBXNDZojsbm1rZGZ3luiU5Qkp7Ib0pZzEzyG/rRmX2HfuxwyDO1ExXJPZEnEopEgPCZZj1+rZ6g5n8uh+TGzpiq2yqrLiQfRPgD+MNMHe6Kzv99yt7/gFtWZH\
Wi4I6I/e+cfc69OzNvQpI3oWJvUbOmqVfZ72ElTdVr2TlVQD6goXv4HNqpN49vpuY1czOnBqgcBl9TZFqVUKlim1p0i4qaKnaiDWWqqJRid1KmVpaiZnfja1RUVLTRohUtVFqpctZv/SL23ufem0C1zjc93wz5cf\
fZfyJixYoVK9ZasWKtszIRmQWvySk6NtOI8mk3QYwxEuul7ZzImQJbk5CEJMVtibgpwACPYQkzCKWYNIpl6k7GCmEDU5U3vUZTTvCGC/QIlXWP3h2gyHcnF4dQK48atJJ2D3zqUwkylSWl3ByVm7cnyd4kWSTbPj\
so72Y+C6ernjfrxJ/ZOG59gWDaaJ1xRaiBYDoqm9VU9xMIMUyHqh5ZpNf8do36JVdMSKJwdEqaEjKkaw6kEDjO29yOFCScFu/heqKysSwWe5AayAfZJ/Nl/V0TlR90CZbZiyuDsvX9Ru+eNv3ZKfbu+R8dTdJnmY\
OIuYdLjHnYUXE6bTTmQNZVCKBnyTWMPEI4tEd/dJ+EMagCn+lmHOMYgJxsG7FyhpFPoGUsk207jFBk1IUw6g4SWFJxlUg7W4EMQ+Ljh4yxoy7wFCSPpaI98Dyf3iVznYhegIcsjvmjJe+Dapj7TnzqEoHS4PrVq3\
8f9KW9RzjsRN2bVwKBhYRgTgOvekIrHeFqjk3abDEzO/4Rf4i2D3QpNdEFl/F5Qlx1DldrecuM/cOrIRyQVeRDon/2R/c1GV1aKaVo3YjyowsDwh1xqdCgSZVmddaAuTgRLD8QuGee8LQydMxeg+FCEuu7vwiLha\
4qXIu5dEWMXEqkNkIQTEiD4vWD1lsNsE7FhE6yEHgWGmIeGcyhBnqIZXwPKomJcuwJjmYawGrCBz4TCawp2KquCaAVRTIFjfhmnJHGIn6LhXqbaNSKRKNlIaJDCoIM3NCSESLDj/YCCznE1PN/UT8E/CNwSsJlN6\
ArfcNS3ZSLCwpiASQHxQLI2Syt4p1npbtY6Y4mrdihLlG88hCboaxkwCOpbk73S6QgiCkMl2WIcYZzJ++S4lGx9AZ84TSjDXKbnIwBsfWQY0pXEDGgkum+t00jUsUvO8zqD2CR3sNevH+vjRzqehFnw5K+wtWqjq\
kxGc5fSUBjvrG3JuDOu5jL+QMo7nEo5FZW9H50iMvXTXpBLEBlcIjC5JBoSyGvP1uqu4/mDOZSmAdpRWcMD1OTqw4vW3VDYIbkpO8p5tvbEdwDxdhgsdde64uTGvyEAWkBNX/JF+snL59qVM36qNH8UJ8xYd4S3B\
8HmhmrTYj8h3PayL7eyMxtbZDANJwU5Vu5098YJ+6gf2tqyyFeJEfw2dEI3oJYGuDmuLm57xtjegSDEl4dQsA9HcmDe6UAfsn4VnshAnF8daSD9EpLGDKKGY7kTWHsjvzOZK89hLo5SrfycrN8JUfEUwxWHNnbvV\
OvIfl5j1rMFHKOYLcbSNBJ0AMcaGUE86Uj+tvVVppBT5rZn1IJ1Gp8pvLV85ZWRBMZLQV0DY2CfCjBdJM3BszBMVU7/WpoeCrph3hfjmA9msWD8aMScHjInSlkpZR8FSDqFIRUJkOuh3XdQcUDuMEtTEx7oLN3gb\
T5EcmCOPiekmSRU6VERIuQSn+DxcI7bJZTvGGWLkak/E1ny3Xypqhhl/aWsn2y2u/g4K1wYGsiTF3X5vV35YveEsrmdO5SIXkEnSTWijhhELA5YrYE916GXEN0VWPbV8ZJgIHb0wphyLBpqq68e4fkVCActFhAGl\
2lTJPLr27e/YHmWiI0mKMRGsgNgkorXzWZ1txUEXjCOSGciOuTQvs9ycUBP8l4vpqh2DKpB0PJIE2BEFRrvrpJmTcOOX1oXcoV7SGQAJjL9AZdaCFcU4zBuFVq3yDBYBKn0KeD6l/jCTVslcF8TI+7aBAkGntN9i\
PWuvH4xjhW9ShhSP31ltr9eyiSMslHSFgBVnLdaoiMb6jQGfJE8NO2GBJVq+yL/vkMAYQLb2IAVwbq8OrUJJMrvcubbvkOWajXJIU9ouEdlNxYa4/77PF7ReTfZ3hYfuz2fc6M6zi4rpJcK3k8lK00LaDrdaqfcL\
ZYwAEHm+eqeiyEpMXCytsJqKwpRxazHbSfzSCUn2Qecg6lFqVnFKZGWBkkdFmKSNu/q4fjg1L8nmCES3o5Lj0MfGGVMZnPq17D5tpkR0PE+Wf0sD8vM1x8yZT9uaZHbS01VPZtFynSt9qB3WNAiUUQr04vqweYdZ\
wUdFupOyKgN6pYgsIoP9QPCIriQoYzaDMbX+LXuuoq9TSDsKm2jV6yA+gQMqi6MdeKlmWxnngvNbod9c9l7DdUkEjNqKMK2QuGdwDzhF0eTwt4hy1+gTwOG5+iQj49MnqK+VRtwdPkH/RPNvvuRBm+MzeEJ78p9X\
1/aarDg+zE9YLnRDmXSjDvqVKIElmM6nu+fwjtjianlCO5fvWWJcqbhqwvWpb2BAOs9ZNgeqVGv4G1K2nNMqEhh5awok1DDDQEl0s1pCdIfIr1U0FOEQG1jaGY12iTS6oheUSGSF5IHQtjynWa5auvptrfVKo9Fj\
fMY8S3NldleSaGx/mEbcyYZpqRiSZSOypF2thpqAsto1RbwPQj4Z0qFixQUJdqmY8tQrjQxFzQHjqLC/JMa8bGG6J1pwKssnzu8kDEEpwQkfOwcuIf2kDXEQh5J0BC3CDXGe7vlZSCJkG8vzJ5t8oy715TcQQcq8\
3psm7rxy2FG/BOyHh/WK7bo8hUlMGwEx6sc8zKNYxkypFE8E82P6M+RutIn/wO0rcmv6MnPamuXowlzTy9MFO0JsagTxkqKo+9Ngz/XIHwYJuRVT2HcbC3YO4Ju5C8280+R3o1oBwTOvqBQTpwuL9NOq6r821gxT\
eSiMUshxFyjGbeawHr6z2g8HUJqmZVWrjNQYtoi4hzlVpe5gYdjV3AdieYHrrQf+qNWgkLoKvo82aPoVZ2T3t0vyrTTD1Oj/m4z0NGpBlZZf3zpupF9P+4uItoQsJvTS5Aq30agjzJj2ED43eos2FXto9lyNr7l0\
LLaKe/T3QTJOwyMSbnIzmMAbualNKK5pwx0Gz6nDM25pyxMFGnPgRut6Cm5GLNOWNh+rjsXdwYsA3tw0w9Q5rgBuIUHJKV/WJpLjzcKyWLLK/fFcbPYF6TIfvgde02DORgeKsod6QyBzAufFH/GLuCrlrKvFK2mW\
kGyaboA6bznMZlzHxg1Vgefu32Mw24armoI6s6OixX/aB+Gm1piHm4X/04D4S0cwwEVGLBYej0ufgJpzji3/jMz/2s/tOULGUy5tlNpVNepz+IT/C9YP31jdUPwNuDqfYDUdGpqQlbUReYb2AFLYEsltaaLX10tv\
lg0SV/8qAObj+9KlypBKDkSqj3HhGz2hwcvKuhjiT1XSAnvFH9DPP00F53G56831sasp4X/eRp7ditTV352ltVnXVK3o55UcJee5uavrmPiNjIYeSXQjjmLUikYD0TaYOSMt2wmA2vlqQxdHKJixrfV4B//Q6qb/\
Ieb/mget4TcPcuezdZ5yEiwafcKrmn3Y7L3WvNBaobN1upL1+oWbKmfqLnvq6jdLUmPwHXFKrBMt8Jk49vkQNcwyNcePW89AVWN+svQLKWZexfWb8VKxkNwcXta+EKKspbq4RZqRLOntzdTHG5yW8Fmeg4QmM0QY\
+Gtj1VRRUtbl9DnPRYCwlRQADPOBRG69tgr5nRkpzCTK87BzD1Q95hU8BAuHmvkrncCG3uCey/9Hbf15IrM/CCL7msVGHZmVGRAYVeH6Un1YBEz3QJL7CcbrsyuWlQWclQaf7Zwe2kcHcR04GEL/4qd1BmzT+Fxz\
9ZCiuBT4OoqijzgGmUBo8Z2s2OmmZCze+ICS4KoOfjplE1YpymExguqaWt9BualH3JXztRgdxYmUy44qTgGZZMGR8RkpUmbBUYavE25mWjvorUmpSQqfoRBLsAQjYCIa1CXyFe2frrMppz0K9RcGLU+6BBaQ7IUS\
MjkjKpEMVw1EE5nHb1mWPFdJX538vvo9icYM1UfJ3mbIRpRU0WUFhbGWl37QCp3BLU0QaiC4fq2synJBO1lPuMN8M+o85WApbIuwoxW1EyYpMTUy83EbLrm4xceNqP6C2KzZzYTAfHkwHG6YDNHjYYYKSNY6G6XK\
tjC4YodDdJ1zYYXdjRjNICMciMZWua9HsZzO+mtvIVb7GxED9XBaq1dMAhRnJihNKcoH0wGz4hlN0YDop+yy/J2x4z7ARIghAIWZAyr11HE+8nCqJhtqcHVkB6iGs6U5FPfBEMDTyd8HkTLQ0vUNHhxhCGVm2kXl\
ORUdxmvrU/YCLfRHR/5uX8uLh0zcJmSslsCXGcmT37mzOuNtfvdWBPGPZ3hf606Wikc8q7V2m1QPUVezk2YeZuzJ3t+BWMBqFkSUnCEqGoJmini3nXnXQX3f/X85g461TPeZ5LxpznA2Q4t5JC34/dDl1K2qyH/L\
aG3IY0uuDyUK+f8QQb51agPRE/tHg9YrgynAis7mFDCeMhM2rqUaNtTdlWGRjc+dryeS/38hfp0nTFiOOxP14TIdBUTxmTHjKazdEjhTUxo+IZLVwg/AP1x0pW8H6R1D1YpoY5B4bEXaVbokPOPEV8YyhjrKTAWB\
RgsTknKfEJdpsPM+3WtvZ1nGknr0HQ1egYJT0m6+Rg5TpYb5dR2sJRyuIopeNRUtxjLItQcstJvwWqCsGIBTC90LygOtPpEkAaQ6O9wVdSLS59yyaU8TA1DqOyZe+YdaULKwA4hPKkW2UOnxBEa03vEgqguPcQcH\
/CUJAvurnmDqSapyKWBDKAfsespiN9IoQzmDGgb/CjvHxQwS7DbraBOZQJEnp0FupzB0TN2Kn5epL/AMhQFTTosOilG/n7zIe4p8MoQXSmwvL+ZmlcHzdfD74rQUXQS/5H0Usm9CwaV5NGV4eMHAqpjYDtSpLBUW\
4Oyd+WyIL7VuNG9a3vSrDPA16zVzyN5Jyc2m+BlZT7vn9vbzLnr6v2ikKU0gaunjh09f3pCWV/nHuThgEieE8BvBYwKWjTeZORE9fawL5UOFQ4OL44+7hvAXU8OEAy2GaXSTULxF5FMSQLZakhAiwwg6OglJJrDN\
jBPYQSM/lh6P6AJg5u1jO2fIGxFfZejooJowwe9oihWKlUWYAkdSqNmVjeZWRiQcsmz2oM2VWF6UH2BtEW2JdK9rpr3xrgAq9TbzZsE3+X2k0oMKgtBRPvWs1gSekr4SvwRr4a80Uz4osTrw67HFzVNr7VcSL2sB\
43A7DHeubXva7CBebSMSOOW3TlBtrWrcwHh5X5/YuyGqvqLtW12UBWW4RjsM3yORASXlUBcCD/lC7fnyxsdjgdrV9DLAl771glTwbvcH0AcwHIzkCizQdPEJ1R9K9QUs7gFGiR8LG8Saws+y6gWBTWSPH4z0k0/X\
Z0SuuNIYlZ1XzaUf7ZTJUg7YRV063KMc3Azlnvq/E59bZUq1u0JaMd1KO6KV/REmW0UbgdOHQ2QK9T+IIrk7BreQtlAG51seU2RduwQf2EtM4Y9GTMt4lYrHQsPjEGSk5PJteDfunwtJtieBhayiZ3QzFC9JBPp9\
5SefbtRBjwVfe0030gxOlXr35YniSwiH716t4QUZ8TsbdTc4YGZCouuMsJ61pGhOsJDky/XK30UKOvedynarpqStbU97T+5oCuqgFw32mAfZbX2rRm1IJ31b4Lq729SQzkiZ5g8X+8nfgJcoJOZA8I16lGLGkNMF\
75qa9uXuWK+dF9RjqM7t68eu++vzT3vgkSIinUZ1Ku3bQ3Bl7VGuVc9bcYRZQ32HlnEawpvQGBaONHMCCwWGu7x39HHMmSdX4rPgVVYDjt+7Hw1t8nj3x5Enggbog/G3yfwU9cEKvpg917PCcLHs+cq8u97EFL9L\
044855a+HxxA6T+Kwu0R50ZWMuBBvpEL8DHeJnpEMLArQDAeJdIED5rQQog+lt4BzfYW162PW+BZ0F8E5bSbQV/q7lt/eOogXdx6DXkb1gK50+b5m3EAlbzLV95h+qeRYmMAsmss/1B25KwFT28lfQkEjuYWwzDI\
Yg6cPwgtE/N682ExU5vVvDIfTGasPlATaWxinuC/BHliz1z82rbflVq40+B23J7wlDOTR2gc9V+5JKTRm+EKRXXylj05Wdp4EkvQojzHHv4wnZoBIHHNX6m7hLqv+O5U8nQwV4Lw/QXbL3UV0p6OR0yg2n3gTCnP\
iuTzhXA/8w/oE12V3KcURTfuH1p6G8BZ5jgsVO1pUHDMnzGJTNCc2IcUFQBlrJyopm8AkYZdmVGkefPp2a+HYafD4N930meG+iHJYjWxfWg94egrUkhK0fr4d2wbGh9yWPVnhLdZRzhLk22hxAcae+KfRrn8ssT6\
rxDlyjUokaGT8uP2G2BktAJtknQ+efCD08hatMGSjXCFX6aHj/SHh/gvcjmZvfPUiEgvHIg2+BMPaUGZy3HzRr0VwfFaiZcmT5CkgztF0nlKDraGatMVONmoeftsTbpNJtulbonT5fM/jhGz+HEGyo1QWTK3O+Cp\
aCa3PemBkMaWeNyUcRm4JfIkDLcUFWyc8XFB2ZwZwtU98bEuyE0UxgcqeobXyqvsaQxmRfLgEdKRngs5AFgdsDDSCXGYUFpYrZZ3LsBGVKCeWa3DMWGQ2lGQyl6AU60AcaOhUzp3IuEIVGEdeCj302H6TnrEuVfd\
NU06V3wrlBLtT7OZpHDHcM9jAWDAYhr79hAsFSy8lmNeXzZ1QKKMZlazTLmn3KFywkVfxSqsFaBu+5hExSt851G73+x6QJozRSgXOiUu6es0GtEw+uCAKEIIFPvMEs5gQ6ZqIGUf+QCRIiMabs/AuFndCQ0fMP9l\
Uzi++2r72yr01pN5e7l+UuoIWbVCGlDT1dlIl//5/88L//+U/+7re/4552ttcFG99s32d+9Sd/+JN/+i3Pf8Ph+/ys/iXMdkgCbaEsA/LNbvzx97Xzk7J55wucL5JLd/hDMtZtIbvScRdsNm5jY81ea9uBP7XW5m\
l4sh7wVL2vKi3fIoD4eZA17oVKj9SylNK5sfjC43J88pM5jcjtdGBPnMSPmAWL7FXYjnzArNERRnUVtKPpcXFBvuGh8vpV0iPrLiFTsO5Bjn/QtGOnBSpJUXo90b/stZhH8DKauIQIZBCoJJX0qHslaiNwaJ6dbL\
jFQDZPSO5ugULkmF/VnUOm91vTucfNd7D/NLAUZk5tLKVpP4EkWPpKgAjQjySldD30618Senjf2Rsx1RCNH5BcvXqgyamqT8IhmNTLmiIURMiaUmWyghYLOwJZVqZ8AdhZ9LUsVe/8AzJh3V6LDus+w4fDXJmqYQ\
YDDJJt7MYAURaZmTiwmO4Y237G6xzEqYn93gpLu3Oezd70W4cc8SEHTfomH4MjOwE2fHUF3mJx5Sh/RrdL2BV+AqY12HH/MLcVxbkw/xkQD6u1o4sFzsK0GU8epKq4YMP8uBkxCgRhflRYw4TCg8bTAd8AgIFPTD\
ZnEUtgEXqIZmlhIi+RRUx6FlGqxVZP1tzXLguLmJJFTMkiyhGL8Khs3MaGmn05ZjjLIxYBeLCglo/75QWu0PIceQmCPNBMhW00NSd0pQZprNfBKaUx5FRvBgY6OOJV7FYOzxtwvinY3jz06c1qYj3aq4QdmqNDlZ\
/13fC1dqTN4XmT+wrbE/nIkwa6isGkh2WqJMqLa0ZY4SLbGhJIWn9fHjwxTP0UukJFe1A907DLZq8D37gORwp1G9OS42RBEwfDyOjLT2MbZSm1gGCvBQTVOSX1RRJPI1W/ablI9YBXddiZ++LLDtAC/GiM6Kdy/V\
OuR5X8AMdX8kCBONc+VtllrrVBPsGBNNrDuulY+RRoBjfVIYkZ2SfPgEViI90d6qwEupK7bJiTRiJR/ck+OiE+Kj8K/HhYfszx47j8WMKPo/JjObDjUg8AvdPoaamyPwCUJDpvm62Obr5+65gaty5Q41bSdao0Zc\
aTdptQ98QbUPcE/OWAN7e3037Svmmt3owmLWrzU9J46s3jftt4trYGRG68cnnatbEYhLz0SONGK+VtNE5+gD66BlzAeLsOEBlQzuZNOyqFpHZMFzNMZXY29ymFmBQcSjqbhs6+tZ5yNrOnaWBPWxclGNRVbOg90u\
QrqcOxvv/2AyQ0yigww+ALtURyr8iMJZtHFiSbaRXmxmPYPr453DyMm/dS+7lqVLmY9iKptsV6kUZXX+jiNNQGiwNHYdiXX1+KHMOqiKG6CznvlJw37BIeNTJWnMcp9DAKYgQMws7Wk8qxsdc/YTZRSigjcQcuQk\
NGem8GcceOk9BjY5TOBZR3Uo9DNAE6OFBEqQU0NdsPZUzYX6EGutFZCxNYIRbwkss1+oLwd6GLd8NDrYi9NzqrJU9+90/381Q2vrdVY/bJ3JT/twH2rxB0bb3fb7un2SZ05u9ptoYQD5Rq/Lbo1S5uFydnxSDlFN\
Ew6lOyY/AwnhwmI+NWu5rKwfkmQYiTDayKPhqgKEoc6jzwSacn56XlpRvnNPxTigGVxJHvDMaq3xdo7aYfoLfLmEywd5H997qMFgSLXuxCMOVWHk6eNIP3Ss/DlSg9udqw7ILS02ZBmnn9T/bBQ+lskGZekVvhF8\
+Y0eZnSa4BmRMHOURbers78afgqvLjmPzYgpIvCnvN8OM58GL8eEZ+TPDjtPyYUiTfIBdtqjAVvgzSUKo2Yvy5nQpTRWmoojSURmmItuo31Zi0utt0O3KkMQUm+QwtG8AFOozpAvKjNQf8db0C1ZRA9Js3a3Ufcs\
w9b1E/CYBwfu4J2njTDmlt1+LPVexQyg4VumSm0AU3Kqq+pA9F4Jg08ezZTHnlejVa22q/5Ld8uF2GtTrIY2YDWrh+IYe8fF3fK4WWv0p6KJd9EOM+0i5/9VtXcpcWlNx7/fLNXCFCV+YUC7GMNPMq2POGvtGp5K\
xZI6/3qRTYck+wadzfH2Y+Gz1+umdN3PEg839emL87FbacX5bKTxv8eq5fR7D5Fnl+XgGQc7Bp4Xv5dpC3pBIKXD2I6ALAg705QHQmZcEz8sm5sL/2lMGwnTUqHB0WVXbhTNgz6riZc8Y3hj0gV5UawFYz8lMLfv\
q/3AAWz3ItEvda4aYz+X8eOersfj+/RySnGTjqLHJUar9qtGsseyZPOewytmbnLFv3GoFv7bDlxZ2s0Sr3hGn1+qQJmxSC44TnwICI7zCoESNHPjv6CWjZBrrLNvutsvnJxgSBEqsanPmJ/eMYxxfiWBzB3blg2T\
zL4X7zz7Be3jAMN2GCZQyPeEeeXb1BD2lRs+DOP5jZKfcmj4c9Dvm3mWkJAYM3nZ5W/aMsWKQFizzZXXJX63j4G1GES4jZVr0CJ0wwfDSI1VZdBgsYEDZyzvlCS3O2REb387/zu//yn3/u537s15LNTVJtTj+Dwu\
cwhdp7Adgt7RyXm9ql+/Z95bF9E314m7dgw/suObbPffQmTWoEjicT+j4BYIra5HLvvuyruH9xraBZwd3z5kzDgmNZ5VhaR06mAWbGqvFyd0UWkoeIUEA1yEZ2I0BjShTCkrGYPd4sw60iTBT7FviW2gIsOJdVzr\
UknL70Dpxezzj0GoF9s5pYT6krJ+rp1QEoy0HlXaY2IOc0HBZPYF6+VvxhMme0PZqho3R0A4VAXLBCgDgVPV+uAmHIa4o6/Frc+OdCqxPQ6gkb9+OOWKpztrOBzo5a0Bn/4f6I7antmO130b17t0liFv+0s6DWFY\
XNeHMe+hcy33ycXzP4+4rB8tdVBzsnYgqp2rwlOnlJy7/Ql6cGYoikfmXbVwHD7fwmIQ4wmWk3RVpwHpYF630L9ODQ0HPa3DnDtT/zDmpi1gk6xKBKaUarPP3mVbLCs1rhabNOnnHrVuU2ozkkEx1aaEFUX+TJ8l\
g4oKLjKdRhZA33hTjGH/LlnU0Z7IS6ETEdIwa7pG8Nv08qfKcMrDVdMRqfE2+t/KNa/kRfngLOQslmad9UVjHTzLusNwPtK3TE1IEt++pVCl9Z4xghjDFxZn5+LxYTxsTB9a7GydPZvc1MN47svu+RKBlzP8dVKs\
GKbf38prnlnNnEmId5QZ78kEJ+HCPT90YY8bJlw3gqcpDULXPsw372kbamWARu/+aWvdmI7UMuqsnilJkP7d0Gx3ydqX7ZS+z8XAGzTa2g2WarAmWbFVyPWFGlzGLLnH9k/puOzy3K2XX2TA92WRjdtyK7gqfjz1\
WxcL751Jty6p1EenR5mossOXbNjIlVsiyVUls0mbtw70kViQJcZ2G8U4w3ArBjvNM43jAfS31bMMWl6FyKLimxsDAWpnubJRY2feG5Vkli8UtKHksSYmVuiPX6r4WJoibt10bEbi52c6UaL2IYcy5aoB+FBQ8j/S\
x92C8N9PPWxOphcRrIx3iC5YcGS6EgjRWz/OFmeVbim6z+dI5HH5EHBR4s+xVfi5a96rf6bUdvWq2fyeVVjlf1vhdVUjDH/EwaeXzfV95/dN9/KzYKfkQpb+kOPVocPsfLduZX5CfqbOcfxcDdJ1XcwzJpxQVlWK\
UIN2w9qoxH3PPVXEup1MZZ8P15DJY28TlWL66BJ1Qo+5czmwWhjAtdz47XL03FAlYL4mvEj8uT7+NkUFZZvHnRwCpZFFwOQK0vOlkoOkHRMs6UjKweSypY3QL73Gc+CsoOfKsYC3Ib6qTFfpGHFbJcOdrsXXevTw\
/4rFdVyfImbwJmRgaonIYVBm0VW5PFeLFSyQDzt9invt5NOpqIEHDubcr1E7Hwxb1NoRPRLIJSDCL05niPXHQibs5jASJ5S6NGOZalB/EBjVYyMubD8BsNvGoSBypXllbus7fg+NlJ3VmzzlTMyg2RBBW8YNS5CT\
KDgfsTzHtw2UP1QtMzq7/2TY/ghvYrmZmI4Gg2Emvg4+dFQuTj5YAE8vE3x8HAx8uNOBjMSIudL9D5+K4gCozVchNM2OksDz3C72yEGqIEVw/vOnPLKlA1oEi+Pz8C9mzWfwpnA7sthdZTimZpL5rlkdb9m5IFa9\
uNP15r8/kYJRDOIjaICy5acBVCfJ00Ur7blObdeprHyvVFoQftlDdh8kx9eUTuDWo4L87q89EM148Rp3srtEJNRgttIJMRKyNiBPw0kAeig23STUGmfIwuLr7+34znz8yMX6XjVxXx0jqEEADBCYb8tP6CwAozT5\
deTaXJUbUH/7R6rnli59xPfiU6KO77GCwzZq9V9N8vv18Qr7RzuLlPbs7JzdnxzWncHA3Oa0+Ob07h5qNys2cvHLHIs9ePzvICepeJ3hHHrk92S/1MJotefvPyA4Nm+cCiLfLC+DoOzxL5NKMXNIUmxCZ2u69/6p\
Xvyd+VvGjIc9+8zYEB1/2K+cJbKxh5bx3Wy3pxJQRYZk39JjC0ixWStp16vCEmydH6XQlwrTxy8+bII3s4yR7fHMyePdaR5NF4wGnr1kOt8Oa641UcbEexVS1y8TQuKtePRlMOrFMvG7q6nhK5BsOApGAYAiDAl/\
XX4N3LUtiXVMdfwuYQojC14gH91+ajOEYdNjNT2fbvfg3SVCaXG1d9BlvO1at4iRgxOOHrzoPOPedDHVkrUCCUcrD7rSSSpX9LAx15KYsLeewfI1Lm7og2X0w4+Nn+9DB8S67ksIrv4w/Asi8yy/mIod4I/UZLTq\
27EJB8PPinWHJmYWV4Kx0h90MtPj3oZwvdyPs++C2khKxLGGCetpI5dNi5L+m1AycTGeO97tEw3qdwLeDSSVlX6YsODAl2+RNSDemIJzJfoVMpKQenjsKxY5atf1LA+gtrDfeQziVkdAZagcNF5lU0toaowLKqeA\
epx2FYspvlNhN9SJ4d/kc4+LaJiTOlypEu4CtdxFeD06bnLYtpuLE4yXE0/QpA9OG2xOaFi3TJ84qykOI19KnCl9imcB9pS7mNNJqOW93Y1uKKn98rntVcNtKesuSbuGw2eYVJdU+TqgxXH5kmuPzKBIinh6dPq+\
OOiGeIHa4wM4lHIBe3193KBewWXm4iEoCe1r0JqGhhjJeT3epd3Y471jCcKZfJWzEerFwg+XCboYXUZ/+YrnkLyoPrZ75baMttpsiWgkhzf5vvM0fbrFdpC1U3ynvlNbR7LxcMQfaRNh+ptAv92qStbDxLi3t9Ho\
aAACI6Ra/SFlVMwgf5Az1097RmH+7czW3y+IcRIe4f++RDq8thROr/IIPz6Mzm92Z6KEF0wxKlN6zKFq2VanGxCzBaVdVgbcHfI/a+1o1NJqXaOO24qk3Lw+BZ0uDpFqwmaLjCyZjAQwRF3/ajv/8MBCjE03prlT\
+nlZ8zQhRvu6ursJPUTaXKX5SqUsHnTqnqhbdW1Uta1Quo6uK7xMeugli+WNARV6fNprRTqjJdUpm2YcktoUy/KSmUUKbx9xSLEkNoDsaYrDcf3cu1NK4cToVOS6HTQuhkgLyp/Gom+6Y8IOAnlMmtz+5tMtypHj\
qBTK4RvO9llH98L61Rd53GMum9GkSaZaYoMx2VgcPKXjHQ+RLz74R8fhPCUwlDbVNwU5VQN5Ib5v5mo4BZWWKil4EBpmCAec8ASzDAtGeAnH1yIQPk7APO/ZuPuPMlGGCpDDCNs894Aoj5m/Zjg6CuAOUeqrCLDI\
vfw+6xkXcpIhE82pdq2ihpGbZYkuWNPaC+AZ3x0wN+0i/MJcTnN+XgWudDWudx1tkvzyk3TB73dr2V4r+UKJyfNpPFcu7exp2/HDw5QRhYYTOAtBnPMZvzHHA65TzaOYj2eT8Ud4fhz+/FQ6x/ubBB92EMfxGGH9\
L4Wxv/2/DnVh3/YnH8seQMBHALCKDsHrLysP7j3GewqAP9trVA4UdwOGkqqr/8vAczkHdVYzfhuOQim3EQSEGotsSfRBlRO4FGdC8bb2XqoXkkbbCHxJHrE/tk68xPsRSKDQI+R/WJeJYJrMeGuC0sXr8+6X8+F3\
/S7Ph/MtIGFuzIi70JPwU3rcZCU1Zzb6tH5PA7vxdLkL8/dChR8UlIToYG430zDirql0fvuQdHsD5k0lGGX7hTYCgZidF1J74R9grNkCvNJVF51Vgcv1vgqMdXdFYPK6lwGcOX/HIejpE7KgMMdt9nrP1hM24U1c\
80HheUZZ6JwY/ZunDJzPoLJz0VWVfgo2fhBaFiBoI6KZjOWw3Y81Su9bYZkmIiPeWPusbJ5dsFCyFmT6Mhgt0QItiNQgTjd9KD/Ks7bcWNy3NZ9Pt+yQHq51L16ZDKGO8ddy+54aCuhoPWMyivuJCmiM4bp0Ncrq\
dSvNMvnkplm0xO3dBl41Xw7jR4kLyeihPBo9rWK2kLgwITQKcS/xhtp/U3DkF9H8nEYyQNB6uzvfbBWMsDmXiPHOUbqXuvwM03UrW8eRV3UP0EibJZvVmOZ55vxiZJl6v/YdpCw8sl24TV4IBSsl0Rzt9c4FdkhY\
CXXSibYkskbbbMDPjXkvCv2qeNcaxX+RccfeSpCfzLgH8ZeYo9k5lR1dze32zxcqZ6VIn9IitxEibCvQIs1Hvda6mvudWCUeBsRK3QP/A2fo22Zf0Ux6Wb547uNm+qqTldgJyKEY5ixHa6Pm3F4lnrN1iCmiUBv/\
bb75X3W7F6ygWrZ/2Rdmv0cjr+FhqsUR18Obn6LN3rt4KB0h0GiAktHtO9JPdWLCv0iRs70MnuDJ5LP+5hUI7bFHx5fG+7xa8A/C3+Ar9tBPu5t9DOtsGlbQw5hJIltggnNYUbysVpxxE65TiOT8pf8P+lffaeZg\
td0d68a4t+aVt7BO0OI7L1XjzEgiYeo77+MEZke+939hYHhH5n2qnt7NRoKMowEuohJbQsuFsS4oDpUOc6TYcgOLAbcmDudx3LNNJUdzTTo7r4xL4lmrSkSas0aQWufWefSSAX3evxUwwff+HhLgPShNhA8nsrdW\
PtVeJjrajqNc8uQ5dh9ZEGbdUsoefr6bpeqLgONIivxhrj5p+d08+++bE/vO/Ev/+VH3ot+fDmYEL9car+4PISbqBjfPRk99eFHEgBnEapSHUZR1eLpbGihUMKbwkhZ7X8aZaPihbw8ViGxWlLh9bGe9QnD3lzZ5\
tjf5GDnoXoD6dc7+iN28cyfZgFT+MneRw243k2UhQr4OFvrE0x5sHrg1s1mGc4e5LBA4/HjI9m8PkLPtRZ70Od8Tv1+YMb05L8X0efv6X7fQ2GsASfv6UFL2qk2mDGQxTo4NZH0NqsPm7euDPiSeXFXmcPqCCx9T\
pYt8xX3XkniCqD9/MWH3BlxHaF8CKsmnYQoIFiVXTSfM21Gc4m4besd9kHW+uzg63BKSXkWcNqUXnzuK4gTyf7mxnCUbzumrxfyGaykHEAISnwqFf2LgDNFJmYY+7NiWPTGjDnuDo71Z59tYZjhQzzRhzx7PATGU\
R/rteylsFFE7P0zdvFQqkz1elMdfQqK3jUpPBTb+JBKkzaN6+PtR3T2o6wtnicauKX1h2nkkDGOZP7FF7TLBY8UzVK78OzhwzFGAaQqPK52CAjGl5LiYZX0ya13DUq+0hqk5itcSK1q9ruSLnvsmeCwGNfgcDzBF\
ZyB7pZR4SzoiL7ZaydxZc8R91T1+cnuOnKzpGmhOqNqAerei1FMEohGGF0nsjW1IX9SbfWVIwA1wsx2RcnxIRyWzZKUFvuladvJPzUYdHcoovmFpgGtlC0qWEakE7ZtyQVcBl5zSonFYa/AqA/3G6DaLMlcL+XrC\
6kIhbcK++3QTaQC0SbLR9pt/XiwVtokMzYKjO2upZuCwvLabuGbkd+a0cLKiC6B8qXsgSI/WHakXTaGUlJcglhNMhk2+hwzFHvI97EgGtPOOYrENzZwEbbcrWdkDxay8npTXxXrMIppcI2iQzRqs99ueqncmv11v\
piVRXH+s8NnFf6RD4xDr434YccCYy87ftNoM5ZIMf4EaYAmYStQl2hTGtQyoBjAjmjc7Eg/4gxGz5O6+9EnMxTUC2sqBZIJG+o8+CHqiryWHi6Y/0UnPlT+W1n3jT7yrkMqtWHGYPguOsDA1oce9E9Imh9RjwKew\
YPAoAA0+b8kPJQzNmaCo/gE6xccGRPoRKmolAHp9VCfrKENIjW/2DZ1sFRJ40APDBS7I4HxW7heCH/BYp5wI3PZYd50T24qOw9z+PAPfyEvlf1HrF7YdENx8asqHrHLWs/YQdl75ilstfrec8Kgo9aVvGM3WtfN6\
GKp6QKbOY5Zc3y5lkTXdPx5nnc8XCAAVXz1UvwUz8dP3yORxYCuLb+lowE3UzDNQ3X+LykVOTWWKT+ZR5ecNLAkOUKQ6IBTYoOW4cG9ibS7XSnz+KUmQCoNN4piNN4TqLwpHrsfcz1WvolucZ6PVK94BCenoDA6O\
FkhguLJ2enldQDGlpIfgbBwfbj/nOuH+l+hMfpJkgU4DVyleOGQnfbdG2bdN/4dMh/rQ7Uk+65f/uppMtwn+r953423hu9/zi+L+Qee98+Ry80b3WBBXIaMZMjbOC4e0Sd0MGWSr/X31U1roKYjjU4oIOj8pSZpR\
u/LCN2S6IhfPw5F7pfDvJigIMPZjNF84OuqQJelmZuY/VZP3ibV28Xqg9VT2PVdah67i0zUC3Wwc/X1TQvdobSW0LpWUjMuzkEpofgvMieZaHGraHGZW/o9ILV/7VzMpSSTxwEBzUEbLLSWQ4+yVziOAO49LivGC\
xsm19+3G/l7xXIG2mFVis0W8V2q6bqCYGeNsugeQjFxFNYl3LOiTgVfREw7if0++FMsfFpRWPxEp5GyvheYw/30xFzNvaI7GbLu+wLjjGwn3eBmeEqUdWfxXUu7MRRjH0GV7HPveQY0eNFXLftldnIU2NQ3XH60Y\
nB8HX+fg6/X+PvZ/D7Vf4+jd+vOFrPGsNoFRzCNqWVMkOYe/lT1v+3sDZkngsERisGMJRBZgTDVKqhZVB2GxmOw2cx/sjnZ8m6/4QJHkmZCS40fSRF0zCSh8xVo7TgNSvsASU8qcCjsEr6nAUgSgDhtQyjnKT1OW\
0s9tEb5lOD6ZPJFgC4IeBkr2RzQUh9Rm/Pxdvn9Pb5eItxgHEy3B4zjLzdx1+8PVoJwfpvVcMPFpygrel5qoGiQw4x2q9aGd17glXRtDL0h3gjZ5q378Wxalqk2guYlu6Cvaq5bGd8yhVsC4NAYP3RgVGrT5vWz6\
aLMggBWITkraR5O55iqf/rJVsFXyvKGngzWuof3LjU99EEOOUXF/oXrR6XXlzoXwgL/fPDQv/8fx0LPQPugipMM9NKTTPngUYAaUI3Ni74NlxTHpBdt8C/4ChBLO3lvBdIz0aenA7cONSRe9sv+IgaMiX/gw03D4\
vJi9Jx0mmTb1yz83Vr9vGwZocBymLtcUQLjqJGdnftsqzSfllX66r79rhaowMTL8zzR8LyjDS0vuiX4wk8lWx/ULNPowgI8vrotMkI2MMuBDWjaVLg4WcnXJc2APZXJESu/MP1xlVmreAnZKlO88iDr/ImAWu1h6\
He9Yg/DsuGSihEfhuWgQNMCoGTm/LFDxg+Ven87UDpso648/GAqmMCCvCIJtPEzxCgl8Geii49gO6AonmMX+Ejp6MO+XYUW2KVVWOJfI3E4WSYxmNNnKUY2zFKe8ow60lnVlbrH4GhYu1E7xdWbk5J1nQ+IkR9iK\
7gmilJgunTemnoDVfv58er90bA0Bcu3Kbvs2nSgcYZol0HxFu+rEZ919A5o3U7XViL003XYn5CJvmoiRHtl7D3t4y0bEsnm8LXcrZMaliGr75mgSq76Y1I6VcgeJzpJ7KRoQ7x2hMsn0Qw5mA74RxkeH+wcg44UF\
4xcjHZvSyrRzmIXAG46N7NJBuHSKQa92GgyLCfCavEOMB//JTLHFfIFIsrg6bRHATK9VNfYw5HiEnGreFiNwR756Tf62SgAnFSRtFO2KET8sFeQMy1k1GSUbbvm9WecP4MPTFVX9oJ4LG4II07KwvM8pP5qAKNfY\
F5k/opbgtfMrdpwUSXTBlzPJqq7pFl4qERByLfi0vzXEU/Eut4Yeaibm8bLer2lrASS8eC1icVy/NrQ6o9KtIpo609D+PXqbi5yAPfV6GpxRbfUp5Vp5uoW0XXtqMFmNpyW/RL8It2U22bvM4uLr9P6OL6kl1Yfk\
+F5fcxy50FWHtGy++rRobKxi1ViDkvWdb+ionLb7G49D5i1S2W+LR74Q4bEIoFFsutbh7Im6dMVKTx5kxYep80YKJ9BDxY/zSsBwN2EMrxapuHaxGuE1gJKS3zY113MUXfF4KiFBpYPpT3k8hdyp2DCm1VR4j0Ix\
gKCsFE2Q8OJaMWPwGP49Jrw642twb07mhYglOVRZhsw1IC8nZBbVaGy8WYw8XZ11SKRFWaZ0FpXhqWYYFr5pe6E7inkqz3r/1ceI88874C5YEd+xmU5Dz2VnhE7ERjgJbZEtm2/p5W46LEWixpdWkBZrEcuI1fTn\
rtlZ3lx1yB0M1Jz6cXhyJosCe4+KL/JbXXcR38NNQ0kpdCyZolcdxQjyX1sgdQn0L2CAT/SFiUTlD2kNr42aOOyWhxIgCOE/rjxlU6gwemtdJOwbV4U0NfCxsLQgDKEQhz/Uv6QUlqZlYelnlUnT/Qlq0fmDbEXd\
A48DHJl1H9QVzTSoMGiUcADP6QMXTCRfEvV3Rw9kGeGCg3qTYMc1lp9LmoU08f9ybq1OX6hf3JfmF/bFjYmbmu4sj5CVhqpCpGxJ9Sd0bajUHjjlMoztI+zK7PoFsbruuBsLieT867ns84oyB0YWPSr5yEGPiK4W\
ZHH1jMQnPQmGMqGx63zED8IIpmfoWhvNbaJdGqDadXs0xtopHpJsEr4x4gN0yQ2v9qMOmrEWyOOyZQhpkwkhqmt5zkFBCN6OUG9jcGkQzaz+hsAYk15fhhC8KSjtupL+mBHojKR4pLQW6C+XIM0RJRTJAYlXZLIB\
O/BaANQETFtuzJTOMXAZ6n7UBupZKbghCi9QEOhvX1WQx4RPJjMbwcvWMwQybqNzRS+MovQwTBCHPtb1Mu8mMRhIvOac4uGRjIjf2Sk4+EkNODEHJ2JIQcsSqEMPsaYIofcxOHX2Mzgp2f+7qHiZ5IOTl5l62H6b\
kBJghehGjaWR013W0ZIHphM4imAhFxRnufbp9wi0T3HWiQYNYmbwIioWkNMpSNLHKrT3kIN7YMiadv+kQvUnEfx5P2GI9tDMD5GwwylwnGsF7KesWMpKzXzChcNrEYpCyGr/06Q96xKGdJHXvtTaxGqujlLPtAkL\
8M44DuoNSO4MdF/SuLto2CdQ+NfHGi1bGtDrYNcw881FzvoWZGHmqGohXn//n/KdWYRVHrKcMFa0HU0tDfaQj9/ZrFF0+YQdR63coQRtwedYLcEybswI8sHQ+ZdZaOx5wGA6exROjvgVjFg5BT74lmJdqRgO8TwP\
dBgnQrNl5RMVcleXJLlHINMq4hip4NwgplksHyDHXKYssQshh89ixwR1nrjES64z4C5FNQmSWXeFL/PtXvJ8hP8ji86F62g23iZdvawZ3Rhmn4Ciw2lkXPWe6E1q9pbLWqsVSVLZOuoENAnNxMvOVm72BGEnQTBa\
9x7gog7ZJgT9s+5oLQIL/gKJCLktgaCg/D7pTF7hSFB4CCz18IvWgzgtaWYnsgYTSGveodHYfVcV6ya6ov4grHEZQMJSaxxGS8nmJDFioyi0wXi1SxSDUusqRLXAGV1/ZNwlYwhWTLZZu+nhFm6vARaZTredRtQB\
oWT1CpCUiTX4o0ooCo+0X5/O/IbjRdhM6hXR0rTDms9nDh+kcyTlteL9qlGN9qooACBJAhxnlnb1gA8aHgrFiUWWiDpcyC2dXLLMz7qMuOVb2XNIiJ2KaAYLQhbKI4kwCCklBi41lWisAb2oz8v5tA3eckLTobpe\
OvkAyCS6x9FNXwaKrLh21SuMjc0hgWZOjuI1h5LJJ7CvLAj3V32Y7cPQzcPSpv9OQg3JKXjsr2ka0G6Qhtw6uEEjSGiQ5CgL9N/dTn0gP2OV/Xj+lCPxDbjBXV44pS7B0GS8L6CiqpoCNBbqhkqa8EC9kFTQqvw5\
vnabetyeTnTJznulmTi2DZGSh0W+WLZfhZLO87kn7VXIR+pAOo8aTWJ8zWp+l4wYODfUT+9YnQ2MGbsMn9wWv8ZqnSJKMHZ4UORjiQ+Q/VBLXR3vKe5LPB5+hMEDxfxNV1n7XYfOHvM/j9Cn+/iN8v257Vn02YwI\
ep0CPh7YN2UT8x2RloLK3/XdovKL2d0iRVRcGj4RgZoFk5AJkRJqOMBXhjzLPDBrL6O7nqgOqzwGLJNV8qOYnw+B3Su/r7wtCRRnW4aUpnYnCFENGNWTUqZnlWih6yUlZ3ZfIkbJ/jOVDoBAAOj6oki0/IXaRVeG\
tb1XefCIzwVCCmxzBfwM0xUSrVEwK3CulvaGbkeYrFhLOaVg6pFuVMpdRB8cGp+ND7KV2rwOFGOQadNCbcpDySao4yoc0MmiQUSvpuEcKjUL04o2ecwoQ0ThcM4T13qC6aVZuCTsiPOQWdaMl0rs9R+AvujjvvFD\
mS24hcsgouWcAqJa3N+/CW3ElUEvr63M6ZafM0T9TH1Fxp63CZXZPqbS19xZCnQtch8bepf7JoaKDmUcQUooAe3GumjJLXVGEpcbzGU2BOzFTeAlgtCbnBIngfJqSeqr2e33vXs+Wd+OImWjlR6tkkiFecKLpRwG\
9XEaThcT9TvZbRbiwiAqKsRi5McdUD2e/FKmB9iqwMFoIIz+wv+jXgoUYOLgcDjWWyX28RGRj7JHO/HAw0v3U6GmQ0UGb3fZ+JXgvgn5PBpg8hKYv9s6Hf3nHZ5Z1+CSMLsAR7S1YRQD74eRcgi9UAsqGaogphCG\
cB3gLODGMYBvSGckLgIWzDgIu0fi4P7ZjYzuGFYcqQVCtsCpsGueKqqhl1znA341Tek4NnTcQlRHwQLbuJ1Zhw6e7RkdHyngvZ4U+qVg7mzsu7kOuKRRgFWrO+gFKiCJ5gr+YK5ri8vE+7550WtSGC+p/kdhvnwl\
Vro5M2QtXrqDgN1/g879JmStYeE17NIlHvpjtOyhwa0yuTPT6SrOvxL1Py0v4xOEf/eIdfR+B8POsfCyKGx+jo7HG/RUl/L3Jh+3n0mkBypgQOFdvCbQ2sPO5Xwm2qdMbc8RbpDmtcduGP5zQRW5fXaYKn3eWcJZ\
pqZuTxQpI1WtUVzWSYRJgrV7Tb4QC0PWwp/vrPjLYUCyGhT/90nDsW9yPjpsP9sOU4T/X+SdxP6BHU0zU9gkZElBNaHZSfDwD3L/uxneULcwNjJm8xFdDfuv71XAM16OOcE3HGOblYLo81u02azfuJGkknBNZ6T7\
NCjC2vn6NZrM9uUl+2vr5s5kJ921gfPIwW+U4/tzapL11fH9Z+1reV9c37B1v4gEH7humH1ar+RA6LHy4i4eGS+2W5EGmY4Tg5j6QFU7vCKXeuzzi3wjmnn/T2/ax3o0PEQdfM5H8zEBcTQjVTTkHk3EdFmIORfx\
/iPIRXvLvGb7nDL90xNwFZd5Pk72kUC5fqtCXJOySUB8njaXd805Xh+PqV4UGuDHJtLwC5XxDI/ekz0XSfktpxT9O93j+D++lA/f8r7ie4L/T+t/j9ZtTuem9ApK0RYp5VnIjF4uAvYTIQNee0s2mzVTC6pNn9U/\
Y/EW1Z0u/PJotF53CZhxNOLN4ZxC+Bnxls29vGVZRaBVQ1frxxlsj4cYYkRC0iGQCzh5X3jM5byNYatipJEI8ZWhkYTQMjaoSYOqw4IZqGoSBBMK5XmaEfScRrCEkJnwwjScmgdYOtwWVAECJAM3AQCp4BvZ4Rye\
rPStoaXFw+XYQxgtE5nRy0PJid0Ug0RNqyPlfj9PvxS2Tf8vNVPJl5C9Mt1j9NR+H+07tHnx4x/PYQqRzfmpkdvn3QjD5+mB8LhZJ48TXEcuAbnYH4iH7QgtLOOIAcmwz8kMPDwvLps+gc0uiuBDJfJv03GevJ+i\
0zKOacsG7YwE8HIi18/bjfTgntgvWUlraur4htk4o+58J0G2/1B+adZgG07QG0WrCSVEjgoVFRGjY+iCPLKi9vdDCoFx0M0DD2I3oHWybKWnmXJtJdZlbfTBdkLO5eLtuwXiR+qy7e4rwVEuAPkozIHhVFEbA7Jg\
34ycy4wyGuVYpIJIFEfxUMT5t/R/Jk2BlNIcWCwrnS4tUnoRNaCORGH/sU1EFmpQUO9ShDR+AnRyab6plLK3MKX52gBK7E3ChdpZoC3uD6qCbPxAD4FCjGvEq9VQNk2pHMUk5RzKwUU7S1CzMr9enbZZZi85dFnz\
Tsaf1qmFkZ3WCdio8ugoshIDSQQmniC1MrG6ZWqJGtHI2tpHE3/wzb4vyS3rkvqoQBPr6oEpZ2WowE+tcbKJnFqQrG15GAC47KIt49jjD1kQqIA5/refkTL+9r7RabABlP0jLsrlr35cJ7eILQsz9USJ9/+Z2SDO\
LZBUfbuhEDGhAEGjXUIR00x16HdPiNBhjJqPq0I+2+IAfUzaV02PQJSQ+a5Eg27Go0mYDyDEwGpDwjOmxPeGmDbL54dj3yNkLps7h4/LkURGe8BVcyQnN4ClVQm8MHN48pLpVWvEFidbuHpS7zRhOmZ5GPJ6C2tE\
EX0wghiU213jGt9YycCatDhWxhhS0YoYNdQgZXhGaAx2SWvsVvjXzr3uK3Flh6i9+6JmQ2TdHzBvjv6RD9gNEUcfCrrcYc9olyEX5jqguhUojxO2+T+uVseD6T50HYr6ofS5nic4hS/nLcSrGwDnIrhdHQesk7DS\
FesZDFrRIuV09x2cU0s8qrHFdsbJZYqtwakcnb6H17e6+jc0L0WYaPm1GOYuzI1T814RyzFBSQn0nrfMxwTbYx+dD1rOS2vfbyUMft8vQ9BHEPT4Lw+bVStw+/r5DfdUCABS2dSRFoAS647ARmWFThX5Pb70PnHk\
CYbOKqTcFjYNtrcyS5rf+Vrf9gIlj7g8eg+1CTbwtq9vWfSKv0OPj8L8LMwAWSS2D9uiVaSoasc6HjIfEnRo5Io6Nhpl53MC/i7+uGiW5y5FHQgfNp/RkKJmOTO0QJWtzZO9qe3ixKBKP+Pky+MRL964FqVkg07E\
G9SDUvq3i/Y4FoQA9OR1Mz/RiNjiik0xMN8/tzgB8B0dxEiaFNodEZjvYtDOzWDytyAynJeMeu9aTzjIHRSGs+Y5DukzU/AdK5DDea6X8l1IW8b7toaaoJGeiAoDrteEs+7I1kgG3FOPoMPd4x9qY7DYRPBIa/5J\
BSwFZ29Rm82iKDc5/rRzeKp+Dh2gYbqzFQbyGGByWSH0+to2p2pJ/WV3B8qP8ZgnJFOxy05lDQo7M3xsDAY9ZUnRsP2IJwfSwM2ZnRLH9AfeyJ1gcxYHeDBZPwWzea50cM9k6HSeqO9aM2ABJAU3hoB+xjozyB/d\
ERZdibWe/t/bC6u5GNjPBeMeRBx1TRME1cXDmhfyqAf+leMAK1qIgkiKtvna4meLunyfhyB+Qntlfr/q31mfgjBeQcC8hBb9xibxwQbTD1iDdGNIk1uaSvvgR8GPr+u4qVelv/gmPuCU424lZTUTqSOsV7aUcTL4\
B4KOoGuSAdzGgATmf1d5VcDF4Is3rRTOzXICP+Asi5exgXW3+iVK27yTm4nkJuMvSVOboBDia9z6PZ5768Tev/lYFuqPjtgLohDcXVmvu+4Zi5qV+Z4I4rPg0b6IjOtAkJUqsGTZIZEWH/zpEhpbjU/ezCMfNFMN\
MezBMqrn0rOpjV/wJcm2K01UyI8EVcKDkmTe7E30TYrudAXwvsptQQP7713UYJtPstsxaWL4hSLZggVwMjH9NEXn9bGhj+yGLBhLR0Y8a2tqGed5BNHgm393hLVis7E/KIXAuuyvj5En5CB4WPJjXRPy9tsH6MjC\
FdSr99GhaIgLTVu4eVhhwNJXuVgKhDoMecCIYTgGseQ23qJD2k7hHYl+kM3LO59ijaAQeV+t5hkVRNzzrSvRmynJP6GTdzjcvqaQWsAGBPEjD69RO6DL7WWR/+mRD32fCPcc4c7NgacvbFGfyDnFCcbT0X69NZnZ\
8eoPFmutjgcbDwv4e0iU0an8HjOAu4OQtOuZsFnzPKrpDaKhgk+PwK8V2I/HL35yuyYqNkTwFpIzAwcqAPFU0qVDwTVgYduK8riV/GDyuf618khwF/eDwzE43m2K/6HiPy8C/JXDkqf+qPO/KDbB0/sIQmG/OCLJ\
iIwQvcel6Qezfwgpwr5gIXoImTGyw96WdK+lovqJ32fKRNlFb+Ml8oSAB3C26xT1ysLdnE2WhErwhyP5p8saeZ8L3UxIiYNXpBw3bfC8o/ZDcpe8Go5PPE9l2wqB5+9QT+sQA85BetT7xcDSH3VnNu/mJKo2DfJ0\
ghaQCXPVF/toS8Q0U7+l2TrWSbMN5ZMPghTjqqhmDSy5oIn0JYHbCWEFYXED0holEn2QohIrdNyW3VbVLr1cOuGhjFqN7mJ5gEWBqwr8PNXu76AHaCTZa8hyvUZcO2z5SCyeIAIQRj/UMIEktyFQLV1BS5KRh8dF\
jO4hJA0TsuZ4/+bFjOwJSIm0DCASlZAxGNFu4sOHJzccDCFWXdldbIt6TkNue4esdx9SYM6lEbBrVLQZTMzGFCtjE7zoxq2Cg5HTyeQzUPM24xJY2BAIeRjdZgjiwIkEKnLqwjClyJoyrVkwKP2UiBAgu7C4hJgB\
hNRn/Hm0iAzxu29hzEcav8sPCmD+3wALoL/hHGlbKR5SC1ymEtk+nrLFnlMR8UgQpAGViq+2QQzT4waAIHoyJwazu4Mva6wO0jVeBW8kZHfjaoAvRb1BGjW6Td04v/O0bivyfeV7R4jH9PHLyaB1DBsR7PGUavLR\
hIHA+oBqd4oQ+oEX7vEzJmoNrPwSXgt7GZlvmCd7/PuxR36B3+fEDIW9ck3Q8JN0cMl1fckm/qEQfdv0U/38wIZBmgsfqVykzPP092j+bJk7g4zhNH7lMGTsp5UlJRJesqFyfKPY2hnHp363SaUO2fUAEM6ryDby\
O4F9Haz5HLo4y5Z7xjnofmuJjRMK+iFpaam3sweLBiAINAqCiX+ZykGuCBfZ7Q3E5oDoLPX5lg7lGmaoM4w7VvFkQXCmuXUljDT7+poPZEmMLv0Vus8PSlgHCAnz9k18ANw/QAA8RaSU396ZTrIVzLdqR6uaihBt\
qV8ZgD153AjLwLYYYoFmssRlxTGmrUl0LlNE6APVDUMLIqlpVcZ9AumirZ4kQrR3Hun9BjtvdDpxAWkgMHP3TQNCYMgMCGI8s3RfAbmRtldK5Cy3w2F5ChsZD/DedXMEjlSGyYkt8NK07lp+B3w2HmKogOKbleGn\
0yfHo+kWHPgsiAApHu0gVRgUSZVpGCXNg2J7UK3CJz91ugKVa+TKmTi0HGxQBgnAjaZ5tx/QPmlKjg800u9bpBQtMwSkctk2zC3jMWQ71lvjwcu+anUoae3hm4X6p8mfFDuHvK9Eu9kUwqpZVM5Xq7N2owe0I5sh\
6cEsYfRVIbjEh/mvdyVVgK7+6jgrJ3UsMJS2ZP1UN5IzuEZh+y7JAS9FnDml8HVvrD2h8JFRIqdMsbvlSdxBL1D9mm4IKp4hpc71IusmRM3OtGe/3vY/1vVLvoMCLDRjvOfZ+GkY6dAWc23Wsw22XsE5/8OL7Bk4\
f4xPkUvDnzE1wopBBhXyfUPfZuKrxjpBc8uQVnCiK2K0V3EJ3KwNbfxApEtv7a1CFdqvmn3JvahLXvGLH2Z+HrlI5EoF0xBeoOsvZJFIE8BochYHqmeimEIBpKUvJ2iKSR2t06aj8TNb4uCez9rObpCPpO1tNOb6\
+jzOOizKOGF9PHnemBMAEEcnaczeiFKEJUDiz4VIDosd5g8NhgMIgCWU0NZrEudoBBbtg4e5AG+Kej5lMWCf1oC/H61HapxkGcfba3RCGX8nNuQXVirxbbZw6AGUv1oXUiClKioNocBugJMJsQBOUpFfgyRTT2rH\
NhUF40iDjHcX3B9K7po4r7al9av7RUYQ/gJUpxmPHIOhdMzfcrsLd1JvItqwn+boqSXVsL4wIZyUOoF7i9TYU4zIJpdFNi/h0piZWf5sR2vjfaAO9ul8DDaA+UlCVQw5E5xDPzIBTt+V63h61cobX6An8wyyjqwf\
AJPHMvAMihyxt4GXwQgz9iU4b1UjbDYN7salmKu4SLPkeccZ5zDDtvyrbA2OuJVOcLuI8rBWBKowYupghhkQcpO6OlA07nsrvQTPXMVnpoTddr46fX0IgL93MEiQl5bTL4FrgXwlhwnAG+U0zfpmo/D6Hr8UklFa\
CWlFrq1gEhfp5CEUbr2dEuzhmw70MLGx20Kv2pVYm1BZBNAXSofaVJ65cmesQsV7iLAe765+FnmTMGzMdy7OgBLk2RnAOufrOkfhLDdCxXLqnrDQkdFqWMbq8qe6V4nDEqIWvTakB8PgWamcrQY5On0+2+QllsOV\
g/eA5u8tYEau6qfjxsqp2O1ncv+Cp5uTuYnM7BRM5Ht44e3cJH144eIeECKFQuidLrPkPqNZLiEeTMT8VwvIPvas+tpZZWaKrtvMa9lpvIf9ucGxiufrEMjn7uhFT7D1P9+aguBYzsA/UmBc7UEGqZ5/awT1dbfX\
rD6kIC7Udsk8UPacfDmZ4UXQOaIkNPFxh6rtGb1TG4bDIKomw+QitgKoh2ANE23DPrBVKcls8BK5kORcoRvICSk0vaDokV1ghYL6kCugwBJDJ6yA1Gz6Q3etIKkehDHQBkMqNLqo1Jguj6nul5vwcLU42MZ0MeoM\
uwt3ANlXO1E+HhO9oUl/+mRQpsvPHpDbppZK5MLkPTRuPOX5m8o+LMora0kPzqA5Snb+UQgBVxOQb1hxXZ6YrMtThl1isZdEejtwYmdMAO4lTkd0hWkjtG2ZVMZxGhSbMrkS2cUGImndHCcJCEiGCMBJHplWwHCW\
bQbiFdJn3M57RC3dLPSudxODtKLqWPfOOAnN2CW0MDFqY6pjhWwEls6c5m6mg91CVLsn2jH4k6DhdIgnUdjpHYw/h5Y0TubngW0UJgSA5CpB5adYEH2EMx+zDSuPPuIEQKyEy5cvKU/JND24sPBtqYw2UHggszHT\
6siuFXFtuCjcF60p+BCObUgr1rTWcstxMwkg/jUyxzgIBYToBz7if0Wwvn8PPWMHmyYKhI6x9NUVIlnxQDkw2DwvE4YUgAHJaUw+JxFlvzzlbEYg0lYugLqAqnKWKG2Uz7g6bUAm64d219xU4EFoBVFVBinZY+Hw\
RUA6myq6RVdg30yp61QUtidwy0/6l37Ars1/hzs/YAPi1TRgENib0GG+FDJW0fR1xk1UIDqFm1DSrg4WdKZzsEijaiX7yyj6MjKsYf72vRPu50bSbWgVAOBZ1a4cPxq2Xv1NpvtXRGmV3aDZssbDL4pNa87FLB9I\
B0/YPIhxW+uTYIfKlKaZepDKjfIBWaz4VnNgYcwlGHLRdqfg8v16oQw5qpxl7P6m5RRA7VubUWC18Zmm6z1aagpt+YqPi9H8Yd8FTObnf1HXfMVcqh/ERHrOwOtY4Mj3kEvVjDPc4mVSCaRN+hTedDpOEOAlKXCk\
TkcRC7DcVu1BjF7JQ4l8+CMTGILmm/VSbSJA8ZvKifcOluplIi7kwREAUB40Zu3g8aRQjM7jB0ahKTaxGUgHwB0+cMrxAFEY+MyC4qitZpcLCh0D3gu4Cwl8eBdhjHPLiaTBaqfz1UcYxGLNtXQU2YL6liHx9eCn\
HIaE7iaKarTRlGIcdoUqtudQ/Ah2XfT3Q8oZvbNfRXxhNvOZ6jxzQC4kbjX1dNyAGSBDmUUh1HkovxwbgWE/Ecu2EHDwOYycO4JnNcHij8FH8SFTX7Bfq2jeszN/nQfIpiUMNx1UM5juu10g5WGGVhpyfkDMfJGV\
Q6p1tnNMI9S6fOYcOuHLb5qRrhq18xrbCUbQMfuWr4ueJNYCenX97XpGQnp8RL0JBQwaDdobUgd3fbws7t0WiB/7WS2tlRc15usrKOm3heyCnOw032kGDeo6as83KTq9Zxk+t5IdMYc5P3s7rblCN8cdzk4Jib3L\
7ITZ7dyE34eJGbPBm5Cd+dn5tQ2woTFDU6ztg2JcrH3ITydMqtdsMoYBiRgZ0csYvshJAoDBg3tfwsspO7z8tOnh2zE7IMXgeWMbCTV8ALlCfQF+3N2ckRu8hOzs8xyBL48lFLlvDFsJPHFtjJqRE7ecBtyk7iY/\
q9uE3ZyWubspN7RuzkyQ3shCO4yE+eHfgJK8gUOTEZMse85yR3cwY+QCOBXLu0ARbiMcfMy75M3Bj9IxMaIPv5HhLbyHXnWbrupGP3He6skRw2uO84bocGFBwnB2OhnoP97oV2RjewE+RhEJr3tFOwHNed/uNPAX\
FdyYitwcguwwZDusYA4AfoDB9OyLtxjCOlwH+w97mjZ8cp+qpwdWxDIM6EufrhUUdfg0dhMUij6GgqyoCcZP0uodHjO9RC94JdadFTKHo5vQIAsVHtKDYKMuvvpoO/L6bsuw0WRz2sa8nBQmwpC6kfk6XzMP/ym1\
cN37/Ce6YLnsCkwu9exDXsmwKDut3XFvXvqMGMSnKJU+7JzrDVTtzBGAKWo4oyVz2jyALBL9NeUnJwSw4ulWVImiXibRIzDzqcygyHaGdNShaDpkcnm9yS9N30ri5Yi77RzNlh+cU17AGuYeG0acHFRKcEH7XhUZ\
tpInVA7DNOw+yAfqWO1WyAfRQk4LukhZsVfqWVTiVAzbYQM56ePIMq7sAtUk2VAW7N4JzARD9niYcUanmKKcsqG8fi0JehnQDh6tQPm+EL8hPYL3ApmwyXlEci1D3BpwABNqCS21A+wwQWOMPz2TTYwh6xVGRO4A\
pI4h7LC7IdA17I8bHkNmEL4Fwa2LzhcZgz8uwRBPgkQT4fCPK5oJw/G8bmnCWRPRPenw3vz4T705bE+FT47km9ktFF7HuktSnjhNXFvo/VBHqjSo3daoLEoR1M76XqKE1FR6gyEjjb4B49VigAHGaB1fPtyvEsPa\
4stxiwe/RjOZlYo3uJ3FHgBmYaJsasj661cWLMOTE08sB4RriFGTHzBQ8yczbQqk8EgFIABJqs+8a3NOnmZAkoerJ0w17mIimOaDCtOOtes2R5CtLLliC+ZHt3g2NOwjAFypGPA4V6FwM4YWm3cKLAIElBEveLdu\
GskwwC041QmT4SeMPrpFAMAgfL6OZ9/V0BwzowiOrCQCDeYHuRfHp8Zu9VJYgRUKCN3kHCgdJ774uHxsDzuTzTdYB38jkzLQQ3p44bjwrOxOcE8Ouy84KBU4jsjOPmOweY2rt3vOsrt8EMcXNTqiBKozMzND/o1i\
8CmywA73yLC8A7uQCQYkD+xG0Etf7eSNSpvbcnjF7US8MSMDs/pVPygI1MszRL8d7L8qUwzC8GRkQCWr8UkAERCoADUh5AIJ1Fqn/BLrhVkuAyCk+to5AX/T2llpFbJcGRcoEjs94mDXU4TLIHsQrgTGGq8mzKZ/\
N8H0qMidrFeIZVi8hDpNIWy1yq7kur4ihpqUhwkpEO4TT+JBVIVBg5GuvFbhG2v4+CoNlDBL+LjeasQ8pHmnVKSJjaofpn8Ip8DaGHNLAUzA62J9c5Rsid5nzEmul0g401Y47rhhjjiHHn6ZR68huauEAyIXv8d9\
I4pBL9eKxAfDnOOHI8+XWwleIhtt8wnSSvTuM2fgN3ZxvK1v+cTarLeaoPuSbZaiEH/p00l/XfUvBkDhxviE9HfAJZsK5y01q7Mx0m90czdqDVVFiWwLYG+QEoOuLM0yyiX57v4s4SHl+K40HUiS+H9I0f76GV94\
rG4QJ6MhT+D7S5SPMHo6CPh/UngnoEKVeeC6yYfG8uk9KOlQwBPvTJrdJDxVN0FLqc1dwN8ZS1YDtt1/krp0TnRglTfUa0LbSXDO2pQzqFe+EZSf1Jl4QleR6E/N9/u73w8FSF/AxCPvf/+8MeCMrjBqH8FOh2Me\
DIjsFosdL7bnGdJ1fhZ9ErCtVHh7aFQzpPcPdKZ81TzKuABodzXTySxdUAWLmFo56uO+6xgoYAlovHIjiIavBGQ88bbuvq9AwuK3T6s5eGqm/FSR7W49FxbPB9A3LtDJuyz6QjZe6MkEXv3sCcTPyKxmgYoBcDB3\
hVLpw10ZSsphKeqZlJki06Ro2C1fCR2ARKolYn6rl0Tc0DEzBs1gMjS6W7t2BqvpLd23ZVWIbVjfjVk/0aKfkFd8JX15ccZaQ0tBWeUuaE/GdoXkr7tIaBIjStYSrfXhRTGl50v995jxS9CCkNLwpJPmJmuhwMPv\
cV9lSruKfqd2LHDNm4FaMvOXQFOqKRMiqhuGYXrufSxtNl4eIB+48Q+9w0ezjtymbKhIOdxU7M7PGmJW9S+fA5wRNS1e4UcHci1e6qJIW7SB5c4ndK/J7FvHAX+UvulReLeeHk6UX3NhdhkUIrfn5Aky1JFW+TZ6\
gNP92okrfd27yNldj1lfAAgb9YttWhB+/0F+P/m2WYZMpdIgnmmovQ07DDfQmCn6EKdwh5sptGilwkYiAEJu8v+chewZTfJT8wcopHwyks6yW34DjjJprI289943dqzlQ/6TOAlSiUYSzKuA3lS4zDhFXJVO39pF\
JfHOjMDbr0Pywcv+iscMcruPTLwFAJPJEimOxU3l5xcC1AYPpqUEjmvo7j226aY5H1/m1HFLhd8gPwsS1uyqKh+pcm44rdULF2g7U60TFQqzoh5YoB6akmNlxtd/r2H+GX1tyYOPN8/R/zEDoiDaEkuJCGABHeSI\
+vG/rrXd9fghP7jfkPaaXvd2P0a4fMoOWBzt21hp3PAujth0Uj5ckc9TMhg1W/C//fvAoEmFGKtivoX1Fi3qMuBvkPqqXq+l1JRZR9uvjN+kTs/r+1X97PtG9+19+0N7v+K+nNxdqfv0FvSHjexqZlgaAYTgvAVA\
qEqzo7ZkFfyOhthtxPhKf+ZDrLGNeS8EFIfYqpGbloblsQAM8wbgdca6dEWrNMhKrUSfdUZDfclLuiWmwk6B43FrdZWIPmXdbUneC0s8BVh+DTXBwtr6etOp1wLUq9E65JM4Wm2gnXs+F6htvRzVbB+txvAb9rdV\
9+QlGt4ornty7o+c+mVH/OpeC1edC6XNhUSTWItmWqdrJHv5V+Cq8ght/WICA7WTeV9xlHDDqvavsH22ztIH747OAB0TmxDb5841wg8iVstEsIrQ3FvqBGw2DgBrXl1Nml3b2yhgVLTdg5fz71M/ZmtHV+iv1grx\
iaGRTbGtLNmBFWJGpvNmGCgEOHcAsA2tKlClLha9B0jWSPdXBT4foMp7bg1bhEIFChW6MjHpuk7gG0wI/qrRdJIbYzFv94OlHmxoLg6l8o1QDYOk6a7qP23eZJEEt6sMlJZ8GsnehiltP+D7zrMzOqlEPgUSkaQO\
/UK5xLm7yF8K+LAY+FpxraO6xbGtp7GzMkTv0KhPWM0wuxL0FX+KKfGCiqGhCorNkepOmxOLdb98mYMfWwYm8cvobTr82YWUzFvSYEOwCGOTkzTtaRLGZ6WczAjkqD4xtLYY5SWMrwoARvZ89R2wnbAP+DOElAOR\
dicC2fXq0NTtBgkBa4at0071kQXEFaWWaRRBakDQKrqAbSZAF+zEk7YuSd6as2obPCTYL9FiaaqEeaMKuLMKNTzGgs7wpgpg4+EI9WI4ACm/GEh0JMDw10SOdzDAI5Qt6ZYbFALo8CEybH5GodoXGARquJlch7LA\
wAC2Ihwhj1fJ7zntRFXgPagfa7GRmNikI/JH++gGHez0NPV70RTeW0F5+HpvKBpuxGmspRIn9rNIU6Uz29sO/Epy5pdg730hbk+xMu6khmL9mFrmTcPhmSNYBpDMkazlB8jSvdi/IpQ8IGbTTYxJGbnA6bndHEB9\
3yHYe8u7NxIf/BOBlS7tPByujebT7hxvOAFJ8uzrkmwn4C0cBQLlMhQYf8qUCBTzr26Qm9cgGlxi3LHH9/wqmd65wLi1y4nna9OsjDTJk6XLIqdB+zKfUZ5Cf7TgEYiX05rYxPAw2Seg3viP0sEFJUlQhTONDu1g\
hQ/UclKq01VBtRoe05XXpcaHPr0GTaT0QuAnEpJSC0ECn6uJ0i+OFwnaGglXsHuaoxs/ENSXvjhvoinzADn0gD5U7ADKA7pmuEY2ASmFs0tD4fEI0pqBKhZYZ/wgspRttPoZlGhAvXew9DMTGDPRdenEjgeku76q\
PpNf2IvQurcMlhwv50GlIwU1Ipw8jYikvMIAliZKRqhq6Tbb6U24C5Ii8N48NQemBiEN3SMCzTof7A0LgIhV0ISomGgBJsoBuYDYLE6sDrBEvNpIIqqPz7ABFL/t1jlcuqohZaV3DxZl1cmdg5E3mY2ZzNkXZQIt\
GBdH0JGn6VdgiUbpCkaFr1PKLZ8thrayigctEJg2vqU0XPEN1I9uWM4SG5thTf+2E94m7/ZgtSXHYz7h9mHVoIZUllzwS/xLMpGQHc+4kGLlNRvJAl6tkkkhRhJslyVRCoA8z5ADO5Xw8rplEax/aMQmJGjgoCQv\
Ds5xAyH2FY8lhHP4YE3EnZOIgsj6GRN/LkvLYteiYocdX/0XAk6p8vwpFmR2cFwCfMBa99iDryCuP79l1fCd4LnNpJGDN6L2SweNB7gSwYJ1ayzbwXcnovZCGkUEbvBRa6kKJYvN0R1lFYRQeC+yZnHROs+ehNfZ\
gOqnEYcFe2YGz4BazZQ2uC3zbBI/f4vuz+JtMi/wQA4xuZCvs8H5b/pGoSLz8f/3Cb7fMfbvN9uM2/elUGK7puj5vDXTmPwcdSPdlSBUvmcLpsZYjC6bN9mezCZSe7t91Rf7/l2JWYCU9ZthBlBHRjQUSYtUmQEH\
g+AtX1AYSU4GpKBxusf0lv+cvk/zzKCNn9Pr8HKZkhI2QL1j865CQiE6CA3OESH9FcKibnvPoZZ6fB16QPDrEH89tQfputIW57rqqq2kpVP8Iv358q2aGmfwbgsYf6ADz39CHBrhpFBNtD799mSh/hJgTGgeMU8r\
fu+8PHT//epc1MwQB7dPQkH3K9vN1Slc9DFB+joXvMySYLmM8HpE8b6JPQQmhm9QZZKM1NcxQAkh2RDMrqxfpCUGXk/5nAXQDN5n4/u0dAMkCzUQG5LXpRDF9ideWOwAQ214kv/Qxm1pQRhLR7mgkq2FiP6SQMJ5\
/kyxpzxM8+ij/3yemQe/a6Eo9QBwlnQAAJJe4xqDP0fmsPm3u86UnO3IGQc3/HoU3SYIjEoQwquaZL6m+fLFf9vTfvNEv1d0yqjxpr77GHWVUWqkpZFVbeoSr7ba17b3Lkhb1f8zPd//Z/9va9MR/1/8m7977jf7\
vrs7/zrp1f+X++4042a32KZk1slvf1t43veiC+obB1CJDfb40840iU35mDbrDBCeGzwZ9WKPSfZcCvmpPHBEPm3Ucp58xWEmq3nmylTJ+4bdVv1TQb35thKBE3HY2mPGlD4SWe9k2huPCRw2hjc2o3FoHXEpAEJg\
3Ay+Se5QB8/T2TwX30MTP8Pmr6UxWdIV+FbITZEKMss0tmCCLtut1sluofWu1ciLg0Om7LWFH0X3MgWkcvLfZEX/AWHeUxXjgVHSbEQA3fY5FyWPI1g9iEe+G7D3q7hmVJSfx1gXmGGuU65+qvM/xVuS6hPblWHB\
7h5YsjxAElnAQQHal8D63n+jkdf6LgpvFsNniSVjL1FXnvubQtaNDpk8u0y6ttSY/U19OeS7T1arsFXSr9lhvQ8LxLfYF9a194KVHIpQSrEB4/k1eZvsq8FMvkUq7Vf1yc7pLrqzZbDaAtBYxmq/Vx1e3kVxM9CQ\
kov4wDOeFQRrPQBAnqq0A3pwzLZd5VLKUdsARftwPgvC0tUdh14xePOL7gLjB3igHbgOdxFPFAMLm0qcehMo0dtGKbdTHpuNz9aR5OfHNact0o1s1Kn5LwE2T45kG4s5TIzuqemS9ocpjRxRXzrZsRDXS/50Eznn\
hHbEmeyUllQJopk2SUPKKyxLDFiBDk+kjvvgCp6fSZ9RyUCGIikZJ5e9KmFtJcGhYOUFapshqNsK0L2atLqYtn3IaoY5Rp03iELqj6J+iL3B/NmmLxQpo/VR3Qgm5pDZIIK6v9MjYdcz2py3qi7S9bdyw7x6EarC\
do80sqLExAI0dFdYsZpdKZ/5K9NtW1SZS4SxW/jFkw4ghyBwlIWb9AAJmQeRi5j5iyBMyHwEHPjGBrZJWUIDmyJWus7y+iMHQW+mPsK132aVvkOLeFine+iOLeFPdFlx2SL6ZB2sPnLKo+ip2PpUXqK+BZeQAi+Y\
SoSwUqTGulrW6Hzw90sw+q7FQM8KeRFIvNAHbrAZ4EYFMAh1kbgC1xnwLY1JcB2ADohICmPaBgQfLVAY06mu1fpRYxwYIeJwLdImhF1SQU5obVSik8YZi2XknA6oEjd9+O6xEx4WK2qI6L6y4BTiMBtKlyLcYXiY\
yvXG0QGPOy8NHu1ulHDAXWzuJnxWqzlcFKUsoigQNSwt0WP5usNiuUdfjdPW2u3+WMKhG+mq62230MgiM3y+CsF6w1FxK2Xb5cbXdgcl9EOC7zhewf4kFosfaT1XYXHlxM5bK5hEdKmrfRB6bx8FTyzbQrmyJs5Y\
KQCvV1tRjvPT0Vt4NPx0DeKcmDj7XAcRAILN/tFjj5JYw3PwkftRUPkM/jfXOHRqGqfHOnfDvpMeTn8WclXyDrI97DzYAGjptkOuHKUxk+E78gaiYZbfmTwCIMaCzF+eUovOBBKbILi54YQjH4beEHWlLm1AaO5L\
MITCY7n+iUl4GLJCDPVvzFACBhnU+ZHleerJQp7ri7RfgRyy5W6lb9ThjY3zZaMuXZVr8qlb6P3YoBZn3kzXein4elY1OMIXYYJbPQxE+FkSKZp7xPiAaaG6jOMjHBqDM70JlLFjtT+4vQbjOBeJCOFcCxh3FgMV\
I0DbpgsrMzeNnh7IKjmzYi2YcUjv6CNb/dX0gR4B9or/B2/7xnhOlmfKVa5CtUtt2Yt2QDb5n3vMX5+cAIXeAvGfmLi/yFJywOdK+6g3CBrUJyMr/0QXm0NvuvDDC5U9gOwNWcgBm/JdI3pugiiX+0IKRNGcJcbw\
Gl/GfT8MRcIIqjsNrwXEL9M5PgEQ9T6kFIK2Uw1LxdoMSyyI0/A0OHPn1OntZ8+gLMAHz6ojzdxacva26S1FdXJn9XLvClQY6hFAv0ZXLZwiMQ2Owju8aUHDOaE4ZiWcENb6yvcRH1CTsSjsQx4L0+u1u5KnBGpt\
bzq2SsHai2ldDZp1qouS+2541KnVpXSrn8eLEsCTpWm+G0vGlan6u559dzOzlsR8nNeNLb8aR3zuQiMFXMok2YB819rk51JzIGPcWt+l5587guZOphCgGQJjCt6SG5GrJn+tz0+h95uAXEaFAPE+BPLXUuhBN6T6\
WaEaiUjBibCxQ4hcNX8PmEkozRML7CSOiWJhPS59hd7Xc1HzL4HiYRHW/GV1TZDBo+ziCRUyG2w8gprToZsCsijZ+d7OMIIp6AIqukNQ8Yp9vKahuQ1E5k9nItSnvyYmATo6IUK76jLVJ6s2k3M57jdgvhTVNBRX\
Rk86zW41RYscq9ZXXaO8UY7Xqem3lTfBniqvxzCx2oNasqHitMIR+MQJx6s+otc0Py/KE8IFfK5dcAvPElNvShLKGQfBLjcPkMVGRwGVg37lKafbxZsjnkc3wQsjpkFQff9OI5cZMqeOohRqzkNLg57MnkWKdAl5\
oWoHFsw+Cu15TwjiWnNHLqlyCHcYyn4aBXmNRqR0xClOsZf8HRYwdfH5MSXqMqqK8094xLGg5CtrRbcUQwaaxM4wS+48LO+oApPPgSd+aNR+yPSPXhnc46mfNYICuV/JoYOYNGhOpKYw9r5XZccxlKozqD6soYfw\
X5ors9WvRuga078TAQYTgD+7FJ9UwVXu6fJ+qukqonEB0Q1IKeYyNxiorwJvH5ZXL/bw5fj4+aFAiE0NzrJ0r/9cMlcsx+t7PL5DjnkphWmsfSMOyXh6Tv1zKR53tDXH5kuiixlKMxKwsD8vmqP2fup9wZhyT4ju\
TvNhUwDSUvFa9olQwQxCkFnc2xS4JXNV6hp8Kp2mKBRglMIe/VAYovZO5VqOIyuDvJ2T5kt/RO3aV3M7foZXudxy9Ml2UsQvr0inYrjIVOO9DWoDQ8F761DabC3JdY4OZc4LZyGUNpuWzj8lUvLF1LXLcKrlsztJ\
7Cw8BzXXTSVyyLeXc5OO4EwzXBYINCSOblsCPADQ6sCcTvlhBA5QlnssPD8AS+lyiR1L+hiehkck5FZkWYPuJMfHvQtUzMglcmEwqLO2CK/kUH+HYgebH1muPY/z1gpHNSghgu5BeupW7H1T9smYuDo1j/W4fAIY\
L6foh61F8bUS80mvWqf/0tqrkjolSKdExKTLkSE+gYHAUfy8uPT5Wo+eXLWVuc73MGKxqyIyXMRoqBTYFv1+Xo/0IXMAH6vLA1s65qJEq0133TsdOJEmP9E7bbgj0QtsxKXVjZZiizsWYApZVXcQh9Uj3HXAQL0+\
qlAizMeVE4t8jtypVJHfdUwKm+zrYpBWomNIkoNDr/6/unOtJ/kbVGLl+fh8RDmIN48CdZcOerPyIAxoRmCvysMeS+C7G6FVymR9Cvrpjrxhbo46o2Zx7hW6RJ2QH5R40JK4n1+UmBSznitxSQO/ZCUmhsZ6sFxm\
3J54FsQarbFAK8xkqHHZt/jfhWV9Y/YmM6qI2fAx0C7X1yvHwZ9jlQpNz/rCMe0Bns+MMp0ChJesuTf6TL9/Qs4b2YqOhxyJWDt0pkOmOxsDvOYlAJegjKtiAWddq3i7BZdBgzwhsSWOzzph8CVJ6mQFtEGdtKhk\
pYwyOggPizp63qORePNx83pKzQcyDu+3O6/KQwKaKLimFUiX4rTavkgF8rmLJMZ5zKztIVRNMOnDLQXx4h5SJO3u+dCopT75D7BWwdYlUzYwZzPYCVU4AEURWysqkMSZf9uDlagudDr6ApZAkXCJX23lHwUgcNZJ\
yf0+mJXKXzaTPxlRIOnumiBLXFznUjaRmYtRBGbL8xZbExNcHGlAUg+ApifNiYWr6nWY4bU5bZpSb0OytVwdoHyONv3Uueq6sdlI8V9bZFaL3ShxBfeWM1usAMUhLVERcyfNTh963ym0OtpMrRPq7yybmNI8sJ+t\
0pRxVjSRKXHkDY1xEG6/mvckT//yP6Yp+r+gRHdHycpmexg1jzATCav28P4iJsV+L1RGb7IwUMCLrhuDfKR12ic1kDjnHtu03vUI0m7Pk2MCMNB8f7X0g5xiNL9dG0t+cbzRiCy2BV5x7BhEt50BEm0YYPZ24S5s\
iEj6WHC3ZKHcGFk+gYxAwrUuFl8KgjqB2fbWA5SCp+vUxtmG8LCLAgX8SfI00zKt1VzM0O2k5B+BACyOMOkYxuR8xIb3SH/Sb80l33WwgyiHoDk8w9FH8c8ifLBCapTPwXTrATBqTquFWPcZbrDATFgVA0FsMkg3\
PxaJJZ3ZLkJOM4Gk4ys+kkQ/rW6XiSQakuQTWTJuUk02dNSRS2hpMMiScXXSqtOorDGl/pBLP4KrpN2Pt9fQ9s35hkdt2hqakvwyTjb04y20+yHJMMWmKNSZZ5i0lW6Kmhws9ADMMkO2JGs+z2zWYZ9+8fc8ZqJk\
qRtLIhxOAwv4KkiLGXBv6+vRUXnV/vH80v+HxDo143vzLMKJTIMaS4QzXdc5xfmBebNPQByJsykXFZnMhsyILUNmsIJXL5XO9QTZzI8suvsV2YH8KL+7PQ26yPnSuRo6PskPlMKPVywVyJ3yr57MB1T2vHeVz6iC\
QZzqsZfrsDk0lrcCWij2CwEBguA2PcDd0CCre7SZpkBYAQJ21REW/o3A/QX6FmA0/zV6xZwmjVcYlLo7I56/lHQf4Rlc1ZAzwXqmwyBiyITsi4An9QTxPoDpwq6aZ+SqUqnLwf+FkGfjbHq1z5WXoefjbp+ZkhPE\
vkZzqSS0LceXCYjA34tMnZJiVCcrUJuRreLYGrhQC0GbasEw48Bkq3kZm1x0+72YFmym240s+gQs4WVciKAndBFbJWPLPB2hfa4M8WNqOKf8SEGbLxn8/IR4ia7unkRuI+GaeKBhbCzi93HPNhx3GC+wkM2Y/7An\
5mH/YpLve005s03bMOD+x6GXhyAmNfplVxejl9dgtIhwa7QOxp/ZFiVlc8Ehf2FdIAgjTFNsRXrZmCwWmZNqdXTP2w9YnaQr+hoFkliTrjku/tPimcP5cq1iS4LuYhm/GUXqDpV89TzKVizAZ8STaQxjk5Vb+2qf\
q1fUc2s319XRIwpr6AHGSWT8PM6IHFtEP+4QxLGO4QFmeU/HyBoq1OlHCWI4WTmq6f2MEG7Y3mNxzrublS4LYc7IXwFO1nNoG6jJswjp21C5297DydNRVfWjjxhSGwfJTW32XBRZDS1NXkLLeCC+EZ0pp4PjtIo3\
8mBBw5XcqxD1/COnxtX/6qvs4r+vI3DazwepjF1M5anezto6vtRgQSLbZ3XSTwLLvQS7oqsiqUZqs3EUsZUqe4W2Z9eaeISPDJVTpL8ckVwu/56xYaMNmVlXWUmSxSpto5dJl7wtmyNylgGhNRaZdBzf1mBQixYT\
NEgy37VSHGkc2Qwm+OZtW9sCbPmNEIVVIoZlpNpvhIWSsRfSmW6SwULc9bb8l64Ve+l3VmvNGh5wc79AQFpB4vS2HYwsGxKBBv7i3NiC0Sb2AjH4YzvJ3BfgZhqvIzjBTwcgaDBJ9jmLkSP4UtdkoHGDZc9/S1A/\
SFZ8l7I80k15OOYF/lLEj1XMdlXL3GTj5+zqgGdODtM42hKP5wu2h99G2q67+dm2lIGcoxY0hnBjK+qy3D/GAOvRI/GVA44c/HTI+7J3Q3DZs6i4V2D4X8UGjPUOgKsEAtFJcnvuGGwCkw1gxbK03FKlunVIStl2\
kTy6T97MIG+aynVsqerQ0OPlOseUVnVHZlZ70Lq+nxlLU2eqWDj2GTjVVPZW614JgpUK/cLHDe04bc6ClcdZcJmz+DsItKc22Ui38PUK6L8CJAZj1AkwEg2wNEN2IABGGNACFyNgF4JgB0NqzfZwwrB+NbYGNPyr\
MUxCpXRG9/rBwG6aZhkG4ZBvTaYUDRuFLSujG/bfjk1qG622N1XGVdQNs0oG0GtGH1DdDnhJ6pENAQ9P6wJGXY50z9ADAbO2IGGI6ZoeXjZmj6IYMJBDOuci5fchnOoHqA3YE/SAHwQPDHduy8rkLqiPOdM5RnOC\
Zz7hfF26UgUP18GhKecYoFgi2p0Oak2/OrtXkQAyeRcvMZxljTLuaDHJhpGsQS12M95SLV6FSznFMcQgSYIp6dyZuC7eS448fCZAEyX06bvMLkUaH9UhxHSLFpW8bcTKT8yzhSu7kMXwrQdoCBjL3NetZc9+y61C\
Hk+awCOZszzcTyCObzmQRTXrhqehUu4m746I/uE2C47rWFltJ2sJWZYRdQqwCB4LUBqPSXwRo2WhRDWtwibE5nzOyDskV9nDpJ5J43qwyLjZRE15C93AnRjFYz5bVcLmG55apC/YXPbsZ+jD57P7ZkEmx57MGFaf\
NSpogB1hDoGSKBMuXd1H928YYr2UxvQmDsX8/iInuiZ9g7aOx/wmr5Zqo1NChTc9D4pgb/xI8VBEd/DycWlpqcq8s0yFg+x07TdatdcRBRH94Lpw8eW8XuYZdiexwMzBdCZDvBZcIhmKs4pLa+3+I0sL4pPtjy5P\
Q9uPVGKj3Q/XayFjJ/etUou5waaQazVGAe3euMkq5D1N0v7nBheE39e0WnmL25Z/I7vRlH78oQZN9w7ONMuK1Nw2jAdsYRQpXIDEuOeb1cBu52VTsPDCuk4LrVz0+yUqTNYBYEkJpQ0/5VzFW5nwAvaHBAyu0Eew\
NWIC0EHmX9ZEDLA0QLUx3oIQjAAAuocq6MNBzQ93pADTEniAF49/RoIXEh1gdnTmfqu5XWNHAdY6JjPWAy2JJpSe5RvPQpF27SA00spPVVjQE7QEFU8XfqP0/xA8GnmNHcg4n8hfPCeHDRuWrr/+DIWEui/URknA\
xPz7NF/y4kMr1qDZTNSJiztgjpSjX4VILMKALSJgqiwcclIgDZwuBsPv3QcEXiTIqxxeLRINoT1TPM6G9q9Qz6ise69VXBV3Yz9cbhwtL83Zd2LG219MQjKEB6GJf9+HPdgQzu0NCc1dc59RPcQbLUU4tyDytU6q\
d6EADvUiq7zue45FeDlOTmOvzZf6BCCPwla52pekW27hXZkmwWTOLjFgK14Ps77Cwbvr0ifgu5rFvRb3U219+DXSLrywMsk8Icc+yFTyX9WNihlt19LR5EzBa/dWhxMECUAX8cuo2oTbkuesfFb5CSHBe/Peults\
u59O3p5/sVQWSjX1svIgFc16Rsw+EO3/brHt81Drw/HYf0pVsZMFEcuDKZKTHpefZhshWLahEkDGHYn0nNjOYkpWmSUTtbT0idIU7SNo/kxLtFguJnJKpI0vP1JN1h0TcoXUTC5t0iafMzrasaEyhcVyfEnVvzeF\
WFUxAy91NpdRF4qmYI4pUi20akevmN3Gi0HaxqOWzNLwDLslOWLVgWAIG/Vm3JzftyP4835z1IsJoXA0gTVgkb/oimNrqBpk05pimav/Kepmh0H8tTJdWMtKepGWZhb1fTpEg9TWG6DjRFGxzNW3wHmtKldkbJt6\
T0lLJhGLQnq5wrKByVcpuSXdZY+x8ubEU72Qvcs48cMt3AIb1d0Nn1NNpAnG/APyfKPxMLrRKVL1+ZLOPXO5P5u5M5fqkOmrBCaOY6KdJhUuQzmRZp4L3pmPfmm/LedrZApLNN+W8RJ065buJknCZT1hHvYh3ZmA\
vrOX4hclyuU+d84cIFeOs8cuEKd9XAhStuuM1h6QxcOAMUUg6XQrmw3FyHP4tc2HkT8OOUJ7ZL0JldwNoO/MJT2curNTa18RJeM+0jb7b5qjxaRqTNbPDo368zglXcEqrQvSNVwRy4ez63aiOe9TBwT4h8mZ4uao\
fFx/QiYV3wq0BdJWgdhC7LANb6VAevZ2uJn7A5rgY9OLt7cPx52vVr2jiIHDvEw0DmftZXD2KaAECvDbj1yw0Nh9GbcBrKjTuLTa+4lBE4AmJ7QPacDxBWOO7nHkCh/Gfg8/kin8duNGbn53I723R2ln+z2cl5OV\
uYl31FnHEYh5IzDtfNqG95U+qrB+pb3kh99X+N1DcbqM++GWeZL3CW+RtzlsnfgLNwpM7LX5Y24y9u4C9LXxx/MTb5W5p38xFiyzeYdJOBVCd/25OOFfbD+0VOutIsQ7rac6BNmUhhxlWeYiVXNEy/ICNkpA+3MU\
7AgsyZ9zKnVfkgq3DebCxz0lE0w+VSlQ/o72koH1gMr4EtNPoRuMayDSd3Ml9H85sqSwqVZcJJrFc22TrV7U9ajhCZbiT7pUX427yB4YZjQrLN+aIi2TLWcz4IWpA7R1Ng+TxToJn5aRQY7cIiLUMX5wenwpydAr\
1iKoBs8QcKjwOB17ohhyMluvCCNIArucdUcAinFr50b3Uq9ENr49AuD3ZX4H06nPSM5zxnw9iaNx3bgmObh7HlisWh1YEFziFcWFgPUwh3NU+LzBCEG4qyoWQ38ZZ613odKq020OfigVU4KOYbu1GhG+YtdsMsdM\
NoN4QMYjdM7AYc1dmNXezGDql5x0ZlLgUdr0P+m2pzaT+zCLZ7U7Bzgm0JNgPjgB1w84OQU5vr79CP9SlZMprrJiKnzmyYj/zObvZdKd8BtD00UwCE3uP52GQj05ksMp38v3KmE2CdDNaSPLCenBJ7r1z+rbCYli\
xmgWWRk5TCW8hoYn3lmMUwe09TjvTKDPVNUUHhp9fhz/4DOvK0pwT2kuFumewF3ofLZC/TL469WLcJG56QDeebMJ6lRcZT/lfCeChTv3Xe4+d/u5wn+9viPBNyHhdBdkS9Ob8ZiSq/Gav8mR4fSgPUZh3Ubv3sCh\
ttGc1Ipc+iyh+Fwgbzht/WzLMZ3jV0NFrwO3fRjJQfeIucaPIGnOiVmV06bMY6B3rLRdvboDH37gXFugld9A4GRXQw2MgiOOu9ITuY9JWlOnsWz9mSheBnSr+t135bow/SSvCK3NB4AGJaILIichBBeoFJXoFQ+b\
RZVkAxIir5ZOc922vC73UyOk/3zqTour5DII8awvI65aDQQksbBPv9+ANpZkZpJqNgv6RifjAcUKKfyaXeKNjPcJkFdjO7Dn8GdmMSIAZIJpi9fA330Jy+pBORrMnv4AOS05NDjwjQa8Op28fKG2Afu3rrcQEzae\
ar4fhvOhdgFC3zlGOCGaN9+CdtpckXZKzqH5j0mQLn+VgjzzH+p14cQfDoixGCBdJYGQM3i7X9g3Xq+CQ2kiKJRXiMSUx9b3FVG2LP5ANH4F2ph/3wK8SsTpX9FH4yckgqeockg9tY39zQlXcHB2OFg1GH5HgbBk\
n13DBM2ft8hU2rVboj8ZWOHTlYvtCBcujAdKED074DU3SASlIDJ3W74FFlFzsweFQRwkuxEqp3JMzau9iBnB2YsgMlO7DrvB3Aqyk6wA/YIzwFSaiz8c3tFvpDkyKhGCqVut34ha242GEeHLD0Md5yss17LvPmwd\
zYPIsOQNIdahxXTLVOdtHB18mNJpHlJFLH3f7Iy24hVP5anFi47hqMN45vfCRJeIlzdbSbT+UZcV2SStIguvTUEI1FrrcCO1qBF6fJeAL1HWFFtv5O24Nb9rwh4bObWzo5YOG7BgJD7y40q4apnIwnH7Vt+sdea8\
zheLxvFIzKDLM2qX+fgftmuBExpP5d3u963xyd2KUPqp9Obd6HCnSDV3Q0csEZOYQOJC2sYe98860/lPu/goEvhhtURAZCmfsEPMwqRIwsSKY3009aS85XwVj0ODN/8MjG5F5f3tOWfx+mRwkh1pTx1AbDOZU3ze\
XPycYSJelgKEnZBIez/vWJNim1oxk9fsaAulZPW3E1wgexpiz6VdrNNh5z8FdLJpayZhIOa4qe3IYqAU92+XQ4rNZZRYUlRuUXHkYRZFbSB1iT5EeuYrFS0r1lxB9z+iQu8sdaLpaEDuGn54+7+HwHn6/wmCIMff\
AnuK1nLOXChKx7GsbOMd57GH4+boyTsRZdK5WIIvAyP//Y283GnppkGHvDsQ/hfZvEkcLnlmMk32HMEwYFxAQPReSb2zQ/Vnb/0ZtwvhqTg7SokyKJs8ubAzestlZnAMbQJ2F4oCVhXr1NPo8PffI+xtVD+dfRnK\
m2CgR8n8grrKDyCIO58Gi7ACBj/8CmT59afLozYeJ0n+DvwVZwdFd49R3GZERmA6A+h6PUnC8AEkc83IEb0EEvgoLFqMoUvi7QrXTVuxs1iGAmL4DQoL0Q2y5MAccZR3Um6uvLVa/LJvw8CZ8n4cP1wB3J/qbAuX\
XAuQCc2xQ4tx44NwbuQkG1APV3wGTTnskm8fll53n+35zn+TvXP/8MyB5zBN7vytElCHHrugxR5vX2ioNtBmP8w0UjxYAFeAfFRwZsDY9s/whWdEykBJ3HJeVqle4PU4Xm8/3BCQJfZN7xm2z4xuo3PtcAg96MRW\
bB+viLD61mQmNfRFe+c7ErfLTYFT4aNgQcgHqTrgAi0AS+gVB/3q44dsXJN5t35WuNsZt1Zc/B2JVnk9CX71rsCx8t9oWPwP/QOjuSsFtmPwaJcNv9H1r1kD7wA9hMD8ez2kL3RIIZI+FGsLPeUGYCuTNe443KiO\
LmrkUvLNf1+gDUa0ctyCwgbK5atLaCytU+cwDaLLcCqPZeA7sCnktv5wltQhRc+atCxx/3jhFgrGDzl41NRallZ5QgQ5+URkNnbniTzkidTf6mPTKkZmBIKfVvq0fsjs/ZoRrLwFESR/29RVXdznWif3ju//5lpj\
v9qspzWJS6c/it441bYVrCnc/imXaue/lz+Ilaoaw9wxfCHvSnxy+trcOvCqvLX1qT0wmFolbfWPjwcCjMRtkUqI6ey4lS1ZnwUCKkCcDiOQusyEXWtfT1ZdNKLeKdLHVH4K1wWdwQohkJTKaDhEiu+tqyobEDPg\
U2MuISXA9y1nVhR9FnfbetCqY/Wg6HOPVVOKuTaN0qYcW6G8Zo2YA6Xd35HaCUm1ZRBpTfMCdG+hJhwR+wG3DIKmKvm3jICXWsAff/Bx1s/ANuWBnMrqrt64NOYX0Wv57l+y2zRCHhawP0WamKr9kfxGCoVsFLnI\
4SQwcHoxravTC8O8znEh8NltP3hec3greBNfXPf8aqZ6kmVRPQm5SZq3kQQOwBN+gcMWprhRbSTMHquE62jtMM+qNcuqSCBRzxl82dLVcDI1x4tZ3cOE9QL82omq3sBkCSWYDpWJcaZAG13ma4LWnvpS9QBhbsyI\
LtWtWyWIHv0KVcb/OeVVlO7KD1+yLM7U4j7WCG86OcTcGPTO4K3vHcW9kH7rXqDekWejfZz0Qw+Pu0tZMvConVpkisAhIdmsnWI7EckMiuT8DGct2ZyRZx2iMRXxQDinEbbejnxymL2YCf64jECb7MzoPECRGPIz\
PAO++AvdwX65E46ls5QuF3fzF06FP1YdVDkHYgy4BJakNZtKxSHQGNviF6C6CXyEXdpbILXyygVueOxXu+deHnfqBOi2Xk1T2CZkRQGRA02YigyRsgqBgh6JNY6rHxEq3eZCVORVqc2SlQbwbxgpDo0KpDG9Y6Xb\
oRprEFpacHfLnaJf/DaqNUf6CVGq5DK31xw+IGxSOSUBw4Q3ErVhqVpxmJgOvg2+4SGIIMQwk2B2P935IAG4cxZSgobt4xhD7VU0aQDLs91jsstY4YESm4+n5jirD7ZoLBmyz1Gkrl75UyVNhCHmrTy0Ip0uUTBK\
EsHFlNwvYkLiUjb1GGiNo0WBFWDnhr5IwSCksoNcrBT/oaokyN9D5drlSHMmO/Tzj8QzDQJS3ZSbe/EWgIq8oh18+uE20RxCCrq3rwy1hFHZ/ehRYXHmEj8RvuLVDbp0YOBxoOADWY3pPw5ABcvhlw+SJwG0HrSg\
b+vHq1fwYMZViV8x7QnIDmAdD8iwA0J6A/aUwej86kGO2F0cxVbsOJRj2uZxhphgEgcWwAikr9S6ncPIJB8hnDeFl5+noJRNbfYFTWQHJyqHwlihQxvYcbHXmkBMIX4IJl60ImNH7EDRzHpnlU47tVUXXd4Q814s\
jy6kiKoPzJroDWGTYhZUL7XAL6QeLjVoPMr/13qpRZ/0VITmZVe+B2si908YfB3nBz2X5oELbqzw8h64he7K/iEXBUfTwXf9L03igXArhta93td8jq9k1HZCTwd00u9Q2ra5pX+547mgkE6Lua6T6DOY3/r1sVtl\
y/WLTF4/c3S/sOa9hL+bnsIeY0pdz/99c1mDFb9jczsHJM/u41EWWQWGyOc3LgH3O//NH/pa33fSUCFdQnZXKJAZF4i/Ka4ovZNIgO9Nt6G/tNoWuWgxdCZlQQy/qHi15SRK++cn/aNy/gJgquND1Hm/N9p5ObcX\
yTFRTjCubw7UWkiI8iwwTfr28ArFsqSf4x+Ax40Feu/4J5+7qjUV7EL4rqfnqVrLYQo4VoEJNZNGGsqIY8F1SjWoNKDFevqolIhquxEUtMpAwWj4E8LuPVYsK3yXUY/uvunHNfvCsoUPLjTv5f7dxadxTfp91xe2\
d3/CMoKo1ijRL6A2dP0AojHrIWJyUt1hJ5oozziGVS7pSmWp00TcK8vImC2hrVd3TH1JLXUr6ziAZGEVZ0HRlbZWywHN0ZBXIhZjxEi5i6pG7dZAUGyTa4SoDNMA5C1ShJQLazV2PR1IVbCnYOr6y07ynxB6HdVP\
8zrBL9VBDkcz1oXIQ3PS+86QheCLd3iKgwJlcQZyZNAPBvhkY2REfRuez24891B7gZmBkFizPS9nOTRKzxH1EhAZRVadScjczCxuYoK8XKci2rGnR4ImTMnQyIvX19dHLPdL1phTVOoItlUnVnsBaKLKMHwIRG0S\
Og1OhmJzm4Bo9FrPaCmiDuDW2f1FI4qj+KeAD4XX2PFblmlDrIJyi22gj3/6wcyGYnSOW/DHJ86qnT4SkVWLkw7DqVshbMOEoZWK7FTls/MeFA4qTIcKpTd0WCcUNKksKTa4XsX6HCNTf6i3ryq3xW/7HFTxIeX0\
flMa1/zsQcPG650jANp1z9Q46mY/ls15CDKFnIP1R/XcrI69IFn6zi9wwTfrX+9VL0uoQYgCHh6aKq5sRNx7ffji2V9N5IUd3DMi0wklA2TaIK5DEyCiD2OH82Yi7mr5kdQSrfonhn5OC6ftCd+OzgNNI9JDdVk6\
O+iHyf3tEICT3eTvZddGzf137k6LHjJ04fMfc2yo1lCr4dOoev7mvLfYfv8+XwyYc/uu9IvDn8UbpsSJnyJgGTLPx/OSkGNSyO6R3dIZxZ62aYlAwDXeKnl3mBZVnSfPtS6lBOMPWyTt0/rh2cu3uwR0L9VEEqvC\
8f8NDaiJsWwXI/WUDEoS6kaQjQP/GMvpLZKlU+vWPNy33ZPQR0PLRgF0BjsUVNPHKAuTgcO4LpoiwV/eDEQecCV8Lr4Cpe3qj2ov1kO/VnJ00YTvzp2+O046E7GBwxJsqA/x9GVSh7Uh50ZZMqk3MYkzF2WnuTGj\
oh/d0RJCIknlEVKgwCXrVmDRFck38gX2MZHdehn4HvVBX2GBRorx24A19nCnxVrSRakmOMsJC/I/T8YyVTAw3SPf5FjLaVWmhkPvcDlPkMzwrYW1M5RImOiwo3g+6Y7E8ZubKbdaUeWzJkmomqeUm3rItRh+hI5j\
pdcxPRDORwpsyYf4LUfrrlBejukFrkKsWqNq2/ieeaAYnhCWpHCS7jEXFhecrRwD+B5BBhvtXjzMLc46YOIxQFvbYANzDcGDP7HghZomfe6DxkhOrCp9JRdDPtJtKFqTCSnmpTFWfuW5hKtRRfUVcUWYMqPbLqUs\
ytGmGRcoxu7hOFbbPSPPrpMzTsa45/LuvAeA62ZT8FSzFNPI75onn2LpLgEZgjGUm7kDki9yXuUV5K6wnSSbyZ7E7Kd8l76ydClXtV/jbw06sxp+sIjvEVsSas5EDsv4ytDItahHdgWJw38O3qQxqrkMdxYzyTyw\
7g7+76L+iBigQSd4hyKeJKj0+n8dQxZrnPkZW3Bn6KEWv7qID211/4/F/9xR//1r/56+SoZPVKepwCdBFHsDlVcF8AZ9a8Y9ekJwwXxS1QnsmHPEa7TuFptVewNdhrSiNPdwTbmbD6A2tNjjdhMEqI2hgTuiH5JZ\
rD1HphoUxmd7TzA94B/zpIUz8/8CF5KhNGq5yutXOwuGU/9xajZzF68hyjl8noWYwe7jlgjfXLQszgwRO58uM0fKwPMJZ5P6p56Hqaec3MLeMlaABvUvboZxhP9U7yEwKQL9bp5b4EM+v/BYW7+g1LkwA9CYJehR\
P3u0J4Wp3jReQHTaGE0uRYZtThleNQ1P8iZWSqEL+pn9TMeostbcOpr1ynjD5xMLxNblyVD/QRNGNqKxTGe+ZMB5bUGyyZ2FSl3gdCILiwcHCDHPO2BTOg1ar2DLqq1CyFtrgEheBd8S8NOcmsCsChLQBS/6IJEW\
owcRYAqUIMW8rp3FIPcsoJrv5jSeC5oITXQ4Ko7jkKQS0WGqANcgrNKERbv/mk+mn9Lwq9DeEboSwD54BlNgr77ZiFV/duBZ3c96VxLB+QKAvxrkaP7nOAsYvx4udU1IFc8zwh617gtf5CJl0FJ48Pjk+l+zQv/A\
uD1Hr/lH1L+vXGhPpARVY4BRL0QCgfzPboPoShxuqnXQpSFdRoEEB4JXSWbjxqzTeJFvCD/BTq76zMPTXmf62lmkS4PmuM7fe4OUqglt7GldZ/nrUGKyuoAHtKeFqiReDe1F8/RSRfPq5bA1S12O2qoRzgroYdJN\
JdrejXV7rSYIObzNOC1gxmGpAeyu4al92lPDWWXenL7kDZlGXjjMQUQrFoW6vrTwll/qu+s38zQNONgHpoHusB5JMdQ9/Yj4ognBfYRIH9OmPSwfrIRBcJ+/LjNrZEmYAN7vZGLWvwujPece1KsE6pJyH9hOBQJl\
/s0m+VkKBVX+YNQpz8pmlCJx3CXwUjo6SFhI8ALdwshxsP6vuy+g8LfUNdOUH/vgwP9LTxIXiypDzX6+BcXP2OMROIfdJ3NeXlcGotOBnAH9X+DTEmR3aepnSBsiHPl7hUEvXPp0AYlmUYrmbX3dmkwQLgS1zKIc\
C8J8uTVjyaOkCHG+afyUbYR3l5CaDRupFSSK4LWHgQ2xdD2fhxGvguyqShTFJVJ2CN485Xb3tOtBKtjIu9z4LPtPZO5ErlwYnuPOnBgDubLHaKlvohmZfP+k65cadGS0Brhk4tArgcRXQLPoO8pdjmCPAp44ymzy\
B50tQT976j51K3506Ubyytoe9IsOm91pDXQjsDsAkaVJMSWv3vADPaNGyTXWCcV5VYjZaiZisiEsr8t6qda6mEpWIV0/1wG+Y0PPqpfT7Ry4f+r9W3KPqZ/Fe+xx5JdHhz+GpHk/XiDzYAR/G71MWB2EDxPDQBSG\
GOx9MUe1u4AT/kbChgnaz/KK1CFs8oS6WQNXUfpfpBF2HqAjkbbIPA16axhC1RESFLo5sh7D6wOQMczHBUqIcJOtwm6hSnWzFGwzGZAeP4At7dSIP69ZhmwJru9ERLsE315TGjrOMp0z0ACwAMJAF024ayN2g71e\
JXifrxgN9ZnR2G2aBIQhpJ28SWUoSTGQPXJRVX1AO6DcQdrCGA06san4wElwUs6AFW9kFRYNBBC4JPNu0+wA0khfcBcgvIUZ+655Ho9PPFL6rqkcwW2BXkMGFoSD0apWHsB6oksmRdAoMcl/C/c2DJWWPDgwZXEm\
z3d65urVrjIZJi72tyo4JnQzLq6b1tibyxc7pGgetn3eQ63NIv0AJlyrbECRS7g8zNjAqA7YVCNhbCptH0IGgSxVur1KGhxdV2DhOxruMadThjx7iQJ+wY/VZs3zE+wHYbIFrsGC2U2jEMUGSWdtPOuVHnOHhMNa\
Gds7Fz5D5Ku6xysXzfT/QP/bQjMgi9+WJGKIkjlIw64tCR849SuklHwIc5Sosd0c1FVrlYvu9IygFbZKBOyRZuLzL/rkaax6z6Y6NZNXACsadIi66yAY5bun7cUuXG6KrTrrKYd+sIUmvItLu5djddBDddR5Spz6\
WzmYjS6K40YueMLCNdX9fVgAanr4deZ9rrbESmPNDUn2SqnrUmHTsWkVAh2lJokuGsNYcFHXsplIC2669STYu+lI5nONBRbG0RMAw/umX6NPvMa9SgLp9i01IXz50geijYFj9gkZZ+aD0xyZC8qMRihQ8O7PuErC\
vHs/p/DInEuI5yDbG6WINo638bcGU476zae1VmsMp0EiZORA9Gs4G7yP2evzejnkz3YyIQtWMysqIDNGbYgMD6+s1YLFE/k2tDZGP++4FI23yIXt8qsrGiBlRqywjcrnyNNFfd0MGknB7qXrjgjtU73wejh2QhYx\
J4+kb3ogH2jIzPuL2ZLAsiqv+BXkxxsyIJYkohlGwsDmGDqf08QNrpk/rBydx1tpP/hX97s7ocq0Hv7jIydg50ppWk3TSOXioxwyVenPw9SKSZQ+9M/vC3rnp3YkCYUknkC7JS60oXckypJ9ehdySf/a2rrkxUUH\
EyfUinFL6T6p8Z4wZSFQAsvV4TrCSEwUGsVRjSTWBYwiJYcfeNraNtgDBfW/PpAgCmw79E3yGRNryQ63+ZjbzDqt+HVt1NgYcWsWzDRPeOWzBIvCuVHv8lQIPLQbERih3D3aEAlgNcWLjtAcioBBrfjN+G465599\
eP/U5K3w7OeQoHQB9Y41B3umk9FfXyRbwvdht43Ih3Gmci3qf9UQlw5L7frsuBKHZdnZnY9eRv1HWLrtuFrieh6+i41WbXMOpD9cl5ey+9Whh3lt183Nmdbrpx3D8H91Z7b7eiI1/se6n46mHkU3S/aEtf7JN+H2\
n1cu+Hkcy+BzAf9zBF/zOfv+HQl/vQ/69C/6XiyVctDH1xsn0Low9/2kL6d9P7fHHTHQMNsIZ1RLCygQi+w0qn3XDaR3pv1f7fFk3uByRAVgcZQEdCkGWfEw95xMMI0GwMXgI8YMV6IzoY4yEnHkgH2u6arJftWy\
AF2eNCLNJCUJETFT1BsJLNKYI9E9wMFOFJESetdffGrc9ckZMROc67fV/5sdbe5+2HW9tjKUddWcCSRep+YskGLJ13tiRvOFsw97BXMcKSJZYyYAlUhg7at4wlHPwRLFliScZrXMkilrwTnwlFFDsHRGUBUXlE1P\
/qwDLjoe5BjxSU0Dk8rnKOqxxadfQdQMCdKq51gw6o4XQNN6axhDSOCRjxXOvUVRZUgnKcMijHj63XBRlub7A0oVQZEgKB3KB/Q6pHYWzJZVxQ/soETqSVtBns0Rkbhm8M1LeOGRR3aouNi+2nAMhiWcZPHFu2Pm\
TUM3epaJDq4lgAdNNOkMrmOs0LrgUl23I6dMXErqA1LbdaNZZb9LhTtJaNHSlXvUl0KU1SZ7BzgmfmmlHoiI7HUvW5asg2xNFNaG4yIEJos6QpFSp/yKoi7o2MZuvU1NPjApiI2jYaSSncOgyho9LfLSlK6AwKVM\
MvsRoiK0Nsy/C95S/drWoCVubXKN1z39ddg4NXKhuk75SXj/9a8iGg2nZ//0N3ighOH49v/MLTcoyx/q6MMqJVyJfqvzbvExTcyUO2CokBbUQMdjTIQIU5gD03mpQFk8ZmtsI704kXRkqHhhLb2co0YEln/n1IUU\
Cnxb5qbJNeLbiby53Y8pwpVHZER4SsgisYMJuvNRM88gYkHqHi1CkAVUGoaOhOIddZwABs42G6v81WdVfYevmhkILQqKPyo7YUAu3NJcVSkZgky3ObVxrWq2Bck5LaDOwmKbTLLhPaVP1DNSeowRAsE+uqnqQzNc\
ChWQusq9ImRaWwu1EKc3LHbFpsP8Bt0RnnEofD0hl7j4ZIACkmOBkDqIQ0GfWjDC+ZBgVjSksfcKj0HlEZK0pRrb5ifRg/zjI8Z08wf81QvTIN5JZabIVFQsbyVGlbp453YJf/vVp+GzNMyyfTfrzEAQGqPzwGf0\
etwKckarf+eAI/quqmZCj3vBnKIT13fVq/fBKbB7Qb/4bBm2StfthoHeGNX+MhhO8z2MqHpW3SSDbBMpS7hkdOwoGkI1NuvWV3kVRQ0QkD5YvTmUcBZTJzmU7B/vt7SMFv36/cKFWFH293wyM39zY6T/NDy/Lkbd\
3h6JT7NuFlMRlsFoIIJYDSG2zEExp6VqbBqetdeKIeTKzry2FNsI0ZmWQ7jwOG+V1ILAyu8OU3sCheq3JMs5aZZeMdSxscFiiDspPwb3bhiHoqGhqu0qe77oQMFUS4gpBY+oGzH6B2YECKBN9Hgl39aKoiZuR/3H\
82ssUNWE3Avu3ejhNh4BPABYqCctmDFgZ37epu+9pvdt7dJeKfTyKcOBhd3Ovze9ocB6NDjm1YJTBc6iVHjpzfFNzlu93wW8u8fg/EVNqgqcbQmAVolpn06ysAABrvATN/U0CwQgyAsC0iCsbdMXoCI6V+v4CcfV\
j0x3Ds++3PXvimkAgc84RA2DE2wioJUFT/Vji6E78lC42tXyjwzPPZo3jmwrPTCR8+gYdZeHjE8OFZPJzGh5YPX8HDbfoQctFvFjuXA2meSRm/kpHly0uxbYPfMkVokCJiwgEMEk8K0Bk0BEG8SfzNnO5bPsedYi\
jHrNRtqjnIgMhhx/MQSpl52qaNUceIyhePNzVSJ3ok57P9mBtMfaBu2WeC9HtIAvW997TLwOUy8L3cbxjpBIzNFRiEYs4QK34ZBJHC2i3Naq3Gl+GssVYF6Ze+txPEd/dTNXIrqgj5XLvbUPBAT5cAY+h7oU+wqV\
QgA4Mad5dAeQANKg8Tyzj0nQhpZ+CD2vc09r2Sd2oh0Jrc+r7n5+973PHJcdcT4NB3TgY4fbjYdzf0fV7pG+9C3wW0vu+gC6GKqQp0E1CsPgjxId4RNiWP2Fay8MMup0Us9u7loeduE71Jkuq9o6XoQSuykLXGVi\
yPv0ctdjyxyixXuujUzxfr3lbVn6r0yI2zrKvo1CXVf8VyNURQvZxSq5UGKmWeitWUAcJM4LLcO8zj1lyug2Fpvrt6qHaoQL/TkbmU0Q+IejxmfDHUAMYRoJNqeOSl/jSoPMYm3UNvictkbytVaL+ixXPE9oR8C+\
GH24+i4q4Gc7EAQh8K3aLc42FUS9mOd3fCLtoJOIiQDT6zn0+ormSgJBhKUQHFFM7HAHAnoxU1giuTyzFmzJQnPScKqi+VwefwyvUSn/wTOb55l9pCDkg2Dv0uvQvWYTqObMzq1m+lWVVdZnFTA6PBgSFzwcLt0I\
s0SnNHeLREBXQoC7miHToFJEO11YsiWt7dlnKUXLcR0zuEQotDd3YX37WmqpL4NuOHxQ8OtC/uDOGA2AoqTiHHS/3clKAYl4CP4HDK/jtkIHkKEJ7C2GakNpDGDQVD32fILCCYZJw7j/JB1j3270+THF5Gehb1hW\
ImhD5dVQgDngxhwHmceFSSD879xroHT/3BpxYfPDd68PHUTA9D14taVwF+VjTSXJOFw9HZOw3MzMA5ZGq4tt0l99PrQLg+P9R9d3kH+4ZMgDH9VQn5tSSuJpWalaVW6AiHWa86jr/VqrkjWaDOQuucGT6tGCcwoc\
dRdsCb/TzqqZlA6vppS04FNWwKRqW/ljpN7EWvCZ72H4de6gxV3AzKUBaVIb0NUXezuaNmi9BtcZao/czcQNUEOrfOYo+NcSmyBKEu99XaNTgvOW1mQAADVJTXMaZTij/lGpzwuYEceoULnZzrM5MoO4Im7ODKkU\
FIF64PjrAkl9mVyVxeSer/UaD5ilSHM3jUJ7j8YHTgDDJXSbn6WkxXzFxOO6yeMMRiz7nNruPO+gElFsjPKZVcuRpcY0qsjDWHp7BNBTpOh9Dxuv1srdqV8InBBTjRFiBhTdCC9SUjhFCS8BO2EG8dhd7i3QIfoA\
EyM656hpI1dr2pn9FXmNtI7zaadSUZjluCDxIF/8mZcnwwDtwnHPXgPormXqSwpqxEHXO2pKBL/dlM0RygyIZslYF/peBdcxDNaXMN9BcGBcwJSr7vhPCqHEEGIKs4iPeqB9C3yWG3szMaVw2j7afSKuBKVXOBKm\
1mGddabCEgZL9pbf+Z5WcOnw0EkHEXV1tWQY48ebdQOBYtKZLpREa4DGGWFIVLz5SKwoAbnjiu1KiWalk8nQQzE2os+6fF8JQSrvMl+vlOkzZlBZYOIReOSJPwWLhK9W6zhCMA7zYzzCJQ0gLeOtOjKyO6MqILO1\
HsZRXGrnd0yKMt/ludmYbhLvAAc/smrgCaPvDOK+VWn3qPDTe59zxjOuca9j4wVCX0CXjUEgP3TIJD9CScJf2rz4vQvVUMRs2yCgM83oqZNAVvjI6osAg4WgQqtS+AseYDRwVdQX5YwofL4JuxAcMbbRUvv4T3Ow\
7gZrK/qSofWortlGxntmk7U/m1+HlxdTubm/7LNnwxDa5Etv7VApI7mNDEF7BSQAROwIsKsCQwPZElwB3nGLtCCi0LNoU1w1G70OOV9Q9KWa5xXzPeq+PWMVr5tQJ2srJJcZlginkTR6D+9wY0erUQ5BfMHfLjDu\
G/fAnTHANqZwHY1d6oglHPYFtxbPkGw4VKHutktZ5DslyFY5ZgJVTLGakAR4qrUcx3sdJha9oKS1mt/kPKjEZeCSxKPgEup8bfEDakRGkcYJqJl/3BZtKTBbLQ65smY9jCaXQyn0BIlz/Y30+YH14GPcGGAzKYFO\
rjjMtKh65gQOBJXODRLnjeFhqIjgrYVIM88lytqb8G38xYuoYmBd4q0pCfxrNbAiC2IHR9NionDfyuP3FEirXohSyQ88KX6IBhHFbMYCd8IW7jgUHvl29yWqh5ViyN7WU+NGVJqyX8rytw7VlsxxBb+cZWhIQx0g\
JEaCXHdP7iWjFx/qEVbQLhWYga5lLeUEkeKmFq5HJIjVwwmplGwcjgNq5LCmXERF2va4ZJ1aESySyPgdd80LN+bWp2DISlMwC6RDhZn7YXYgFVe3MpDADLNWZsGp3hym56oPvwHTjoSrLY5Qtt97Ss0CvR6pHqmQ\
tWvgN30vUdftJmaqeHxQ0KRFuKNKdZ41NfAoBo6Z5AjJr0YtRE5Dt5NTnU3bd0BxklRfwIFE2fgAkyNAkJQkEKQstxCj/x0eFS3ecogbTgUJAjjU68HIb0CezJerxglDU6k6kSFkyAjfBVmKb7AQpeIhGM8VNKit\
7JyDRbBeAg3fkM4u2WZpuwzeUgLc7Qw5n27qK+nytdjlQduWBuC+JRXnNns01dXuHhuJ1wXN3unCfkuKkKU7qNcXWzvUK7jESbA5t+K6JY84Q+hOa0F5p3Ym3FqadMPaLkbioo2KmL+DXVgNWUZLgMtC1TLl/2uR\
DuVt0TADFQh+V2mqrBGNALQDIYnQu6r7PY4SngveUvFGhHhcCcWAp9WCg10WmTV+jvNX7lzvchcdQXnGhwtTieZLEWryb7UFm2AEIWK8u6r+Mez3a/IkvXnX7nnfMMic11rGZ+iSsVpn1m9UeJCCY3hF3HCKrtNX\
RanTMeYotg7pY7nH+6W6BDeAMcisaRaJ/p1vLVqz3fFwHfkZB2275MoXYDfEMjrcPrUZW60IKQZ+hKbxbWJQ99qf9IODP8pTIeI+8RtF2QjGnNnbCSFjXgKgeuciWM0Xh3XzcNDOu8yAwZiuf0rwLjHwFQzg0uk6\
7AV7p++ApaCBaY+lMTLix15Wuh7pWDmEhbRG6Ed76QK+M+MvUM13rnl+hDrcf3KvCaiSw32zyWJX9RV19zB/LPrN4BiLdVzRZQBLdIrZ9iokcQDi+AkPm62gjBvpQStJX5zNbDlB5gEAjAhLkKlmTHK2DHZK/VMd\
NvXUjD9MtV83tIhl1jzhoulTLoH2wdnUd10UeYR+9CqhyJ/SAK0kE44ZHfQFbFOXzmYs5gXeChP4ojQ6gUWmV/ODVLgwGFVoSZz3pOnVqyBgvrjvJpsLDI6c2HmrpLeR4MlLcFDGRZmEbYQJ8wZI90jA6ABdnQBG\
OdkotqijtfY+9TI9vqV06FqWVyoqs9QnPf0RR4l/ZP0+ArhpUGn2TksqUQlZ+BJ4rFRdDoqzvRLIblQzKCd5Lw8cHm78ErCyyWEHsAvMZyxJqrWjYgh/2zPpIxLMqS6N8hIFSKMkoS6ZgkMIug5wpiQZad0VW3ai\
rACsjLqwWbVTRvpH4GhrNFujoH954rRwV8d3AMPFzgcVEJmu1ULXzKWxugBLoVTOh2Gqr1abyCvEVPBIAeoLa+BMg2RkUxIJkhNRyppaRpSInm51Nb04xPoomnzCag2xz4m8gtOSJ9LSHXj8LYMBg/wMOaI6daWA\
P99idfYet9xb3tNj+Bf8oKZvHNqyebKaP1zDkpZPHkTnzoFTeb0fAuVdPJlwxD+yyHxDB4vcPngAjChHI5HHk5W8jQTcHKa4azx2FZP/WpnvWX6QS2XGI/0KLtChfahmLmqi2rcBH3yEGxLI9DzKjN8gPigqPjoz\
DyaUw+kaoch+QTW0Fm8y7VUV/1ssyvSrNg5MizvOZLWHg0PyEWF1XZC79VZEUwNImobCuqmJyk5NkaRGyUup2kktH7PqwVAR1Nup7af8pWipBmGkhnDRrYIm2b1nldQ6vNUgxWvTGNyeGpC/10Zqox+4mSaQi3ro\
JwqhwJ9CEQwB4KjwVI8+oxJ5jnYjuPsS7cZtGbbeuWrDNJ8D+Oq3mtS7ou52sYJBX0JO7yoLPaMeFa2pEtFmCQMKRTURnxgEEcSZVGc0rDcqFCKt0D8jRPK+1AU9DROgaEkg4g6IaLfjzQDQCHhdqlGud8ApK6bl\
7NZjjW6+ECIZzMV6gfZgQ4wwqwcyr4c2z3x6L5rESZ8DXmdu7BPTlhlpyB2wKWY+NLiAWjGz2czcCXEwy0tGl2QmqmlSZVGw0Pl2OQ1Gsaa6iSzL+eaA8zP2WvMWjQkWaWlVaNO+/3GGE/kY9RZQndmXL8jJK7VM\
Qp30eNWmuxsFDMVd3gk3/WyYjpYOcdJgL8rWLSSKyIFD02aEQKGpbizjIB2ea0HMj3RWvzw+YeakkZM/Vc2pBZhmwlNVN9Ig87LrXO+X6dxaMdOJlf0niaRhmMH7w30f9e+cqmCmpS2M70yPgL7x82NdG9UJqEcl\
ps6j+TZoHwS8I5VjSgWurFvtCU0zXOiaps2OiGg1aNsTRMHeEAIZscwSFNVlrRk9/bVLHY4OvFxEa7e1zVAX9MW179PQdkJ3ud+jirtXYXfqkF91KfBe0zphmnUvpDxqQDk+gz8imaAB7zukaIsT7oEJS0EucHqy\
anIQJLFYBpCxQNWRHoEVBqKmlUU3p8bSFUSVS0AvtFPPbCkGIOkhRjijXFSKQqRsHP7rLmsFtcIN/u6rbApbwZbVM6U21BAYaJt2D2atAJVr5yn/mHVEF9IQf/a7SV7wX+fLnXocfE5ECNLxtrGNuC56gX8jsyu6\
OxLKXDYFANTBs4Pm19Yu/dh+yrTt78I5E0eFO24jf5v5NbOKZIuX2mYuuxmGWgE1Y7RM+PZY/E/w5/lXpgHhhlGCQIKOndh/c62ihGJSKYi7217O3d43MhlKNTys5ZFJVT2THRfrmr0Bn1dzR0j2EQedzVz5X9eZ\
YmU+ufWjuZ88QlfZ9pv4NbvXoaY08Zjep0pZNnOMoBcQNnPvHUEREBsQiDdJ/Pb26zVV/e18AJG8kk5GGTo1991H+4cYAq5ci84ZlGKwHPCs/otAz4/9epAtC4Yfu7xJOUETk9caunerUAjvL/7ES7pR+vKLgEtt\
UTqEdJXjkKFtWHeAYzodZR/+cyBCX3jcMFQdQcNisUAEhWbAYHij89asbjJeIO7DiIZgy3aEKy0lJ4ULlMA2X9iKkeQNhAmC+ZOuA9vFzOw0C1kMB95NOkC62GXu3YoE40FDsORFNPAkcZQaFcinzI+PQ6nH7WEr\
er7BxTVuAUz37R3yDp/hzOjdNdJcQGdEPiwjTuWXuNYfQ/M5/UtT4lc0DGSrUHRuRBBKwfy0HjwF5r8ACJRlurV63K0Anm/TIwW7hUKo0x7Hw/ir84Ial5I+WwQRaLswNM2IH1n14T1YncbqXE7tmRTTTP1kbdM2\
w32HEup3mcf5z5wtrbFTiDbGd0y0mU4GvQiPoZbiGeSr9yUpC1/WRrg+eKUwGdisbWsazmM8rmeKm1wRUlhwlpG25TBuANANGLYYfXI40h6C54+B/BQqg8Lb9h7vx2NHdAPAW6/KC4DTx+T7Md4g+aaafINdpkTO\
a3tc19fc28mAlqU626La5MVrBRgr0fWPWmvrhd9ndtU0LKWNHcb4zTAaGdvaPY7Zfh7+J8drCZRQF8xhe3B96yRB8AWK4O4qfU3cKsMRNvGGyyVvh93Sr2VUq+D/FZEbWjxJRENIDCp5AfprjsUinN+qp+pvQO3b\
d4vIJV2k+1xzLOQAqKu6G4FpbeqQvgB1E61UeMCZLCcuHKQC64KB1uqZ+eVCSdtfWEI2WcGp8VgBrGZxdMUf3Ihqif29ZayAnNCpfjst9QBlUpdnRfWZPdACvcUQ0nt1M/9xNRXkhiTiMHzD3oUqkNNKBGHrYcFx\
u/Hd1hSeBTDTIftTSDcH4EjquTDmZh1LR/FcpPCnknaGoz7u7PcdGtR8hP9G3QYDew4AT2NMGSs4SOgYSjcYTpx4RWotod7CUI2KNHC6+6FvNuieTUPzfdVaLzUVsr4uPOqPBff7IkH9IhpKe0r8BZo6eDGekzOP\
wbUeCz6rgZB7nBckfTecmzgRCX2FfLnhfaVSEjTTDN9aukxcMO2p7PA1yOm6quhysFXJiuQewkRDAqEiIDX697uydfZRxPg1+98GhkmP8+o7meFPMQjgD98TwaJs6lYTdMam7C8S/63Zr6B4sZk3cioleOvAnoJY\
Zgz8HBcmsPq/Mj5j03w3NJmRACQst9iN3GjGv7GecYv1OkTCjVV+BDq/KxYDxuDzCUCNCCGmkdwLYJ42gobWh4aXQvVdUwishc5vAF2Vz49XbHV+oIjqJ1s8JT3VMOUwk1SRfklv77mJ1qU5ppcPZMR487HNrihO\
7pVd9s5SdhNiZqmcr61jN+gfIammitXaynryLrq5jFKlb6Kmb4IlQAuZegzsDqFJSqAbLnQiwjUGdsIvWz0EQamlCUNlLepwHOWQ+GVC4+MWhEDZWoNDQC21tfNxxIZIkY+5RsZzfFfCtPwY8I8fRG9SvBzNxsBK\
MNyPbxwfuRzPCl7UfSxpGkrpVokINU7LoINOuq89ROAmLV6ULV5yeScoFIAt+abUIkdDWYgkhKEEk5JhIirV3qm13yVU8k1aZEApWqkmFdIJJqgUiqnkiqzYmEFQxEMl1HJBMSSQR1yiZSP+2JpFogkmlPJNMFIm\
EjgUgmYyLp684ikWSLRJKBSJRgSSQzP79ujbvBYNfnG8kBJfnCYObnG0wyWFd/tOSGixRS41OGzYCqBcsL5xIsGIyB/+NUGdoyTxBMwykoizWf3kzFdfqmqO8rUbdcunRmN4fZ9bPDRbKmURvMrAgkZOvvLoemtC\
FvkeVNnndlpcE+Mu4Mn03jxkKB+fWMWs9hti26s+ma7gkvyyjVMnizGKTZrbYiYRJohzbkw62dOjgjxGzVZCGMUKUueoxIm/utQoI9PnOBvcW2jAgQoGeGG8TGSkqZxIGykMnHaSp7uELozNgWqpj4bT2jTP2csW\
q5BRY2zpbUR4acvtI6qjYlmaS6adXvoAUfx5Jh37Zc04fsmNHwj6FANqqjsObJAqdB1q2ZCR9XjAMupwu1V5dVjntb6mBoGymPAOMDYHAS4ivtb6vVtmA/BrbENc/n+KTg2jbb385X26V+yi7FL1F5Npx8PNQlfr\
5KJOB34Wc3rhIk7KmohRREVOkvhy7TKyjizkiPY/IQDaXZmtU2zjUbuQrfsToXOVfmUc01PB+3pmftoMi9ouGnqA33mZv2czLDP6jbgWeXqhq7v80lGDkbZ/Uo0e3oLvV4gbKKwP1tusrlPNO7XLDIdVJniHzs09\
W2pOeLAdxePokzx/QLgoE1H5i5rrXspsrToZszDcop3Y5FfV90hzfAAVrhHL0MBKKvLq1epM1MJhwNk2paLjTcF82GiGMPOz4GSB2jV/uEgQY2RPDq3WR/uDFKOmV9IoOjHs1nOxiCbrSlwPM9eLe7N5h6dBJ1xC\
QgKvzxq5X+qxm/2oGvhhr5qKp/3uDry/BnDwT+jOkiq8PSSc8DfTYyu0tADoho0dVK87Do0FpIiRZTzTBiaq1JaKtKn+iQyVAjCA2NP0OyAMrxCM+IBzSZCOjVr1lTqnhHkqJcrKm+g7wctzEIoDQeE7gnS1mSZp\
nBnj2I0gTF+SCwj6Ip+CO+5Pm/lJG25jZAP8yVGSVn5IyxsGrDRzOATwOC/kJtM9PfHYbg7zwg1ROkeG+GZKmEz1jr7ACfJXx2gE8wAfjKCB+2DCIJBfgs4LP0oQJR78dKhY7BEp9WBIRpegA8mZ6gH8HK3OHOwo\
l3WMhIOe9I/pvGVsS1wWVFCuLxxbwswWarvy5hbD00htJwG0JGieuYBBClrNAwQL7uDs0+XP1EYbfSdhtmzvqdJCrC1djiiY5VYfPecR3Put2MpNlWsmJBMSqYBZy7AZrIG7NEncrgUoS9XFA3PLEeby7yBhrPhd\
igVHNADqtWzlybF+77/j/54X//85/83W9/xz3thXsdzc7y+DO/+pM//Mk//Zbnv0GCX19Y/xJs22pL3oE/9X3tjpMH25nPoW/OIMzcHpIl+Wyxzo01sZ4SfxKtx3M30Xi0rxkL1GF6xz6EQV3+qL/oXqhnEA6xns\
04tN7CSpGr4IXTjioo7cHF67reboWpTzf8rsBF5xI6nmliFDC4TA1mpeK3PmWBslsEtcvi+6V7/7WfHOiS+i59Aft8hsQby7jc1GzzFtszW+hGXYKAOVCVjs2sH5tpPzYpN2Ku95mOTousy7RKvNdXUK3BTKEPaJ\
dwhJh9iD0r2ZUSXZnGrkxHXZkudAUdWYGpSTqyoh2RHrCTU60QrPImDPpurBgqg8gQWD19wLMRkPMHfRoAViz23r3uJp+Bnd2CNsHSt/gZwai/PoO7rC/qzxTe1Gex5izdAB9GrN4H0DN+vQyPAld/DuLLwJHPGS\
n09aY3sWCgPRaRu+TPsoY9FicaCeKwdlDCsaw9Di+Zg90lBx+/B6aYbX4ZPL328/pEKcDGVMCcD9t9rZtAxNPn5VcS3lzgp/qG//4SNs4UE/eIib4sVx1Qw3K7pKtvWv9g70GKTQHUchVWMsm/zEMfr4pDf76wa3\
c392kP6TwlLdzOEZEjce+yB2mvuq1LlLTaQrwM5LcRamvF8WBLmMZ4cH2zVekf9kRM8PLxZifDOLFh7I76ClY5rXwKUki5ZvmUNI0XzTScDQzgzRU8uAzCnYEUd8iX71PK3bP2ZhNbMKGz+gr82UMWIdSsJikZ8H\
JgEZ1/08pY1W788SMuAcWpZww771XznFgns9Dvid/qc92D6Lfi66MpsZADCzP1d6/9bISFvGL3J+w+dlLFXHsI+9z5F8kiFxikLw62K75A/1d8DaPs9rfKIgcGyXr89oFF0i3dT7GNvo5JnoTBdUY7pmty9QzIUX\
DZW8WK7Sy8263XbAO+um6VYvCcXjvbNCGQfKW5gjjVb9tr3y89lkXjA36p/nfgBxSoIDMirTqmRrebOw7YI36vBH6pht025GTmcUti+wLvOAcxYpyE/c0X5Oa7SrvCjcer1nTqYf4L9dPFh2x/gn36C0Df3CjA+c\
ZlbtZON/HXqN8X01AVwc8KU5S/4nPLzfblRjBDhw5VUzB8FlOgiGdTZ34Ji9BMo62swZwulA33lQq+lhWjFoFYDaOdSVnL2md4kGKWhdUce1I9W3foicUsCVzf+q2iHSp3x/jsxgU27gvBvEGCAEWIYAKAVtDmgX\
a7crZuT/d36+9Wcr6UngIeos8QP5xxtlV0bPp4lkU8/Ym6WwsenPlFGANkhMCPYbN+JkS+HQARhP+2++82gEAA0qvO2z79KSb0PcZ8qgQmujUAOvRRQgSpDjM5eI06u4tPmwY0n9+42s7JbCb6wVy9GSfCgjTpEk\
LLyDVHIbsfX0iiICWHFR6b5DpWeJzbkUerUmQ7LpstUIUgpyKiFE3gNUuYdFvUHE6+UUEPcLdjL6ympK5R+Gp6S5Nd6wLOaLv+AgS2D7hYptak05CQ+RpVy+sFwS/vhYupAsdZkPiprH50M8BlmQnVc53dPo0bEe\
5gqw3eRQTlzIqmDqNQV8Ebas9dGoZwjVNgypPzhFuFlik1myneT/EZg4JUUNOxck8WV26/hWu3boc3F+Gzi/Y6rrL0Cxz/Y892BAeO38x4lIDcoT+q2juZhkcrg//XTBU/nw5nTTKsnUvkDkpedKRRKi1UIy2AAZ\
6PoCMARE1s3DQrQtpTuvVPVmG5g7x9AXxC4Ea2vNZcCDJdE3idSDiQvtHYlDH8a4qLO7u0EVJpttL3CEZn7LBJF33O89uIhDU9eAB8ZZLig2Uschf60l8EDbSCnJndjvcVYZU0hA1+7vQrTJZ4gWZKvB7dQu9rbD\
nKZx9hzGqvG29Z/fM6RQWaCiJZtwsZJNWhZ4c69FCPAKvHcmR3wwcnY2qSGWkLdf6nFEBT6Zj5udaMreWf1srrZiuE+q1rPiTYmKP4XIao8ttgi11t5MLTm9vDTlIehsxP8T8ysfYaDwfPhGGjEpuQS2H82iDwG7\
CqaXB8z33N2MvcFBavRFArz83TGy3ONRoQLqcnUc5Nf5pRZv3R5rS3MtS95WEHo0bBC2CbOg3EjXuYtAuaGUjbpLJVvxTkTd7v8ibc//bcbAF9nzZjlZGGgZTb6JoZOoXqmPe/67bE5dJreDvDH+9LoQV5MA8JDr\
FfbPAm1c3aEAiLjyvB7wqOgJeRZFKwvBSaynL9rROgGfgYk0fWfcS+2+z2Ja00IA6k/33ScMl4wvD+FO6l9qCqGPHpwgPUpl5lXiVCkXbp41L7op0ySa5612KOEgHjf9zwnAhGEJ020XXrpWQNQdkArR4tvhuCy5\
XJ12iWDrrbLmNhzht4ZbMAXszwp14olqFYWvlKX+HcwejrauFTK59yqTwEPEhvg6/rKQPvfzx7wjQlbf7w/6fL3G10mVPZU1FHOiyAv9jujeva1a3fhcbdhsaL8zVeaOP5qPF81HihkwCNYxFX+eTGeXr+XqdseO\
kt93rzhgsx14QdfRDD3xCHwGDFXsD2U/hpMHhD7GDFbGygdshDi+R+XmJfpHVQa2cq1RdKSdXJWqjynUt6TlX0nMpE4Julfo0iz1oOQyBcpuNs9pjlYgZuZOpyPsvvusOmGI8yZcEd4m78YqIOd5tOMmhzHLZ32X\
twAgL8lKJXOw1hivU07UReTDEPpnQYgDHzdRnsaf1zKgsS+105rJschYKIDCYNhN/CsU7h7VLndMQBJuQAvgAH0OYLNo+No3yxzULbNGHsp/3YdzjcyWYneoxCPuUqAqDbKZqCIy8LqpGme8jo8VsO4yNyk+no4B\
g/DAP6HDoJqtObd5r/pdkK/+qv0YUn6XLc3N1OMQZbRAx6Ct3AMX7s1jzxyr7QMbk5hxvwN0HRd/2YpFZ5RP4o1a16lHySxNVuCd2xyp9eERSCshzo91LqWQ+ZvVi40JETgsGr+PQRefpePn1Mnl7Ppw/I05v49E\
HaYPzWd5t3AUgEWskwGpfz/TEDxU1LHTFQ5Qqqh8u+or/XlujvVYXoSPS7J09ZgXFPp8q3us2t7GHPIuUSd5qaXlzVRCvRVY1U0mwPt5/NbU276GkbzStwPEHmYBt296meTUHIGM76OSW1lw28KSi0vWRaw1WWTt\
BPYaS7VwTJl6E/UKkCIZqwFL0Gy4hcnxCe8tmcSBGr0a0cDHvUYA6x8rtbgwh5HAV3+153zIQhu1U+utu7+qcm9N/vx+b9w4jdHGp8UGrE8KGOW/di8etHHcNjNN+KHqJnNbdjS2Zopg6wfuMY+HoNqn/9PRmNFt\
SqKQ8dMRoFxtZPZ3zq2JUlauxopvIGqgHEMh1NGTascibEhFomHA8Z8NCnLHt03LSyJf0E74Sg2gv22sdspCkxidhHLCaMV3UiuQanY7afFDZxwclmpkNvG6sT1NLE9KgVff7Ck+1WETyabYyfQ8FXJlyzYim0LW\
vwCea4p6imap5f0QTDpdfDiXkILn7A19hxUQmzoJcb1oj8gLzUdO7ivVvomZpt76N4D/3972KXtfIB7EpyxzP7FCeS9t8KDVllYsTAXKY7rrN3EQdb3iXdoWoMLIDmTliuiw/bHt3dwwjOVf+Yaxytm+MB6BJsXr\
x27jSip/0GPlHz5L8wVT/+zIBVYbkxOvx/obuUnIsw9plV3WCSX05/J5iMFttaD+Q2DZsQ48lmvesnm+VkK2C/HU22ZzHZVPjE3bnF6UbG2j23ON1OhOn2MCj2mCXFPjyabg/Yve6IidMDCaiOGc64Y3Zhyh0X29\
FDlh9KCXxo18+6p6yscKz3CbvXHgrVPiLVBp7nwPOuD7Ucw2y8mQBeG+ZdTJnaOiZdE5EnZkxVp1oTzgeEZF45oiflKMS9rwDIcanxBTMG9pxhx1uH2euI2Va9InXqSoxKkK8ju2/1+oipH8iIN7g21j+RhxofAp\
6uwBR7zlLlf9aGgyFYVuxadymGAP191HLD4Vr8uV6Z8m6MhguzHnBhZPEmfb1oJ6ok3/5R4SOTk43bp1LBzC2QI6EN9Pgw6XGflQ9BjeiRUKMGljU4ylOK5FF/S9EaP9nr6pj6yuwD6dRQ8oWA97o9cqm8e1y8xL\
H1jF5eIaPj4QeNTtWxTwYz8Va5lOCwsMDriR3GtBno347o35L+hd7X5YmDZf8S6w/bxdlQj2fDCt1H62Y75bk4GXZh4aEpamEaPKrTwC/MgkfCLDhB4R0fnBjNgYPYPCGpHpKBvYX0f1skf26i/LgbEfrDw9L/YB\
AIuGBxIcHA3wSVleRyC4UKzdi7oDNh4cQYhe/26ErG3x5LH3mGnlpPxD5Tf602/kygubOBe5+x3G88bdsLdBMVYJ2z7ZcK/cwmFTcYnzfklc/hWr9LKE75SD2sRHNonZAZnodLM4aLKYCwMUlZy3Sy//ZPoa8ZP2\
/dGvfHNILil97vv+ye5sv8l+7z9zRfij30PvCw/zLafb5a9N4vOzlzwbg/3UjUO0DTsxJRdjgBVeI7JA3KI/0iARMf2ZYetNjag9pQMHw2tCb1Z9JPdgSJ6FBz4YKmOmWWIecv5AFWKbnFT8dnAYtmhr47DfmA1/\
HJ9HGcX/1SjPBtrfTXf5mcX4WgtgMVHGh2hnV/FdejptnVvfbbTJR8cfeK/IJ32Zd2aXMRKpX/l/xUfc0zf3FY2L50rztlw8gvDXuXHGjDgYaon2HWESevyWNSBLJWvxqo/RXjl2Rcl4AVjJSyJkygB20UAogPig\
K97z1/UJB5wjZbYxqaDDr9VvWCAXeBmEIoLW1BA5TVAKUJlDrzNgTmgmV6K4NxzWzVNyb8KzRo5XEo9TZfQUDl2xmYjKObuKNXqAPL6UMXMATyyOVoCSV0lr4iq9dpig9Sr0az4Max4GIbJ/mDdk3c3lXasjCBXu\
S3MY8VYVGmKVVJNfSQ2gZq2QaCJP4IvRx/ZfSRMX0t0ta0cejHMpoVqsIAocfLfhe2Npb9quyVQxiCWayxpCdYLkGmLpDVDM4DsEGmIU8MTzpj66i8DueiHC2A8YBCyRPCYHx2TQnR75BvlxihdMd1q/UPWF3ybD\
vrfuUHf+UHP3ywuQQdCeJhqV4uS770W7WxtkJzJp7FKhG2APVdt8rYazN6bAkgl2g0tQOdlTCNpENG/bAkRDpkx6Gjm9mQ6a/yFeGv0B32AbvX9bcYvwUb2kbXa4iv2DPC9tE2v5OGw5kv+dkMn5FXW1KBsnBSAj\
VzTa33DED6VNEUOrlllpI0ra/j1OiTT00xFeaYClhoc+Wy0HR8vjAVXjUcv1dUN1dcvmYaQ24qWCjASL3TqVAIpyW6n0ONBS0wLOG95TTgrGh62yQnYIf9hR+3ZNnsDydipN36OzPOSA85Y4g9nvNcJflHHjiHVc\
7B7hTkd2B0YHVftXryhvqbiUAp1DrK2pxgrTCuE4GL9LHFv/RkjzuSF72mvAvsJAcOrcZjTyMO3XocmgGHJmCk0HCziMjPVH02sBPvGhsacrjl1y0RxrcFph+6yW4vMEyySGKV0NSvFpFBtkWfVZBzvc05OclNW8\
O52Woiqf2r2ABwAE43f/HsgHerkFcTTkOYcAAipxjBAemdECp9M1AGbh1AoSdDD8kUUp3C0BbqcOsLafp/YN4VlUJZAcRkxZOWFCBeClPllAAhr0w1/rJaR1b3m0hWukp9qwPHYGVSUd8jqQg9IrKPWJ4qR9Tkw9\
6sqmvV0X4iwtz6eu+s1h+Y5sSJM5c1R7i4nA1zrXH9bEerLo5aXFQL8B5MCf2aZetTeVxCe7DtaVZABSosHqoCOTRK3CToEVePSL71D6RcWWLDJs7TtF/OYe3buFjasIiXsZulL0NPbEJD3nFLU/4D4cTUMRv0Ko\
H1XFTPXoHGc9pSMUHgjW7GlA2eJ2Bk4soLJSYIiiqCkrWYnhzlbkDxCRuALQhsEyTnE2SoeY9iUi2lVLie9pyH5Xs0P8kGIqmRK5vAToqguudouEczeodpE0bRBDSfGNDM/oICVX3VQAhBfZt4lx4mJGHmtIa9R2\
4oaDXFjatClILjCkPEkCqCZZi4cQqLnz8axAB2nQdgQMoTHRiuXhrJlyBwcFnLOjSgW4v0B1syw4U0E265saPYEEs98vUbJZ9dg5xlx3LWeklwPubnGtdBt7sNHeuVVtFx1MjeYorlYSrNAZ9GPWQcuoJx6Kyf+x\
ybkvRHAnxkgWR9mkEhHA1LsLPJ9cxqTnJqJdijcyBSgRtW/B5p3S6pdOTbVmB14nyu4V5QS/Vw9yejodLM1VJELkVQ6x4X1QMq0DxM0mcCFZ2loUhQRuUH44AzyX8waR16VD/oOBnKEKzVdT/4GdFMClm/6vtcGK\
sZXGKRoAK55Nj5+qWgUdbfYYJS+Y2I8JrFpfpLogDL20vDQk7wzhE8gjkPYNYBzAsIpv9S9bV8lsyLamjfZNW3SUsUNMW3YomiJl59pqIb+WkXNe/nE1p9/4PSw/tb12vWuP8Ad5RvbXJC0OviBxuGdOn1ZpTiOh\
lEkleSQSFPgzZqoI2iJhsMV23Rq+QvgydEs9SrMLecNbqqRKMUbdtAR+oLQcCgmjsiUPmm20ujqSrnTugtmEmlbiiPfCNVyxtl8GSwhq7v1AQCL2/UUFT09oPjYOd3wpTZLzCtWfVl/Rm4wwTr+3M6Nj1i+B2Bfx\
nrP6xKqypCl/Kj/oYsDJK3Uh49InK4j/ocdwWcz5WLEhejE9zs5cvAFdCqjf+00+QwsA6iHuzsdGdYT+wsix0UDAAfMHVgWqTdD5yVCZCx80RF/bpd3PFVx1vuZKsnruGy1Ybl4EMMDox9/U/0lb1g6y9YffajeK\
YE9SKecUO5W18HXIQkDBLEhKXMpFleJJXO2+4bfvq07ux9Avnz6z8BC3no5/CI8h/ZNZ8/+bPy3I3UNDxf3MGGMe+MZSvWpVlSqUGi+wsUTeu/0nK7dGLDuPRXeFyEx5eq7Aonq48AgDw8voyY37PWHcPj+PXlkL\
dwQqP7JjyOdb8H462uex/H4yw8fi+mtese5qdPYkk9lscQNB/9t+g7La+6FGCMYiCa4Ew1M4v4OqG1S/9pRfSOxvD6k5maKVEwV1tlFdhd5VMyvXSWLVb1r1AVUD9ziy9ew5gUeGEXX/z5Y2GwQOjdD6F8qYs4KE\
Ce/IQCh7GQobvP6VdP8RkGFV+t789fospcqsQJo586G9HkBE20GulcrX/ABPIK9IRwKVnFtkPdtM0+FtR5zuAntSjGl1j6NrNotkq1etit+ulehSkadwgYwsORIafoUs+QU/zm1oCjRyaWJfLh+hsUnFmMJZWQ/4\
T8SUjaDe4ul/rXy6Q6vZWs/FRKVs5N18DKk0jq3Epax9VPhFX/YWhV3EaIfP1RQ8ZOY/giX6da8pgZ83UyW2w3Kytxa8RgW/Z8/VkHJTEwneeFI4uBXOUwF/g6ZTzy9XLM14+mIhU61vK62yt8PnI88PUHXK87yX\
LBN1K1vMGEUOXOjk2tx9B05H7uNTDNI5YYjjspRyyPTw3sHaz6hZ/9FIzbCMgkl/rnS+wEWq7/6Gvg98TYmOE/q8f4i8jw800ZPrFGEIQIAsMvQE1E0kaG/yx6Anyj9Z7h892jJr47yrGQWs+y1oiT4UPFG0Ler+\
f/r1I4jLzluOlZ/oNCMrN8PYs/4zay+LN4NsqUoDW93i9gchw6MnlnrCOLz+MU/7OfAVftWTaZ9UNQZBhqiCwZI9OVPUu2gSX/MR6nPUs2gSV/Do+zyJIrNcp878+jCwOTpfvIJyEJ0u6mf4+5+mP6YwfxQKcSmI\
CAERxXZa57xZVrXP3SBDEhHAN3k3PvDqES6n8ZwocVgWvfAedmaCP1x3I9XjUkfaaRU3dDcwWfoJYANe8e+zRQBcR8m6v/HEzuz4F8iyffjifgYUivNisXkfuNTxO5KHISCCiU/TphvzxkkS90/UH9cRUD/WN9al\
AjGS2639jQ7wL9NjyVCk4jHQApq7vfkxm6JwM4dOgTaLqMuNc8nj+OR7nOJFCPrpny+Ck8pqjH3TpXf14bvQJrF9dSAapY7OYzPweEbbrsn3bjZZ9HVPh9pI8PcN2HFPawAhWeHwRSKdz+W3wfqe8QV/7X5Pmv4r\
kLz+8hVR7B5MbzKBIcDYaWY/KC61l48YDZjDJBXYqhv8LEoL8DMKRVkQBVK9uE+J5LxtT3/amK+aS+W9469VHuGFHfp89EQMCIMf5c4/MgzOiSGthCTrmHzkt4RqlTnj/dD/hDjuPLkV0QMkluaLP/+slQy1mt5R\
fxnEIgrdexlmv7Wq4favm3+NqpCIVaZjbMkpzksyi4cJY8iyKLsyJ09ttVWFQ0oLJFiSQXVM3y9cLDKxQeyL0pPBQj4WGWUibggv7FyQQ+H6S3oiGlUhJ6Mz4cmDCJiB3F+uTWP+FQc+LXHzXj8Q96eiB4R0159F\
rISl4vjPWJcmYWW/iYIXh8GKokyllZgOFBVoQqyBEC0zjBvUQzyF5mkL16ZfiUHrd/8H22DfFlyihDvdarwzxWNuYd3J+8YBCluO93IR19ttEQRkmK21op5cpBitJ12VJGGktRNJEa2EHxzqniht2jXop6ysE4G9\
buMxAAiN0nR1LUC1E7dpCiolX2ZUflG7W86PbChjKIEfbMYK+1j4U3UrW8ecIE+5zxRr2TATtg0h13qMKtoYNAJMmvnzQzsjA1FzyYARnfiZ9n5acc4gAbCycwHypGe7rHi47pFfxstVmmh0Nj6DoHXoZBoBO5+i\
P5MkS/miHuFCOJhiCrzEaWqgeFqYjLNkCuMSEfziDxFGv1z0yUjIp2It27nCPRGQAGu4pay8XX9IUCeC3gGM34wrV37RQNNXO8yVjrUUT8v/xgs0WV9IyT9cVM+jAXFqtnDGw4Nr4VQ6VgVV61rdxXui0AeJ3yK4\
a01c64asPH9UPReH/aQezmyD7psIfMj0mI9S+k6Hexxt6T37WOBf3W+v6S9MPNgYX9THK6ou3t6IY5SHRwC7983Zyz9oXMGy3MF7Axv5QpPFJa6DUjPASAKGnRjYfpsVN4Eu7CeNDHNNWYE20lSBVLpMXYV0jsYP\
0WHLu4/qBgRE8jdZfDul/xmEjB9jiccc8hVWKz8qFQzLmQebryZCo4FjDuClA/OCzTEa8Qowl7JSCLFyJ6dSZdI4X3bUFYz2Qihy/PZnvda4HWn89GtP5sFoAczsJwaLCDzBHRkzAcJwH5lefu+1z+LiXPZzMZVc\
XTc4LIfUelyuNHTpd7bTholDKeKSkZzYJBZe0cpJkqX03bLd3fXWuCSEQpgUkkDSgYUeCBqZCKHDggkbvu72LjN12DG6/FDp5edjdTEpuUquO7XT3VaE/xbhfeYesfuO/3GKSrFbH1gmDruSLsIgkWMe3iPsHxot\
8/wED21H68HGbBQyUavoxnCPc0k4Di2XoUWyIY1vMqINh13/aEeGskybsSbJ1/s9y8PUn2JonamzMKEIuo11TJ4NrHjTf7HoBrk47CMUP8HzUcjiNG9w2kZ2J5xG/QWQHPPD4XarIn9Dep7NH4vFRezOc8w2EQPf\
m04enOp3Ev3z+F6zQ4OFsMeGerpoYfrnAMSpOcaVn9GtaRZTE4O573eMb1A/cK1UOirNxAlRtRZve9+qdP/6t/8cxDP/57A6J8zcjPY0RlXjBVSyLFNaHWY4KnU5tSq+md6HpYeNSuQp/YgXbH++Zl6Jlhz9pdfs\
div4z2ixRrFvuVvkG/TD/Xfvc3f/H7inf1XarGY1+Febfiq9Cjo2/SI8Ax7pGNPZqJHwD2fHyu2TlS7M3HmBtL3VRPJ3BZG0ViJp8kL0UQV7jUF2GfbLyYni2kjheTA/K/Xzqgv8U9ZIpVWLZzLoYjkrTF5e1sqS\
vyRNyAj/9ScrDFuRPTfdMvJWvRt8Mb/G3FMeSa5m0hpYGyDUarTv3FuhhiFbpEti+cXN8mlOnGk5xjy4HgqnS8DB0ZbWVjKbNhVTrFLWsiYadSQNmuLmyAP1hiXeAUwZFyJtqUzsyG+CpOcdmLCAyLyhO2+LzCXj\
M6/kG/FWe2PIbv6jvUOcF7+VDfn/jUJchk6BSZ3h3wTvEyAx0ikRZUrAL4YocKP+uFjDatZd6jYa4SppmG9Xzdx7sxattJbWf7xfCZgk5J27EKrlvatmN+bNehX/UFV67U7+wsg8WHh1V8Sv8YNUxOhCBCnp3ZtB\
IjRtLrG699sTbIsWZDsZCazevBLHqB3xY1m85QQ/6eTwU6Ce56b4k+DOmjMz19YLWmoZLEYdcThwmkMZWlDURO+Q18e21MGtMgJAAj8vD00f8ezo6svgrLeiHspQzLeiGbVCWll2aA9MFCDnxzZETUP5PAQV3lz7\
cDlC//4ushSgIOvvyk/3JEFgCpjCGT2sRAmlKABxt6OI0SL2vs63opCoVtJEXbM0ik/xGQNc1wl73Biun6FfN7ZJHU0PPgT9/J5fM8XDOsmCuV7/mmJoBAW9xYd+Sb9vwrgQt8s+r5/wbOb/sVbQPnL96gS7bv0v\
fHXiBrw/du0qWNa9tK1a8EHxtWgjfvETMKoT/k3s/lI+59LufDF8cPn8+Z4s50O5owxCBm7vWSSEjWUG9jbmbSddcqZXPwKZCBCHYHItDUmJRn638WFAJMnaAtpP3KiHNKrRO4IIGZIKGlAjzOczD1G53CVfGSmz\
IqbRpxrhcJwZh3QT0MgYhP23B4Lv18NSgwaXfxWvffhUF8PgcGz+Ww9Bja5Jk8ZMh1+8xEZascThdTwOpLHTmY3NFtnDWmbCUSpU2Dt/uT2CyY0b19lzfSJpsPLVs/DUHYGdY79Y5cQjrIR9ATQQx5Y9kcuea5HC\
Y87noXXB7q3zbDNgkI5JRefUDsVJbMxZ1WhpflSrsOg44JERxiGn45IYatLm7zskHlGO3uk60dk7/AE0AudEZTIm1yaczvvknzLeVgN5b6FApk7YSTYBNZyE9I/919yvNmQ7iDnFMgjVOAYEYIUZBTAAeF1FlOMS\
zsOLjLAsd8SO8yp0d/QMVAZeT7Zxh7jpXDrvv9Bn//Jf180pbuQWkre79pMJa4YTeF3dMc/YEzpIHB5MHUMaHlpR0xYFjUpK0JuopbFzf+7wcK+sVsHSN9oj99Ra5Dnz3XPT5mpD8wcB0iPj0/4lMiXsPnv3B+xp\
MPTIf+d2Q7QSGkKvhmSiADnJOqNtEDc+qBxaIeCPrtNUEO0VgTNJspgc8VUdmjmvTQWAksR0pgOSiBp0dK4NmgBE6oBJaB5qo3kPwnLCts8sci8gtsbK1TAr3ZbAyMjoEFrdfe7vuGXg8UOJhFxFIbsFHZW8FP6n\
q7wlP53IenJYO4hLX8MvzkEn+5t1BtOm8RvkEzsCHYgvVFiLPQDy1pWtkRGSJp6MW8dWQ0AuvCkboUnMiqf3aiHSI9hAChI67NNLLpmOek5+U5k/U8pxx4DgGDy/Wk5zkFeA5zdb8RwvUsW8klLnCc4VRAwVMBG1\
nNgB0/81NMVovtmMb2bD0PSczSnrGr6dynYDqLk6VnQW86a2yYNafLzWbNJM4aSn7nnzXHi81nzfGiIrWXpPbZF0Xtp8fU/skvitonb4XaLV6sDBRMarebUrt0hdSuM4PUbkntM1J7eT5qV51vjuwF3W4oeHNV/Z\
xSL0LdNA4js6D6VeezB6QbBd2y+4vf/Myv0/Z2XsS0k4gadB99XiaGYB14hRhiH1IiqqfJGfowkNce5cVvkRu7bs+BVgb+7zZFmHsL5FUG49zfDlM+O2LK50ZM+bWRZ++RkWXupXxgyq/kJNOcZIps5qohNWUcif\
wNKLbsKfYLshunmZ9TTwegsXzezv1sPDR82sw5QrQoz8IglRyd+9HRrz0vtz47cOtzPbeWDkf6lf5G+pXuRvqV3ir9+mUSbkEyzkm/U6Xf7lgm7hZ6mjzlDxW+v0eARiJSyMMShhTceZD/T9letYEKV99N/6/gmi\
8mCbufx+/lEwdKkEhu4uBbKWXCq6WZBpGjYNZnYDUWz+VjqMIAxK2pM7INMsvM9TTiJ5DzjiBfNXP+yDKQwgiy1ZsQAnmr/3KGcS6lRvqxyA/UHGNot4YRJ5hk30/JidvAKn0RFqVc3TnnCFsl77H/Rw907tkOp8\
am8UB7F1NwbHufvyAsWnJCnTHOZgyJBc5wIWgRew6M87zNXyinJZAOLLoklwCs1MjhTP5/GNNOz8an9T/HC3RI+i0FesAn3hHjzC+X+UkwhGF7Rq+eOJZu8RZaV+5L5KHUF61Vk1nJxBZoaMCcISQVCuzHGdyYfN\
riEy1neXgaWrx48oV5Vb+Io4u+gBP13E/lQJR+0Dh6KmMJbnw6hIawTestb/n2S3zJW52CzaX8mBsCZDcjPZvtUWyuv24wAXFr1PL8p/EEEgOggrb65kWXKUTLhkJL53IbXKXwi7ZAblo+pQ5khsYm9X3SUPWsb9\
Hkajy87kHWPKghb17oVXBZ2h2PVZxyJL3HQnqaR3Gd0/MsaGps+oUMu6IWVS16zCqaX8eLJ2Sq9drJ7b3zwSEcXlK2d2CDg2y5znOqotfUhn+di1W0Fg5q8usG9Z4qEnVjydd5v7zw6d7pk5oAH3hT/+f1/qLNBg\
+h08/Q92HB/eqMXed+9Sxq3Oh+9Tweb3S/glFl8IitNEfh7+FTdXIpRu5Xf6j1kio55eu/1h876Kuvjhd/io9ycgZ4cRRVdMtaRATsU2Pv13H9gzsR67+293G6XusJ3lDda2yLsh/RN3aH4qd0VfpC/PRF+fQvBi\
eljE5Ki14mi765dInxJvjl3oRiafSAyRaL/cCoUy+gGJ8Mw3trD98HtDSkBP3uKMhMndr7vtyCllzwC5ql53GDGWGd/Df69tBbl8NFfxpWsN5bNzjSywuAkHoT8HMbmjc8VFAslh4cjjfzrLGb+bs84ujvsm7uDH\
Nmqcg5YRDMtX7NzjJcHzSzFNc/CGbqhxwWZw65vOSA4musqvAJNixFRMqPt+J2cq6kyy856peS38bbLwtBWb8HKfM2wM9oGGQA3mzsCj5I9TVULMESYELXws9l/YU+4RcGAt1L5A1KXh5KWnl1+fjzb+t/4UMhcf\
S0+qYr+wgOWXScuXzR95j/hl866dsLe98ZToddOj+ai6AnpXSdoV2nyVnkdDoK9cAdCkzjNDjPUFg4RNPa7cAwWX0ydp15VkTVW6L/Mdx+b42H4JAZ2HBmwHEmV8eZSsSEi3BcK41uyI5+OeqGDGdjMzp4YV/kG3\
fLXvvMKD4R3GwUqrPYtHXajhL7u+xNQ4wId1WA2da/GoOK5ISud74grshqokuWyppW5IkA1ksC1lMRrOcA1mOGuMFSyXgYdFv3FwlFXhhUAJwvOy7TEx7KF/hd3QQ/lurfS5UFtpOUfN80jGquLLIVuUz3LWxbdT\
mWcHrBWvEs+ElO9ZOFGmlFp8kPdFq5qf9jiJaql93NNl1BdPX/UwlV4iDtfZDeQ741Mfqh0YXFz+r/ibx9lXlkd4zjJHamMURiNzI7EJWWqOz9KZ4DVh96LNjcIGWh90H3LfdNoAyUtKKV3nLOxhOK2GqxvD9h/Q\
xy2XYsRUiivdVPRd9vVtQ/aCt2LAuEidVMthQeceNgZU07u/8OkTxlV27tfXfcqZIcXAKyIGxkjPP8vOUVh8DAhLI1MbXz98P4fc5yynQfFwWB3a9/rwhnG0zvVM+wfQI4w/YZDdu3rFp5Cla1rLo6UiDLz9TXUn\
Ptl9HHWa9po/9IRpEye5IGEVi9+g7NfyFqF1Jp3XBn6MjQgTNpD7g0EAbo6wAs4D4fsBWhbSOo/QnCZDhXyBAQmujUboRzIp1oal8wWnfFgRExpkuEHEvpwE75haBy8stXMvT7fvfcP/+G+z/xq598NfmHlWpBzy\
C0B892gOJgejuVsleP4YoFTRrDz7kQQ8pPdO8Nvka4/rl+8iB+zuTgLq4T8QvB9YS+OoKflRzeRIOFqMm4fpu+ehk/p7LTIlckZX8B96WQBK5/pJ8851jhubHTQxa2wv5APzkTSj0VPlHDNKzouP6EfnIqtP1o+O\
QRx06ewPUH9JOHw6MHwyfHQy0P4PpXL+GTY2xbPTgRfvV1y/vXcH0RtfCUQSo9s6zlJUvYXsT1h/STFywrfi6qvafMXiVyHatW6j2Wsv5XXWe40xRPN3M2kI0y8ZZYLpdkgK26AajQGAK0Nsu4zJptpEIGcB1tEH\
LtKbny9GzjLEyfhfyeIqUCzZTnJ95AuqnfxoSbMxBp6gvdSGL+y5RWzDHlQp5gUz7qXS4wDWQItd3zGiA2NNxcwrbQET2yOOUZuqYOiDA8dj6wwnSBFXYJuRrnFDmbT8HZ2Btv6rtDGJAitLTdMxZXgUSZ2xgLbr\
svmK4pHpjkwiD8MCSRCXk+Q+jcgilAVlQB91t9odp3n2B6RZaLpTSx1qhC/gNcTPAJk/Tr1OkmQWVnjVrEWJtIka3DBwyqu3VcB7RhGf56plFJl0VaI5f1y4GzrgRuawfuGhirzEA38Ew38EyG+sTm22Leq1lTxI\
HaiZjqQj100d8OvNEVgcFVUtojFFP+Ar8UQaXFpCcBJt0xs1kVkbWFyKoq0ES10NHZFE8GXEwq9qNlAGREbJfiiIH5Q2WQNZajpX9KgUlkU5INKBcZ9er6u7Pw7Sh+1LKfQSKpKpZqvwybZM0UMZ+CedT2Rgbe9k\
aGZOR2cvl/udeJOher1wlPZajNgfJbZzS+3LzYWUUHlDxgQvEALKBnm2DBRCx0iTr+Tru0arbIyXBERtJ5gDkufOJLtcPi5aLDRaZE63MOYZr0EQPKl90K6aPytd9Sn8DyuxX4wwx4s3/Y3cMh/m3ekb2Amy2Rm1\
0My0NKXxl6yhjxSKbI+FQqwz5H2lM1ajyF1sLn85CHJCAFot5NLcx4Fyh+EHOfY1ZFYiCeGJ0Ncwdne+mG08v7b9KLi2FCmAeDRTmZTqsZgw6PJh0aJ0iApf6NdNZWzLCQeomHvMLIjk9AvDAUOGiJRBxKsbhloz\
GmBIK0oVKNxwcUr48E14bXLMiYx/l+ylbh6IHAkF/Zb5pyaRvYAR1oZg1yPltmN/DVdfMVuTV6myJNMYLSkyaUE5bqkEbbopHHQ7wjFS3JgZbIgTq7OTJmPgcyfByvhaGCOyHa4uHqNke3MDxNGlvnjkgPAGyjTB\
DA6hARs5JSM3lXaQzwSYB5slkRPwlAlwFoLsOVn++Xvm8C+xywv208Aeuzaa/yUDhPwQmRSGQaPLYm9PrXNAfJP5hfGBwQ1WsrDV5bFalSoJNnMBYr1bPOJ7FyY1qkTcXGnw2Ntyma17AIquwo9dcq32Ube5Iudu\
NiDYOcHvZbBLAMin96A5xFrrtzPqWEriFP5xqhCXu2j2XE2KOUjinZpMAcKbQtiay0/jEYvgF5dt18NbSes3XtSKYQ+DIEMKXz4IkMbGTXuv59BlAXQ2dWNu/MasUtCC3GQs+TmbxXFT5hJZygr6RDPoeX8KyEaD\
8T9johzq+bbwtIL9mtxUrY6lhJW5RMrgaEoAMmzobBu98U7iZoC0gkHFBtX06JRMCiW1KZeErht6JPxMt0dhEolVxQChzLQqDSVAKgckTgII2RB8TY/YK68mBmNUVK0N24djK6CypDkbT+fDEq4HxVP14gu/3Im7\
BC+YogPhQUN47yFtiX5GYK+7/xU5CORFOb1qjZTxEFmEFVsPCIcQKabvU+Hb+Es04R206CQr4WJJcJCYsHE9olyjdc+esvmOYC5NDZHghOfHn9nKPyFAfqaMYu6kMQ7TmgSApJRORnUOl93Bo8CyDHyCBbkG7kmi\
ZiStxAIswUN6ngBns2pNSWxzuzAew4Hwhw7KOCvITZH+F83m4O52taGHBC0yCJ4DoNGsf9hPslTIO3BbtR1V2GXG1pb0aCLpaS94aArQJYzZ+gFbQLL9sK7NBXspBVV3eXYSFmFRg4/mKcjgaV4UBX2gkG4lG7VI\
88Z2JFt66MvDBn9OpuwnifnA7qyAslVDjzIzDk9eyM7C09/wxL18+wfOMMKz14reZKjjNszhm26UziTOPMK8PMyzHzZhdU3ZQbci8HHUYGgVC+gpb1RYXpxZZZGdV6NMLfz1uyFK5ebCikDmY0HzYMqwJ43w+DI7\
4qVoQ/NLPtQTppYf2Mnl0rKpiS8xNxIQge97TtXlJeOlIdsbIw0B3hlI73cLpTPPOzfqlA2l6OQ/197q3zzRkwjW9QLXi6nLia1XEdfsD0nQv9qLqlZjLbspiOZ2HJ4xIXutosEaYBWD+p/4WLUgObbEsO7jpRLx\
ohp0HUqxZFvQh1iZ/MtzSbRJhYw5dQ3h8/utTn4REV62ZCLZM4pZPyeYesPycx1XMS5WaCSa95AYcYVLIBDHKOlc9tFEimXEcregQFsKrzwlVRVofctoQT5xTgK7+dG6w7/XZssGKYrHaTzaEyVtMXMJDhmzSoCf\
iDfgZNYYiFVflL/LYQ9J+xIbjgD3bgYOZOReEBUMH9QUMMXeQvXAhgkfhdfeiJC2PoiXgIFAbx232KrdScW6laDbtA4INCpboxo9C5EIWuCHH8tocTrDtpKed2aSpm6Jfj3TncPR/vTuNOzeUTWMh1i5LbPmFHdb\
vuqLK3db+PuoKT8aoYaox4Cok+j1up/WnzsJVq5V5qbeybKCWTdUpJNZszHEURd6H++AwqRHSb+eKLU0/jwt2xovsLfAZqkr5J2/Lkr/CELN3Uf2Zns8Xif3gOoQJicd69UfFqsfgRhiQKxT+Gu+yNik8Xi8M6x0\
1EfhoL49PJwqew9RFQRmGDjO5Yb2M04AAcF7CiMFVX8hP1gzkDPoh5fDijC/MHc4UU3QMAN+8jChTdt/Qhm57nUTkDhJeLgNDQcR6Ez4rFj2HnJNTjsOu/kSNkOsM99AEWZvli0T8gbt5S0WyxKGy0JJZ08cW34U\
VBfBO0Ad9u8VNab85PV/+cYx1GdrHCZ7VCywo3bOOOEd13jM8Zy2D9ABhWtEnwJdt9l5aI+/eMAapLfkCV7V4E6D2qVDxgQNf+i+9FHcMX+WiX18qDir4kC3u6fgIZqkxS59I0NWlF1LBHYU2cmYWnysNXZevI7w\
Df3aF8lwVfNARc7kfxGXE72tLNF7Z08yGsXoZIAo9eZb8kRBKIG6I8AIo1IIUjedzafEREuJg95cR4c5PJceDXMtrcnAqfDfuIR9W1HQmYfMidUz/c1xhqu2ThENSjqWysToJPzi9T0pKvR9GYHktDNCbCEsMo8p\
iEO5XyM/lePjuR+glSPxh/CddMHmZD5QxiQRObCeMFvSKNCQR4YmSIdQuUx3hNXCRc/ZNFjLVIPzZT/5wLJiw7Dqr0sNMw8/W3ZLTbSJlfdrTlaBjH+nuFAprts2jNaUwMjMKgKSEuyW/mYcPNUU7Hi+5saDcGVo\
/tHu7SIAw+Y/cKCln0RMrRrR/SXCfYPILBEq2D7/XgCkQBmoddayDYjzKzD/GPQr6CME4nHBtirCaNYxib+2nTJdLB9IsqYaSE+6JKWCDxiyrhpARdsSyQEvAR4pKLnL5dkdId6a23ZiHW4A/lgbR6qgKNKU0Jpi\
7CYJgb0vHCXY6x1714SmPty0lyCxlG7kJOrrM2BOf54fEHL8nd8IHVM1I/Mv7ghNwNHzDy5o+OPzgud/0HFR44CJYX1f9HUrroGe6YixEnMYlUVd1+ZRJVg1eV+pAQFBYAbAPydPaR8P51R6/QM45eoU+5kVfoE7\
jBUfHw8pHRS+7cibvs16as8aMpE9X9R8eanx1/jP1Dxg/h9iNnluh3IdBLy20m164Ein6FnNI1M4ZdaS4Ie0rpUCvnxzMOIdXAiF10OmiWZIpUcRNkmAoxQ8MWPeTUGux7KRFh0yiVt5Wa0Hk2aAnu0Ut4U+IiLw\
62ImNskRq0DKKEG3xtYDCH3dPFatD0EvzkHTyqa0QcUW7ZTrBJk/uUJ65qv+1AK/LKVj9BZbmv4AE7E7s+iqH9mLRAnLEPkpbPOHZKxXzU4mc38sTWbvy5VKoMoKzIz6YIDTOqsXIMTqanw2YiCAMJCSbYNgXjVz\
fyCeTuaJ4G0mcmfI6z2aFOJxQVTjBvh/l/4l39DSBjppbP8QB1q8NvEZMtw8g7g+kJDsU5TnvsRgR/e1g+MPABdgC+hKO7/MJUQOJGoNvshOiHjSp+hzowZNgcq+TZ7r39ibDKFwChQFs4bIVt+b4DPfhWk4AYZN\
goBeYdOP5Ic7YhiBjfCGrKbMZImQvMe0id+BKfTdCOWmpKfA5kpNFpGb+0F0nIhleFvATjg/c5A8uHF7SgC2WEU9Ucu8ZzBjwzjvVxJuuyDt7CF0jS2rf1GK8xyhmoyd2JnPKdvRM55TtzZ7OVqjtfVXw146tlP2\
kucBu1lwuw7E04K2oZnwmWfx1j+f2OpGx3dV8wd8DVSfrg/QUhphJsYeDLpssENPl7jVo85XWzi86UAj72l5XEM3qNPJO1FyguV2mb0fO36RDV5wleMfXJD7LB9HEi8xcJmYBBrjVgJI/J5NohZbdo6LzldoJtfZ\
CjIGPaVFCRm9oe9lU7uyxJWtjOMHQK9VwT4KLLkgTcdF95R4M907fd0RRy+Z9uSHVr+JCv7tQvbfzSype+kjd36ve3g3SUGg/xQycf4n7rIWFWryR3oIzry/CbdK1qKm50OU62rNnldwmgpg8lnYakJB9q0kDPS6\
Tvtri6ybGSPiYzCz2UIph0cqFbt8wTeRcUY1y3hNV3idxVfef11PcO+ckM0FjdnF+FwdA97s3j+/z9R5vdmNaaccY2Sz1Ry0XxbBTPOUZupoaZrUj5s1UmapghBhnGE3lPdY28jkANQA5AASIAC3+o1ZYwl3qDhl\
RXr5S4jVhnUs0HP4dR5CK0JRdh+Tj36es1Geru3xy+fp5il3Qmu7RQHHW++Ll+IOaN+kD9k0hIIwjvrJ/LWKX7V/2FyPsstj/MSvQn81u1E75EmDtHgWnyzmTybgOrPyZHdWXyz+QHjjPsnmUw8qx2Sf0sE5RGgb\
ndTQMgh22vE6OZnHFLgx1tosl/OzghrnVPZoLlwHfYtiEtTEYbAxgsgVaaIe9goFtYl4dV+HgaV2G6D1G4EG0gDRqF4UrcvRxd8B9U/8n/VFLA+KYM9BkzJU1kap942PQBGxHOiQt6iuf7sfCCFLAGR87nBdwSu4\
Y8kuswXmUcHD0UUYHx+5RgEnAR8V5M6ofLEEpLsYwNFd4flzthuziJ2Bj8TMmkdd/PyGNdrXk8Lpz9xRkQWHRDuEnYtq+5MvnuDB3+86cTIbuMyME+zGP8/d34/Sh/H0vlNzC876gy5dNfa0SK4rsT+O4J/v4m/D\
6VcVJjAkMGoRXVhdUA0OiHLIoAXXWb1p+YqGTC0x5abboQRYfLmuEqARP8wBHSKxl0jKsGJtNZXOX+TMYgdS1D02SgpGCZBzUGcVzaa9++18kMfPvJxglRNuloFQWLKcEAVKgqQ0BOLLuhMypIIJBaoZ2gACNzmG\
LImQx5SY1242nLRUDEJr/kt8T8r0y1vwXgM2MjlwjEeFf4pDZx4go6YcLHXA3wmG6jjJUmpNIann7pI1V+grSgTzoQDUyhYGALOQNCHfgB+ooRAxlN/xkTlihctw3usg9iFsfUIqlY4804rCFdWpQrUov+8iGXDO\
SrFcG03yUk0jarrYF9GWLWHBNk7lfA0OZgQpC15Ne2nqOpGmPwmdHPcLmaUqRZ+MzvhlsJfQ/fbc6EtfSpNHjy4Tod1trHeM9VQsARxISdHHhH8EouDWDAqF30pKaw+TvpENwQNjw9srODlZ/OBsr2Ozhd6KeKq9\
8B7zXMJwo0adzNrv8v5GxNS97WfMmoOpQ4f7WpD6UflRKspb1UdAZWpI5JoPuL1TKQtWUM4pE1X+aoEbYFxAWkiYQMK6u3PSzPrTwHsZvTwvSugiRhRF7gid/widvkk+X+E/kg5QddcQfEgar/A7Exr38CguaeA9\
10/51zS18YpEkxGGpKRZmC0x05fGezU37mdzUGOVeXIa/AGfC0ufPKRL7a2qQddFYIrnep3ZSl+PlfO02F7oUWvidTnvhCKHehlHPcMzHg55AWwade+bNOGkyxDCJBdKo+0zuZ7lW563CD4xCs+3tZN1tmU/LR1r\
u629nYliaFW5SBKzMZ2QmG3fqzp6He//MJghde7ItWxXuBCnPmmjayGUqT7sB1PbfBtGYeFr5k5IcmPexdEEIpPyP+C7Qh6BQM6/FOWdDfnUzw8x2yoF+ZwNQ3Vz5XgTth6f8yf/EBX64JC1PHO3Ht8pfK9MXq/S\
V+B/zUW5FV5I0oEhcjxpN8GhjmIHR7JS1DSTScYjQqkOYqOAZZNFXa0myVhtKogzSaCqFosnV+S2k0BQGhBKXRFH08xA8pjbpeGkUZ15fhN5BGC5AZVnGS2alNyMwe3kho8t2yEpoJhOY2EJp+D2L4YZ2gIDQtN1\
NCM4FSfoQvWZTfBkrh19UipWApJ6NYoBbAgVcgXiwESrYkS5njjIkpFByoVxX59bPOMHXU/1dgYSMGaFEYUGAjEkAdce4yI2A6nrtpRJLRRHkxwGXp58KfwZQvhs2B8y3Mvn6Jp6UBc4vZ+6B3Y245Whrc+MA6Zl\
KllYLw56o3VDyLzjV5j8hv+hQT+QCibC0jrJoRvbu9UM8vefERSjaugmGxNOsXSzHBqHTND9P+wzR8eNW1cxbTSSqdryHlgEU3q929lMSlR58QSRHRkURFaneAQGKAa6AvTuMdAW0X+q2qMzRxBwGG77FlJohY8i\
lNQn6ZzGjrEPIGYm8wzWhFwAlj8fsS+m+I1ftRyKWGEXn3wQxnxrYDmLGXq/NaSI985NgOddhe9qqSq/tfwT1nbMeBN+hGgC+xpk2VBqnBOUpFZ5TOwmyJqVbdcGzjGcc95mB0T+tvFwJWndGtP95aBa0Ejpb/sQ\
SJypcmxE9Po+wLr7jDSBGOXZ70hlWm/NPKbuNhffWl7M/dHHH0/tB8DnM9UiAN0P/SacDjIMMQOB57jEB9QH0XUMbhCY37gI76Ck38qpMJTOlq/f8M2wU5018FMEIST8Ay2r1kxY2p4oFxnBz7SN44FJVtfo4vOL\
jGOxPc95EhSW2shNvkhpsrvHsFd6dSwYxHAucKD+VeDO21580J3CT08qXl8imcz+LxTghCoPhUwp8IZuP4UtBifqcJpS0999mW4JPU/HyJlRhDD4Mtq+BSLN83E4pdUPqcT2E+dKrGzb18J1eHcXA0bT2lRlMqQu\
mdmJkQS6l/TAXfUPBmcUAk9kR7QXShAoJLmfcz7p7Uvqy/QzDDPTIQp07+t7trm91M/y54K3xJAx5+CQZLQY96xrJSNVa4l1IOSZjE31kyj/RzaZv2G3D9STrSWzhhd1S1TtAep1ZwFv4dwQIJJkRLfmkxfsYJK0\
qCcHzOHTZOwo3Z9niKJ6aVOxeaed4piHRod37CyddHs4GSrJxLHsTY/Mt+GtUjeudoPIQipBWtQxb55bBbvxUOESW27Gd+wrPqatx1ajBXn0N8QZVgSuSE+ZNgtRLQfizj8cBpPDI9TyFcvq6ZJLBtO8WmOLABaO\
XNb50OJ8//kqH9UcTI8/8Ef4fSGxwAEM+9eOxcHlwFQ63sYmMlQU+Nn+H0CD0KcIrejScSjkhXzZTHgGf4o/H8MT1HeQtmTKOQou/wL2YAPS8jjw6b0VFVB74uq0g6bC/xZPunsQWebcj1xC3xDbmensHXG3M9nc\
PjfMj1BPPuR3/h9AhKno0sgILTiutLVcz8GD4aDstPYbsmRso+yCmoEN1+oP92ym67mJvD+TqYAhZ6vIwFcqG/3z3ubMrOlmvdI3i8FB7P2Nl6rfsRPJ7qY2agYi6tp/C4Co93VaMcIITzmwFn3m/+l9hTnmBo4P\
JluYcyzFAm8hcc488VIaWiA02ehPTGPYDx3GAMkTOYG+MR5xBL1dyeLMPnQno4WVpiJm31y6OEBWeY/jTmPO03KGHVNDyr0ifgmy54CkyHw9/qKfAliTyuiJcpsbZEnBLj9V+aakfSm5KTJ8WRBkewH6//RV6VCR\
9Uf1XY/LD5p/A3gL57aTLsB1AfGY1kMWyMXuGL8b7obgxqwW3R+Jq7ouG1xWtuivL1eE90N03l3BLl6/GO6O6KlIXRUxU46bYTQTbgRtDCKnYx+f//0Qtlv91dsdfV+CVr3W6pB3w9FRsi/G4Oi00R18BkD/kCW5\
uP4hFMgXLFZulBX0Ca+oAvemHq/b7ATunNfHP96M17tWzyA6jDid1Urj6TpQZXnIXEFQHg5YqjyRUul/oCNIZd0AJ5u5BtXRnzhDqiCB+tSrhFMFS9C8CIcCK3O6C/Qha2egaV6MBFHq7Ithp+MRqmTVHmUJsMTh\
0Jntwd3AIBCsAHDw5EO6l/3wjve1mBxaIsl9thWCORk/6ZrhMTC0sXhfeRQY0l9XqbigF76EyjD9qZbHWKFLfywWaqX7Yp27DyfK3JfNpCPbEw5bEfUMN1XWEK97n2Czuy1BjUwsntv0ZpAQHpwng+yUOMhICvnj\
K8MjfFgW7PBxvrUYMK9WUwvocumtBFgy6acQiwVC3gMwyR8FFsHetY5N02UfVUcs01+pbP6x/FOoJfXept/USBgXXVaLYrMeuOo2BFjnpixsDfZiIkjqH9Lx9EfbfLV/BTAoEZDR6RVE8jQARiL3Dqg2CvTG7nNL\
nFF5AzbyYGbyURv3+YMldwyhzk+9s4YfZwWuweTQvPCbODb+rRG9C6+BX831jR/53T5n+HYDvyE0lzOS1e1RDihvsTSubYmygEaHDBa3qGhVEarzuJjmP9bAqmR3njV0a/nx/9/slU1E8WqJ+01dvYyn0yKjLg3s\
of3FhIGPXRstLJFr3DYsm0/pSt/rUxNmbSSwWhiWZ594l03cnQMpKKjDKWv4cs+hPl8wQG2V3y5Udo1ZZPxG0Wb5xPpb4QBSuB1ZbH1p/AFYZZZYGkIVSMfLlJ9+pv4jD0ivx64t+dll810wjO6n9T+KT+14VWqm\
TQnfktETr+rp6HnCbxfeyWQbfibyBnib9f+MVPyWcu3j64eHtu8fb04i1gq+9L4+2ZcPtzS2YK5B0PC9Fhjmgkd9yVTYlLqkdv+ZuHq3W7F4910Ktm8RzkYUahXO7r4vHheTPz82aKm5I1zvlixjpTSHeQgXXiSr\
1yb6p24kvIsRUcUiF52EMCyRR3U9iNIf7KPZzKS+w5Lqm5FwZBwLDkJ7hgr0+PIt5As33pJ/vV6iLiXltCt60ftb7AvL0Kg4f1zMp6JoQfHA6uwq+wXJZeKHH4/Jjp178jxksR+Ph5i5w1Vr/9+PCt76vegSdHTG\
tGGMejoz2lD/FXhlHBXck+ZBwMGo8yRKoror51BWHQ7qkl7K/FuJXU35EBs3yV1U/Z/nffm2NC4HsI4hGzVyUFNt1UOmyq5C0PXn1lM5EhxWjSrWvJ2gQb9roV2Bl9QyhKLgn1cV133tNUuFzBoLpATTPVodXQJV\
M/i+fH0MAUMTAKGEDuhqqo4gO0/NvD4HAEODoYAbTXD0KhhpC8PlKMB3VxoN+L0dBn1+sIdbtRvgRivk+R9GyCBztg6cag2sP49uZhUAoEYCpxuYWEzd+LU4UiR9WE4rtbs1CBJD/B5bLWgexZTXwymh+wFrGyPZ\
wfzRyIp6XLgvLtwhyZDHNkIgU0P3ozi3MEA9XO/BSXKeYIcI854sIcsRURU2PNUSov9zqsTuhyT/r2ZiJe+4G5ol+K+j4mxAUiu5ufgMhuJyWMZoGLM4BL7m3KbPH5rcKo+et2uC9xQRa2i+uODUv1rr4aTKH4Wm\
MlcfLwNeaSUmDN/N86nfo5n0URmQEPfap94dwGjdQP2UAgVub535QyyD1HhCHEoEjFV/P3kQjWEUCb+fI8g59x8J3PMOo5B38SB5+cke5juQ5+7ifXBebiSyGDarGLRIJ0swq8yw6A2kXe9f91VCP9X081WMQWiS\
odqKaC0qQi0WcndnrYqAu5hPjLxyodw8Hr+X8CKFbFEgf/Z+FdohNv1ARioAjOoXblAzfPfQL+3j95r8/BB6+VJx4MHgSpis03FD6H959vlyEB5Rjc3UCEPr0MCpo+u1ykFiG05ZND0znYe4YLl3v+7pf7jJSac7\
nHrquyjqF8ifITXNJ22hQDC+OTyMKKgYWVWOILZWE+Q4wiy0V+4jPQcOYL3MEKmb1vjk+KtabCl1jkM6XvuMhXuFRKw5UkeZm72SwsWEJfc6dmNenRrFCQ+CYDtqNjR8MYE35y43yC3knX6wXc7CA+Vtgr/t6Amx\
3Y09MpvA4xG6dvOZJvdFeHnY1dJ+9m16fs85QYKEPXOQDlmHfLjUg1SehHifkMyBHvFuPv6r3OK8m0GcR++gvpMd+Sn5b9pwk+5Vf8gKSaxsmCszOU0ayisXHAr/rgyIiqGx8WHfUJKuB+ge9zKOTXy8Up7fopKB\
nwkHqR0Kf+TgtAvPQ2h/nMKQVjo5QB4imEAOd6nHDSTT/Yyp+DB5SGRIvhtAVCUw0MofeImYGduzRk8AAOjWChY/YYFATO2Tk8ApXwTgBx6oVGv5LYZYBR9F9QBU61974ATE5hKhUYn0VwCIxH7kGCQzAEIJTaDw\
dj6WqJHVKAUBAkMqepnwTWw0jRCH4IX0rdqMiuQ+Pna61L1rcWdHcBenFc79QQNng28LkcFhIqsEn1sdTkhwdWx7EEU0FEr6gY1p+Da5Vc/2Sil49N9XKMlz/KWlsfnVJ691NAaxp18tMFqv7LDFsdK5GtrYjVH1\
q8o1+WEkRCgoCz8U8+FILCgZyffCjEmk44hYf1gfQNARy/ogCu8WnxYhcJzXMaO34ml12k2R2dq0DGvgAW68eKwBNYfgIrIveTZibzOU6oO0X3z+Dwna1fwT7/9x+FXnip/NqCSaAXUL9Vzq695ezj5FBugkUxV2\
drXQW6S9c6h+MXTqcD/uwJHdihveihsTCjk2Sl2Ld8HZq+bH1jexbqvizWDcpDxilbRfuoo6kEG2uRGqpnchLCVWtKBwarWrHJEU3XORVOZFi6z/2h+ZC3cJ/4T8mH7kS4JLA3ct45EAe5u3fA45S3ygCY7C3vEi\
UM7fhAdtoJX9Rfo0wZJWQukoV7K+aqwC2cVw9Aux+ToeBkoAXLypvM20oqByyFwKROgspoUpi01U1dR88XiriOCMWYYNh0tLQDrewrpaBjHZCW3KydYFKkfTgWKECZEmjj6LmoiABM4OwIF0++o4muwA5Qt54kxl\
i3WZiuxN34lZ4QxhQuou8OcNVUMWIpu6Ws+G+lR2+pK2nsSnrertA/YJOu8LVMulMkVhyrlOgs2jNPPuEtaSETWoiV6Dz9wVSJpx0dQ0uiPS3RGigV9ZSk2Kohh/tCiQlFFGXGWxARVzWgDks1+uaUkJpMwzyBpY\
6aQBUz7QbASrRGlUrR7GyvBS5kY0lm0/1TU2I27QkCpLf0s7BQibM19V/DE2wt4QXFJEvnCYgEGly5YUpsQhdlBgoLkBIU+darcFk2wHdS6RZSunkrjq2k61tJ37yVNLaSspVFeVjcGw7jch3+7D+Q9f2h7OOibS\
ej6jIVxsqGitgQIGyLIAKp7CM31+HP/gMVtlEY7VqXD5/2pgcKcqUOBPNFgKQHvuVT9hCiJ8OQnyk4M2rOkxkF79KXwwx0VUAghB5wmZjSNu1r8Ol5a4D9Bm/U5R4EbFF0GBHpIZbzhqYbqnhp42ImxzgmdEbFmD\
hlZ80komoSx8T4tM2uY3MG8BjIEBlG8i7JhhitTUs2MWohK4IEgDDavy1pGyzR0L0iN6oUl0FzltYXPmfteUwTWEa9QWdK/S0WUwQSCeYBNEObcm7U6L6+Nfq2bwkfRBg4xzmw9rwDa9cPrB0NLCi+H9jdHJZLOS\
x+3cDaYWDNMLC2r8HbzWtYHFi7Kq85sHbdwNrRwKbevvHApucbWDse2N3/JQO7ezyw/g0GdvcwsEFa8gsDa/uB9f3A7iZr7faoGMmhqUKwTN7Nwt0fLput4IOv9OKlgQTRcRMIE1vW79X6p8vRBrjFYxn0A1iThI\
raGuqHCiRbOMY3YakQ73cqH1soXxmsPiUlrBJ3u9pijar1BFK8mEJWsR8DDt0W9W8ippFY54tmm4qeVOHxUzNVJkhRFE78zYQhoTxPrfkJB7v+a4qgg0Sv99eKdMl16CrRzonRek3HAn2vP5vWP2Ar0nDcH87y3B\
gD3CF4N2he6R8tANrOIdn5gRY8xt242k6GkKI5ot5XhAPThPg5GEBpC9hr1JHrA3pI1+r5QxBfyZW+4ko/FxpFS37uK7RasCdQY9gTm4STgkOEl2gOEOBE48ZcQI19mctRRlf0g6oKQJKbUESARg84/BIQrCnXKz\
Y/YfPQCKhI5HDz4/BU/YhsBl2uKQLbOZ4Sr06gksfbcAhrLygEfjPNMkwHIRQgPHbiya22IEgIDwoDGdW1kjnjYeXbiqm5Eco58lH2UGZewJyTbHogJwtAWqirsxSCPD5otkcjJUdOx4OF31N/i1Hbjp9ISJug/B\
9UYkeNH9grXUAerfsNQZlFn4g8Nk3VX+hwccXmykj/POWz4MAcmhmZ1AysNTxcaedq18GjGIgNh2ktmdwEUfJ4fBXGUs6RBXspRF/wNtSHa7SyTDsapmARHUxQmxqgUBTXWHQSiuK1GrBK8FKEAhRJBJcbMg9TwZ\
Tc2ZdqEqj/uDgtDuPVapNFauZZMD+j8px7hz3Caw60mDHKH3lyYOXdhirciwlZCjwllJGY+lRKAp16Q+5h1k3PlNNz0HhuHU3P91OYuAWNCehToLr0BmgmscG2S7vuhPgBff4r+4ZTFJdyyFjjDSIjarvIvZ+GUf\
Wz+l/aIFwzatZhlaDQKhYALsZDN87LZZbJZVLFmfpIYXmiaEnjz1aaQxCWfWUegkVNRjMRndiKaegRrOlq+nGkMtO73RgZhETHPGWw5kmb0tpBN3XM2ckN8wK/CzY3ivXpC1T7vk1qnAw1DvMpV3dhzLHK1zfOU4\
SmhT9WW2rPrptn4KNRbOYE8UNweSV3v8Q+pGhxgWVW1L33yEWW1fdSb7hFrdmo6NZel9hNuzZUPXqibINOLzUjqZV+sQsuAYkCBRkl4YZhEojiMvzCzLeXwsoNKgYjUeYCRwyMPZlL7efCXOAc1fORac9HsNVGQx\
F51QUhohjvLgx38d/DUzNfWOvVK5hZT20gow9gw/EN/zFANbChk52khlmSw+ul4FQpsZBbFbfmjHDdyQpBFk8lYkozdbXvBNLjpfWtKH99GibVFC689WsaiPaqZoZL10ywhs3UmIAc/wZrw2g6zTGKc1W54BtnEa\
JgCXDpvgfm9FTnAToJNWxKKpmDnZJSZ76CCVBJc+b1/FKO4+DYv2NbA6lgOTvUWSzUFfQ1fp5eLRAMgLUTfjFhTnGclFlmkI/uMuS5WFJWgtJlW4OjdjN8XoBdTciat0SmsUUo39f/1sKKI71TJ1QYrMkgwLfxJ6\
3/MQ24JQfpMplQhYhnQZPujC8Bp0ew5+iSTe2arveQLjuP+V7/QdopwXnNRbmTUxKHokeGjtuarUGQpMAvEMFAEgG7YhEwFKeMcUWQb8bQYXnHMQiHGiKU2eZA7hmA1ElI3RLFCRu8DZf9XM5O3wlJkcopoCPilo\
hnJH4l9qH3qsZUkJsr7nvS7MeFIwEjgwobsznOS6HKbLHKmdXGgllhs+YMzD1vubldjMWBGbA8T9GwRagNaEwD9PVbrm4F1QWPBrHlrswNJs+HAmW+nlx9B7ahU0r/EoHTpfnYygK2Gj1y4iFV8pxbfQVegj3elA\
9USiSnqf/1JEy+ynP6rHUfyd+doL7zf8uZOk+0AH0FKwSTFiKjdlh16ZW4BgETc1zr5x403BVUNan/Q0HuG7Ypc25TVpGJVg9Y67ir6JU9QqjE9hl1uce9e/zedoLTpgLB5GSMeOTTA9fN1ZWH3KRQ0UN7BLa+C1\
rsQTzFVhW0VnyLEQ2iXYtyHLwUok39kZQmMQ4UBsl6g3fiUQeLeNDtFz8vA1XCxRYTiWtK2slz1e/RsK65eKLGfx4g01drPG6RhKW288DGfzIRG3XEBsI1ZRRNiY0yYKMENl4Xn5diARWZmg8JL/PY+/QgnkIgxH\
KYcD1RyNOg2WnZVH3sd+IqZ/IDDjriAPU5buxlmGb8pmozbCejnWD6y9jjopIuZ6PuZn13C3a3RnePTs3KeGm0wOk2bn5NuP0zwyUF34Kf303woabQWVLgTHQRhyUF+8bIYMl3l/PdHtzR4DuDUo9PsPjrJMskIw\
60v/3NdrkU1yFOPnU+TEyq0bQOXxoPIZN6LPCm51mcpwmmM/WP69x5f7Oks6qtNP6Pr1QHWPZLiLzPDma4gMSxXWCwLw5gwN8h594l99Pruu8u/fQuUbPASaELyMzGhJDFn/cUC3g8vu7+jrgnFgYuSRfMDf1gZt\
g65a4ymPqvJ7L2RBtuoYeQdXXcLt/X8vZAmykYX3Kjpuw+l8jkO3aSAJhZRnVdvvMwYZD917qnjAXKYoGylD0BpqKX6U1AXTJz9Xgceq3nJOWF7pxZP1FfgayrYSjIwqE8o0cHSTiTq9vMuzv4rCuuVqfzbA68Jy\
jLqQbiBmQ99yVP6Lf6Z6rVERPvuLopuHuqzkSwcE0CbPJYBd0WeTR66JLun309ZhLlzTLMaxI7+pASDrUAx0KNjRBf0yRhY8biECZqcWL0YjQVCwPhUhV3EZAGt7Xc06gGORNKYUUtCxRV/0lBIaAiPYpzsPJnb+\
EonOGMk3pfOc1ZAjSLZV9GEr/qvzK4SG+lSAejG0oxb/TKAUxnXcQvFObf7PAV4MYbUPCFQF99J51Nl2VUah7k9JlUKgJTpkSNS4LW/RYmQpTu1L9a+B1SUL5HqgssifVfG1n6qmYLqRjww8QwHGXuDCfH1m5ywG\
8FKuVnecNqf3YAaVgqL8/0WCnTo6IOEDYPSm5hT4cJR2q0OvZx5DHklpvleI4bjLnt/tmDOubW03ainA2wcyXm4gj3KfyZ+RQco/7DoiJmOIBYSn0VHKlxd4tfikoExO5wRPXpwi6R6XNbZFHuR/Q1pIJSToRTCB\
8r4VFKC8WUe1UTmElJ4lP0FImnhV37DNxjZ3ckZSj49MZVWc2bmuQ291Y34iugnNWXvpLqqbyVwbTMhnrmd2lbQWKW+GKdDT6ZE8aIwK9r/FzO996pzwHPYcWpMJxKVVNISocotqsnSC2yJUIlzxtosjV0w+WuON\
B9XoiVYzjTPNTQOSHP6WFI3eFHkDZfQSYHMuQZNjz9TP6gx37ms9vnRtUMg8QoTm/gAgfGAzP7Lp3JneGiNFWfkDSykmarGntS4AbB8L0B4SyLgGbG40Ctfon4qomvSTDRR/f9CXqcBk7M9BE1TOAFej0FDjTR8N\
DrtBIYieLluUPUDhPQrbI2ZpE+mPPBrJ1y4Cs1tujO5wxWZ/UeoLaX0sAJs84eUWUgZaIX+mBeH8u4qG3rbHAgkIMtHocUqV0KptRgCExtrR/RoQY/RUB5YGTfX8t/y2oJb1f8Cm+/evUkklEd9FWwZx8Uwz0xwO\
PPhhHR0iFIwR79zlf7db2pUPwG6WDSidI5GqqSQ0VToXbDwIWz/tbQDctuYJg5IsYn6JJll2BtRhWY9HfwEJTWjF2QGm6FgjscPVxCaLVefHELB4PkQnWodxf5BWfLwzZMYQdJBsMOz2BZNjl54qYxKF6njO61pG\
sytGJYb+GZA1nlDsa9itOBOu+8F/3BeqzirC0EURQ7h1dO8QEJHDSrQz+RAeYOArCTEzvOuzjI+B0G2fkcOMZRHIwz6pNBVV80Us77FgGR5pVZGkir2SaQZAEShsP7WwFmdj5gdKU5wGWaR19IiTB4Rpr8+zbpH8\
/8bHicAuA4nC+WZhp9f9IRO2YAaYupV2DqpSNOkIINTzHoOX5fShcu4C7V/RddSPOgMeIQYIb5D4GspkDG1IXTxpFVhMYcarQMhMYqRHEAAEJANkpzVmWzNkcNBAq05TAj0ojmeTorhpddMn4JLzc3KpktlpQe0o\
nE6qlWLpDBJgCQKdlxnqUb51m+OM84b5Pglyczs/7xcmbReoZpnuqK3VYokGoBuqLNPZ3Dgf6LBf3NZCRqLZjIhEcKMSqj9YgdaZgkHsxmqgKW+m9wHGEHAe+c8GhxSdFB1wisjNZPdWxKoK+UBpUNI4zJTFP2FX\
TMh1Rx47ygfE4gu4vXMMYCnq5xcfA0NE/c3ptz3PBdlMrrKJULIuC7ZUviZQ8f7NGUbti22kXkwNRZ8jijorwa4bn8ImopZYbBAeHGeQYsYsCBWaX0eERGVlBKe2J26TIhyBIGI8uVCQY80g/K1g+N6EdHAgcoZR\
hJDFiZNhDLAuQwON7RzCLhZRxmGBcoolZAqLJ4kJL0qYZvC2sELhKAxumpzlGi0tc/KDDpnHxXcr1PUWjH3uS9yqF3VFwkRusMak26vcmEv67dm9QkWpjNKSkoGWebLAxz8isoL3xbjd+mwbHsPzuTRi6TLQp9pG\
Mu61at7N2XQHsru19OwHgMBiYVK103bXJ5+nQi1qIiBUcGUed4l8LFEgo9NH8HCS2Le3e/jc8zq8moZ1wulIyBokxPRwNFevJ/JigCShYwk/WYyQbMcFVmI2AnXSUX+0ZN/Pd9E1+xWRP/bd/E31tsIlYKxeKjDp\
XVzAoya4t4ZBWRKlYCaeVa0hfr+JAJpjafYxs91OhGAJr/JgJovgxUcCXg6baug9NcutdM+et/s9eM4EQDHHOSlqKbQ//qnLv/pwyP86WIddZsUU6HgBTbhFfIOWvsp2zMV4cxXtZ0oVAPQZJh/bmHa87dzQyXQ1\
R3bm9KIvf/4sXk+E+AHLpb1T9VgoGhskYDObzvjnYePfPh2YZfGpJZ9XNoWbiBfk4RNCjrIlrKOhx1uBKMD5yMjC/nomf6RY8Of1z0YDikJ3vQJGBbmBAyRKrrDn8Ir0TjF+It6JJM6OvT2uFSQ8YybeoKEw1mm2\
ClJFbmxMoysVKge9e3W+s/dipgNxM9aq7M6pmwWYI/ac83bn5Xso184/q9mMZgC+Xe5Gv4a3lvcsSA5VyZ3E2uertPg6x6yMfBKpE0BBn2dbckp6GmAM5Ebww4m+ki0mx34dRZm4HFmuvmlpVgy/Y8fZuGvimZbB\
ULsxAQDDzUU1cQlG2ZpqHcV5tJJEmzFAdnKQzONIDIAQvDulnJQZZhSdiMgkBUsC0BZiT8jJuawJKQMxmySrW6yONhqkw2kEWz1PeMzHGxfkA6bqCODdSUrqQF9N+w/5uVScZl+v6b8/Tfvnn/KS0shQ6J27myha\
W5qyjZW2WScZJj+K5qJ96CI1HwQUzr+gsF1jqH3wJBm4vsD4OZo6MXJ6XOUK5KhhJqk1Uk8lKIHMKSNJ8AkiUxDMjkuqPnIQXeyuZ+/XCuFNTOQlgVfAHCmodZsYXpEobw9oHGTHcJeg50cIO57Qe7XD/pOdmr0D\
Q2Faswn2/XoKYwM7DdR00LsQ0pNdMoS6HDaKzs/W/5sGTmzBKNQOYE3kMb9T83Mzf8ZpOBzVjG3AUMXydAwybHD9sc2OY8g7Nm5KW5TjidfG2O10oHGcmxpO1Fi7Q57R8opyYQOH9DaGf12YaeYxGqfwigsu9NNo\
CcYf7TOsFUw3zzQ/JrC4eGAwMzFPhN6mdgQIlycyjgNpaYMHAwMiv+SA5TH9xNQYNKAk2Oi9haVLbZBs8N4Vd4l8OAIBdxy8RTCGQkto381iqKNOxIGOhTen7sT4zJorE/1a2NvHda9E53DNMF/p4wPpjWd0WbQW\
A2nrKgQakQVSHYRoyuZdIi64CoGE7+ZDLUSutnCKmQOVVspCgselJnQwdbt3+e4te1WDrjcTbIBgc8agK/8SWw51OQFkZDRgI1Bmxgj59mgU/UZgldPm3DQs/tu7SPVRAerQyPqL9imuvxrwlWKnpkt9PBZpaR3M\
OcyruMcyp87R2mfQWJaIvu8sq3IaYdOFdbqNoBVqB5prm9NN5QmC/lJnHOWafGB69VZaT02UFs2I+OJ3HTuLpmUEiDZ8AMxtiZ7nmimqSvxpy3Gr+MgTxPNQxkWF9ND9Clq2MA22V1KPEWyUlLvKH1tYbqUPstuI\
uYAUtOroFGiK7GHQFwpM7iN9pmVdK21BYPfOt2YcwscKs8pZMOVoJF/GHzI1hFILkDj1mWpRkXkpni0xIRun9cAhElEZF5ixGxjmB52PeAqYCL3r2QxXVH3Y6LsxyHYn05qkwAPDjN5qAA2pG8AYqG7gk94Ynmnu\
elRGv6K0XYqVkHFHsaA5L6J3W2qtRZd2lXMxwL0K2BuybAHeqSoW+nql6DiCckYhuJ2KrTB1ZO9YFLQhHYrw3uGzgR0p5Sk8ekg98zgSy5QTnBwMxMULUUzFJZCgS1/3GvO2758wN7k2+1MD+/n5LzLZSjbm5yLs\
hD1Te1M/KiFHdHRboLKuQ9iM+Tqt55UNSNy30KF5lLyYe9XHJo2fhUWt2bfCkb/lb5eRmZ9A6vyDtm2gn4W4l1eA6EWUxvAWjKgLcFbR0QXFTwEqbHKwZDtD1QVmzGnbJDOz9hvZp44CDCp582e5OThl+fNhKrm7\
/lKqjhb3kvuDE+2LgKlUFEL4/qKx2i8rF4fMu7kp9is/amvcmPWm6+zYdhQJbUH8iJzSowXV1tH7Gb1feYfVfyHaHCR6QfHx/16T+Yoa/nwu9zAv1p/pb3e6WXAYLzd5odBYoiAoA6WjnGBLJINvagfGUI5CHEAF\
qEZYCRlLVEylomZc0or0/HcI7hf3Ngv3VxtKaSOn3uehRPlfO85dHxlZ9hJcOxvwnGGtIGFuaK6tSUE0B1IVn9GP639JnO8qfjJAyHVZU987Ablq+K8aXKsHpWdBvRNKnhcCbMcWQXmp6Fc+cWdu+UoPAfs9c/IT\
9vpU51EyYWhJpZNCve7EPnYbeEbuWqRapFEtArk1dQ+7LkDjKcdi8ZWsBexHWqOSM5ioLhP4mjKL9fMwEcs9ce0W8Q1VJzS5JdQrhCey8aCFc7uQcM3PV9q4i/grf49rRVQ/OgL9TRxepn5m6H7AQ6xE07Ys4nMz\
AmUd2K6MkDiWT9fgKPTCjb3MOmRTlvJpXwxHl/KGlyHZgkgu4D4ZQWNRpKqv68V6CTCI4EFwqsgrC2r8GbN6WhBWy5yYhiiMgvyxuEdVAjMP54bwjABeLUj0P+0sPijrZABOtida0rhcgcu3XZqFvCNBGMVXOJl/\
IFgmDrDjLV2g+Q9d9Kzr6FPvLNhRTZVqi27IDranMRiqDL42Lw5GuWpc87tMqtvoJzoXRnBdYWaWubZlTiPvpWCLvLIOqduKS9iAJUwJWlZsC8FJYRr2je2bm72gxlD+BXDUFl/yqoWtaG9KrmYr3uaS6Bk/joC2\
wbcvjUZhXMuf6Sz/+Y+fwnDEyZ4U2tb2p/cf8GqqrnGu8hJ9WQdWuKCAl2xg2inM5g+MZ00Zio2wDzNn8RJaRlGV4KgBzyTjpfP2qHjnbYIEk2dLaSDqAMWFlOBWlGlQhvkLgXs/y61bYUPK7vP7tb+Et8ga62b/\
v8PwjdfFu36/OPs88F4rKjv+F1PbzGTYEeF33/ez9i8Lf3N7s4x9/P5fdWkgEYoXqvp7DZgsp37XV7dK/GT7kQXarBk1O4cc4hV/JURabqh56lByeg9Tw6vcGxSAAR5whitNKTfePzoTzE1B/m5jAUPDyI3fRife\
vwE68UijaCkGu/eFICnQm+Crcp8SOaL6BpppgYhD5Us/ARru/XuSA3OoPqjxq/3W+JHgmw2OskDh9ToMON1UCvN6SkC6hQmNl578+PDy+nDEWX0EBSieKb6ts2HQk/wbjAODAHJibawWYLO7DSJZDMe1pcQayqKe\
ZrJLaKGuay3yKUrTld9yUy3NC7/Uz4Gs12M7CBr7DyBjw2u6td8ssSJgIRM/Cm3e6347Nd8nLXHY/f3+46eSdIHO4F/HQSP/W7xNcOm4ZURVAABLcVQvVWDDi9ETuN4pcqcEpbGK9DIC/lnd9mIxIymgVBRq2Q32\
2iYs90hEtuJJRClOgAIMl0qzMnE1erAqkAtZKEVebNB28WoZ8QCiHXSgd6HWgY79TZBXuNS34OR2fxfrsAVieSMAV+blykDFyMuQBiKfy8JxZZn7iKoeZm1U96n/efzrh9ejouYN6qhutN/XyOkAc7uGBQ3vi1NO\
7eqbykhhTUCSULT/7HxvSfryCjKNk5ybkPKQMTbtVkDArgGFs3znuWdvXv5izjOhvbgD2KqcInLMOnuU5HrOpCh1cEw0pOgV6DJSBEL0Jw6lr5MPB5glDSbqSsotuFGk6Yte7RXzotMck4ZRtHsIy2BFZBoIqwU0\
YB0x5kS7cBa4Fpcf7waAzSnGJMBQRNaqpBv/nRY4ZlHtGrd3QJayuNWomMhcz/h4/Tw/QRyPu89MhjUcmnj6I3SOn9LHQpw5bU8ZMRmGeom2GPmJ+u3KvQIZQjzZZERlH/e4eBVUGJbO4JnEbzBeJTz+sfJtzwE/\
6rSdUUBBASDLCDSaUt+5kUOC5sk8lXV/TAPb5k4HrVKVS+Rvz5xQEFbqp18W+zhfi3mf5OIJcZdUie2AldOV4ZE/COSMBh3/SYYWzwQMAg1WOmp94HOCR4+nWCOH7f5iB50jA/oerH6EK9ufW4gZ1RCRb14oueZl\
kQx45TlgnHhFkf6t8NsI6bBbq9lNTkg7TlcSxDufOh8KQGxbFPGehX987rv9DmHkS9BMuFdrIeromSLYj2IbhhCeQ9IR4xbPVuXDScBlgS0gTDwgvJjl+zXWx7TfCErg8MFwWVm3m2AELINTzReMpi82T/uucEaK\
K3kCuc2H9K4X2OWJsb4uAenAwAWern5+SvC3vRnEkvhO69qN2VMOumAZk+lnN3rv5dowtpU8BiTJjgTsaiZEfPG4iq3cvgVW+Xp+1cVo92Sdy0668JW3Jwylu6Sc3MkFjhBT4/6V3UjZw8aB3GhVTM2jrD8re3tE\
avdVPGuXFqvsHnigAAm7euD1frtErp+qgLiBjSHVYP3AKKGAzsSFSR/AP4kMOLDpsJbX66nUiWi/9BrfhMQjRBEiJ84TZ+sdx/ofLO+gxEbab2+O5ejSLh8fPD3T3wSCz3rwJM9Jtn8bBOlErfim4hb53YqsPK7E\
YzhaKGo/ogiUyIk0T3AK7zvfYhXCegF6IGDNON5gxL1Qt1wypuUHNF1rH4uU66Ki4vZCmsm7bCX4iTw3ogUqeHii4qDDHvNGdR5q0+tOiwmntt4EshUi+50SvKjT49tTV9Q4+7qA+KPruC+asdgFd8ye6k5FRJlN\
LS+rV1p8oooaWBlWhAyN3BfHW5RLLesaDQg2ul4PCZL65TS+RLhcqA0D0zPaqCljB1WwMXDHfMAlEhvPZr8DigjGK0Xmw/EjbyJjLkK2a5EIn6p+Y3wqlTJ2ezTG0QbKHGLLDiAoTpbblP/qJctyLIWGQZRMtThn\
h5MlxPkTy4KFqsaySvJwzZfZt5/HrUrCmqAOZpM+zF0Po7bM5JfS2QI/W1GcXh13T8T4/4bSHNWg/mNc/GeH/NtNNRGOEtSi5WacLWR4Vq8fMhqyuePpBHGqXgrMVPlcnO6euXbGBZFhxNwgRabn+/aGUpP3LvHd\
wsf9KqSn5EixxljWiL3PzYENKQP1AVAIrn/Zds2Uc4zWASYq3PwVg3nIAF17Ms+pxliDkCVvlczxjD/0RqYUwJIYjYGERaNig1Z6x5A7wIcb8bBUmtzxsig2wa2CDtupeQk+RJLfhywM2LxA2gWyF0TUXcBRyRNo\
/hs03bXiyrKzlg7ejAFnq5LYi92psKZrPzAIqnT4XqnkR1CgRsECggH++VdZEFzlmyMfRMOiU9I3MLK+qEK+oKIkOqRgtRcUpBrKAc6mfMt3QnWH+hUGEukVrbrH5g8j74EcJN22fYXsQ3euAPqarveh+dkDGzAs\
1DcMTpb0Pa369MAJPJwLinxj/4ukx5uoG6g6azFJ6QsFk0o1Dwh1efzkz1BaJgN9mH9nqHsg/MIfXmwY5M3b0nrPdHrJY19PySQntxEhjlpAyCt4Mt4OU0uFsdd2Ckv77FTshIj/SbcSVdfp6wtHbm5HtYw2ukKn\
0upbHLkQmQ8Zkh2QOke2oxMT2Md0ErQG5RQ3GkxfUhwcBnVUXUA9XXDnsG7iZLXaS1A2N2t3B40alr5ZtbvdEVDL0OQhlOP+FToZW99j2hvnuk/5exhmuBFtZwkzzdRQZYo2/KVc04UtHAlwizz/voZGMjGiZ4UG\
NKKPH6P+y4eQxi7GQmWCaxwAkEzVUI9zR1edwpKXCRmCyJYbKGgPdYDn3KwO+pz0nOJTUfIFiVn+4ZRTdEvJ8OazNltmcN16xzvWj6DETTGAyLihyWMbWHQ4rL2IuCvQM1ISgjjvHhStb+qtEy3ZnvluB2BsHtUt\
zDIQqZQjkXnw1z8xyv0jAhJLT1j6ccpFdFGFQZWxLyQA4FNqMqaAmLoYtBJgJhU6g45bMQcb9zja1m7s0HpwhIMlpli0E6/Lc2SD6HiFZ/X7YO9RlRr2d+iPpiPeqtz86H+i4ZkJ8tIh9bg/KemMfNgPkiYN4GzN\
svGvPrUU54KF/aHu8VQo29Od7zL3ZSZAv4zjafFOxJ65RfciGM8+Td5hhFHC4buYjyYX0owfR1Ct3Nu0O8u52iIi0Kqqw7TC9iOuhNw6QitgrKLXFSvfq3OKkwrv8fn1HmzUc2+9sf2Tdhd2Y9r/vX/7/H6ypfRS\
UvWzfjzcKMd31UxQDETzvV82rmJ+PC+42mov7FRfIZSAkfGDa/nCJcUmy1rnvtLNJcKawKaf26DRugfeb8+5ETLKU+bv2k/hN4oVBxMqobsm8IExE5dv0DNB5oiMQIXQSOKZpAVfVfuMFI5RaMVE5/U/yh2VXxOA\
tBkl6vTX0Yok2vI14xFm3ew1G4AioUwnxE0ea9Tda7HS4KNs8q9Z1NesmmH3cDvNPE1BoivZdsHhS59+6A5Ychkx8xrP04bDGDdHOMe9qUTu6mhKsCTtYLOGcMBwdyswE1sdbHMHbvZy13974X7ggeX8+xvIrA+c\
kwp2nFWoryDiHiSQ3oXDDbTOQ3UzLMmZKBZ3Em/0XSjE9xSB249xNog+TUj+FqJBsUrn9fLLTh/Ynw/uFw/5ClRP9g+O64VaUZ3bIQ339Hvtb0lTbaZve0dFxGWFndi6ll65xBZXU/yIXxyjuGiCwHpBgiA6zOEh\
ltwdMMRTREyEi8YjkDX7akgJesbtNySZrxTLfjiRs2JUCiNq+pnbhVrHtSBGwXm92hrAmVOXKul6xa5RTCp6M6p+6HhRrWGTkgPQBi7O1fTsGzGq9aU6qxWNSUacexOh26//xEZG9mWOTPmibogu0yITpq25meuC\
q4jwdeyeP7OEVtY6QFwZqeL4IBPuYGjvn5fa7p6iZCEd2FN4AUvT3UfceRI+kdq3BVDLDDUsdayAdzPs/W0Dx4iJ54AWNh/JkKNFZJIfjLMUthRjhgZVIPP5QDqAMELkLgIgTqs4ve6Kl9eNejab130jTAO6BRzU\
qNpFLB5pkq76CrRJeJjYXkp6vYc5buFc/iOouaefeARZJW/n4Sv89aUjF4i6hxvz2kawUVDiYJElGg1h2bUqsjtXJv9IRlbFuwiOOiMke6fdFyeX0h0O3zuKpGr/kyyVPOQsd+yXY7Ih2zddCjwsg2e9ho84gk+3\
xPsjtAsjQL5JWivzUKmwFshrCBT40oFwBKwyPKfR4USyuBUE6GRhz2jTViUdVljQ2WizOWK/ppq2o6rAtKPvUxUFcOgIS4Sc3NDANIVlf7JZoseLvFm/Ht1nCr3AUTowp2kRlWriWm9gVcc3IEarsltV1fBYOspU\
EWWMSCnCnlhAX5GS7IRGfQaBlDh7l2o2gUqqQTIOulAu5QeTjpV+zvaSVhDRgE0krGLgG1DHVNPoJQn0xHmWmQUo0aAD9OCADT7rFPQwBYTEL3JzDn/TkkA4sXmgpUHvF06g6y/hT15JidObf2uV9iGkYixajIj3\
5UiI8BHVh1ZPmXTsF47HpxLuTJt1F+ydaZvC3QBNZ2oyh6WUabBsnX1v9eUVH2K3vk8E1AUaV1Z5hkssvfX2iUXjzZ5k2QPlwvfcyabYFYfm1CL+cTvWHFj6WPS+kD52nTBcvpBZCXBUfDmvySWRRCntJJ+IoZm1\
fob2dgwuWuBrcUexHkHkmla8LEPgoR5BXDyu9ug2HX1j/uRpaUxwZB45GRoPHgIGhIhYOk8UqQNBgC0XRkA9STuPXfGyR3K2gYXvigBfVsmeoZ1mpoaMo9jxolCPYH4j6FM4plcW+wnay2c3rFXitiuZdbs0YPeo\
2QOAfX51ILiUDFAI2ggz+SVTrlwlvwYKbhQmY1H15rg5uByfy8olgB/HBNBS9wnlubBLFLFwzA95At3x3VJSTMcb4IwgP7zW0oYA3fNZnjoKNhJnTo6jeCe4Vw1wtwB6irdeASVI65zwagjSTQBrTcb8ow9QlkzB\
cBSMmG1UWzYjkdKhSoH6BsYJqcnWwK1hcK1E631K7mQXhN0WZiFDUjKzEX8BynZ/Wg22ozgVEZIdmm3qnPDdIkkqFemYBqcK+m4Jw7WQhp+cF2FpT+IqC2ImprpSfOn+6jDCa/2k7BKMBBhL1hulPNYc5hYepfsJ\
pK+2O4l8rlHtklfkTuJr6s/9x6YZ31b+SatPbFM8zYi++O4cEf4EEumLkP9PFNZ+Nrh9emexAPSn1NvhSXhJ8JOlVJEZxxschSpCLdXas1qaRHxuQfRpzief1vUpVlVa6VVzhh+to5sGTmiRitMJxzEKssYhMtUa\
2yg1plR2qVDWrViUGtOjKsikn1fV9im8OZmo0zcje0FLgbdagtOlGbreTm5G1U0Gk4XneCkyr7ZnbkZ835DcmQYBfNyEetZpUiu3oAMsyxwOqO2MDr6KWzyO+esEouqOExu5esD+qaDUpxqmmnwOLwXOqU5zcTkG\
u9oRsC7VKWGiLaupOZwwlh68DyDLfm2zm1BBqtHuXSTtVni4Q2pfbjtwbtZ4v0Ntw/GO6PWxquuLcopG912YNM4hQvsFsBz0Ee3LG4dqbNNrnuYOIiurFsw/WEaaMUz3fbwMwPgadSjqcUv22tBRsiR7Eatk9DfB\
SqAk41bxxk+TLI8n19BG3EKeGIEqQxx0Fi5FsqHpnXGnueeRPX+qDSXgtWSZaH3E+Q7oMXj2OaHtfD6HoYUV/rAKOBOcUCQBxAARowlBzIswNnvJ4HQ4xyRkfOaMAZFR5pGh1k6eZiLcDjGLQBk0TDaEN14kg/kA\
4uJkdTKCi5tkClxVfsR3T5sJ14J6OvU5GjfIFgysBP2pYQp3MeJCy8PdBNBBkpk8ZA1okOFAxsps1Opa55nDpTdKq1OoRSIKTFyESA7D+x9achJeoYSUVEz9FUyCsAweyM2DOC0s/ANWyLDrcQDXWlTJmoOJRaAt\
dL18gSfFZ/T060B+HvVennki2yNO5Hvs078J5F9oYSG01aAtASk6IzgpzgCx88nEL1WIK7FB2o0nYlHLjQ0Wun4e7OucUslc8dmbP8svX9BUATiB2iH4ttMLzXN5zhhgDxEXi2HpOAwS8VbTzaAVORxVJOS049de\
jqTqeqW6VrUr1M25UFzeqRlNPjBANZh5s+wLWLk+uRdK1CSnw/XSh+E2Xb61mYv2NZG8ueQw7C3AcdzqjSbQ/Vf27e12yvAPm5tPlSZdMpz22wFy+nwSGN/P15vY2obGYytd5spAWkpYoFsBXMX8L6Uk6qadSKlv\
tq29k8jnmggV8IGG0vGjO6i/TUChlbs5PYVhxUzQUsTtj6Ee2mC967r6XjDcFg7ifWeRpvldOZY8txfjkNxqAUw4kq67sVT/hCvmwZ/rzujh1uDOVTGiYxCUl39b8raJicECo1VrZusNwRtJLg0EilrUMg0ek/ic\
5TxtcILu9UKJqox5dcSghF1M76/DWIVcj5qX5e6V76Sgbfye5RAQNz51snC5hKB3DqDeC0F5KJ9Gvds3APIxpvbm0YzN7VYhfp8KXFOWa84yANM9DIWwQSmyebUHo2ovRsgdKzBUpH/Hm7UPb9FGGZqTP8jmXzUJ\
aZOk1wQfaaSi3OkkswS2Scmy/j7Gh2ESPED4/GYkc7Gzr+kuYH4b3EbpvFlHLBqwRDz83yAR+5NwM+iK1cWUaXACM7N0FJPkIJfy92iygh48gWyt5GE/kHWJa/F6PqAwRFZ6f5GwQpO9VVMg9YkTfq+5E2X04m0U\
zXYaVLBA3exqltBQ3Y1uyZcQ7hFTTRdztgKSeEdh3MHwjp/G3w1ZlEXx0LrHJC2fXEmw/EG2YyDmr3vjqYO9FXB0lb2I7FHT/2FI3jbePL8W3r6/Htl/ict6hJ4KIJQ95QhnuNXnzAEaF1CwvJC6OFBDxXVypDJN\
V/lDe7BVojP9q33yROja+6zO/e91Jxr3/7kZPqWbPIqSH78vwWbmOg6MLvvE7I+wJMeRnFeYInIFjbTLgZfAHMqI0DHQSW8ajZ615zQXB+yMB66MIbQOrYg1PoQXh+Wp6fDc/PyvNz4fkz8vzJ8PxZeX7a9UzJPR\
qevyLPTzl/kb8AGtHKoDascGlEZ8La8P20j9JaihdBmFlCyYt9JUqmxcmLRz8hCt5uEK109CMksSEDNm0KE/iEWGtEEJnCb1W42FSDuHrrrZwLcnfIRuMHWyt/Dx7gvTn0zuQPf+uqdyc3Id5xFfQraSOIZYQSNG\
kOvSP57G9dpQGkyTinvoCpvGf8lJTzQVJ2QTzKEC2g6KZXq/cSq/RFEAHRCS6vOX1fqS5MVF2gLcdRlaAxx4lyc5xvZNz2UhmBDVdKPorfX7rXPiVXBA3W7ZwLuZ3ja27n6FLvaONWPy6p40ywhT+J65fttWob3x\
Vs49Owl/Lle+2ruF5yZaJ7KqsiRjrazo87GgCOkRaEPvbSfg1jr8PeC58/Ks9ft4HW0FN8v/3K5Jy2HxiF335HK25ZJxwn3MOOE/AhF9xnnZoF8AcGAlHWvv1p6PQLvol/Evaf5t0RGAayBT9FQNC9YkVrwqon12\
LR1xRqBo8Hwd+ffrW2+8WfhWkAtoI5bAW2+xU8yFUA1JofRbO6Yvw63mR+FaYJNcXY7gU8krEQgePz3OFiTFrd8nJKA0joP6TlR9fK7kkUc7SVKzK1a2X3U33bZ/X5M+H503y+XewXgPlF3BaAuQTMNHJ2v/0zp5\
Go74jW63s4Lo2W7R346PfxURU+2tF/tIsf2e6zig4/q//M0hJmIdfUP6GorhluSa1gAIRIXDC42AWDy3TB4PKgg8FlnbnFRnNLRXsL5xZHnVvUD9q4a33CcljwvPYX1ifGmPXLik+85KaEohG3MBx9k/EV/uQ+gx\
lnh98WzDjPGArJ8h13v7f6LW9t9zujmYa84NKwvPx4a3cFJ+kiGmmeS6INmhLPBTyHDUHt0Xyw0jyWQ05btNMoAeaLFprHVII+lS9YaB7tz9r05xAe6S00dAM9Fi00Lxrd52btz5nBQnNsvYXmAZmoT2W9kcc+kY\
UqXoUt5pGs30O3D4Q3TveVHswIzbFssNa+CJEKjWRw+mOQmADlN0agjb/QXwC3Lpxz5YJpApA2Gp/NqqiQCQ87yGDAUjIVYRozVG6bHbprs0KzCfZG1LLB6AthGyWtf9PRXOGCpVZFNo00UfFw/JQAjYwmBKYJ4F\
BmkXZQh4LSSlPRZiK3ZHLPc1RQgAkxcCKCxo7N4aFNPc6y62NzjA5OkGgiASyMlKM2Eu6JhMPWaJ/WY/2sZB3NcqUfx75xSOqftnQ20HizzoWR4ifcc/qX+c5gUID6Ev0KKBBgQz4KCkZ07CiKPAcSg/jRveY47G\
jrT3MoE26NLoEFD0zXUE5ZmxMbnOsXR/dQqE0qgknRgVqksKFqE042uAU59LgLJ4Mcpedws6iz0xG3arLgJeiowPaVPOsaMgXXVqymv2VFI8vas6gobJBTic/GSvy8ivspx9BtdL5+JOxWS14b1IUfnaAoIElEvB\
2Qx3VP/EMYY3IJlIXOzBnE6D64pWnTdbNBYOGwbx9TKkkUduHXEfFpd1K+Kyn9VoQ0TPZGp/ZHc/GFScMyngtPSfn8WLbXPhaeH89E/EixI5ausVcE4ixuweHbnIriXFm1C4wLy4zzOUeQStSzQeUkmARa5MSF0y\
7PajLaM4gFZ8mhMhp7AzZZF09SWdYFnoMxz6SugfdRfqcL/EspNkEe/dF9YgEBHtM4FT6XE+YYc4yyd84E8uAwsHKN5k7ozWOTgPGdRHOzGibcFqBb9YTCK5VvCTysKWh9YD+MUIRuv7yP7UFjyvDg77XbIPD3gs\
ujrslmeQChNSzONoAGRMhiaBJAIdIb2TOYpxfuD2r3J9t8cb5kYYpkLY00w+3GOZMJqdeLifaxbLnGEro2YxX97QZz12OYLbugJ3Ku1H5XP1cYSklJII+/pCzuxvZHEgHtj1w80CaVQiD/YiqF8fYSvx23nEUDJ/\
rOHBZVeaCYv09n4/1Q4f5ZBu1fXjhvuUYB/uEkoOlJYzCaHUO/CVcgDPd2m7ZANmSHgK1V75Etpf7eTEfqVM4O9Itim5OvheGtve1ZnZfpTfaL1NCyFciT2L6Wn3hPzHapz3COEGEdhsWyydn1+nsmPuN4eVlCM6\
wEMwwvkzME8J3UP+4ms7n0483kBQaXEmOdYh9PH+riuZPLqZAOY+yjo35GXXY8b+wwZwz0u7iCXocicGuVIn2UQMMlDgaFbYFXGHUOgJVzuK+8A3ZcwE5nyJadG3XNSCWDJGXq42ZdKSiKq75YhdnK78SPKS0Aqv\
xlSpF+izxHIH8aMWY0YjQTKshNIepxJR+SlfStkVegRa5aXJfCdw/Sg0hvl30JuXbWXX6QTn/RjQsbAq67XLMNvyPZowvE5ZBdZOrE5JHq9sFUVyQuEXN/y83ciKUyaD5pl7dKux8Jt3Qdg4WVDCRumBzTw+s/Gl\
LXvmTAwOVOD+W/EMW6Wf01mD1GSMDBmu3AvoRgNRUluU0ZPjX4FIyGz4UmlCVzOwNb1dq867i2YWz6tcg9mg9r0ak8UFZGI/KmkpoNG0DFwByPFWEPrwAjKKS8WozlGxTkgXSk/oXwhI+NGpCdykmZdo/NYrYIir\
2LFZfekekiWAHNvXH6CixhO6bMvKkiQG+X1Wkvw//AhAlzdgysJM9fic6pj6YiWL9mgiOqvHnQBv/UFFuWfH42HSwH51JYDvj82ZTWANqggpVgTg0dWvjpYBF4Kmx1Phm858aOo74IjqOwDHBrlMGKtgs6cV0Kgu\
+2IPjmEHzZExEtaHUIosXzhEvQT4sCUU+LAuCCfkpvTyw84ipJh0+6xtBgET1mXld/ghJ/KvwpoGKbkfXgVUOfGKjSpjuB59n4iB2tCmcs48+4+qXoaTtTjic/PlJ2H8W4bgU9r9Yfo2uk6knQfl/7OTTVa7/FyK\
Zg+OAL+KIYWyvQaNHd92k+H2wNfP4An8+hPhfRKrAszl4wJzi/pEKRQAdYHU0iS/WnNTOqWjgAIiwUdGWie1P9r3U+qWlC3qtVFn2WBj6O5lL6SwR7gjz9VjzFtoZkyLHjNDDr7AtgIFhOeJIYIGV+qlPEqThsvc\
Ek+faSiEuVgwF/8gLzg7pK0X0n2psAioxQIHAWsn0E68OOXi/aVSH6f7A+VN1Po6BFwQIFq+7f4EHwrlSKD2Ncr8nLn9FmeDBT8UPL0QbrxnD0ulxTEuyAQhorjNTzDOoZBrkcGUEqPqARhKOIWGXLwfqR0PpR9t\
aPFO2VtH5AqSLVBkPG64bEitvtfiufYvKDmvB00TKyaPw4lQ/EQvlXu4y6VR4T08ofGFnRpgy0gzkKrKEecPJoecGEwxyytJ2swHZCQerreGYAevtbspocL9Rq0stnbwvi2scusbsY6uJ4Gu0mZxfsJtdTo0GKU7\
JetZuQ17uBOHkl71+0mzzKYyyLni2MTcLDqsEd+MT4GIEd2U0etiO7yXF7XrsJ8E/HKJ613WvviWcG4NpycLCa3Dw2mryfkNzECJ98cRss+ibc3AKd2gQIvzH4Oz9MDkxnlQvorEIEkUvD8sGu4aRiih2kPtTATQ\
tWla1kHrfQqELH72BUuVAV3K0UFvEQ8YPNTtbO1kbWjOPZZtaVGFekIjRd2i/YpOfGEK3RtLIVFSiNt1bhAmFZhg2knSVYvexoFGFnqej0Hny37XnhW3T1pgMM6KDSQQWS4eOuMD7N6UWTC/PotYbAASoDqI5bBQ\
tlNMbNo+RrLDdh3RVE2O5ht8Z53i75Jc71dkX0SAsi5bsTjvKjHv+G7PKUG8Wne8L5CjtkE4LSzGh4p6rqJ5S+NFQqFjCwZov7VKXhnIpM2RUfbLProg7nRQEpmMHWaFjF4uCBQx/CrshG2w/RynKtVf/y+kTeT4\
uyH2obpCQOcJuF4Szq/8TMogztymy/cz0o9q8K9WDjm7k6tSEIMp6i1/MQuMfFAGVPOnhHTr1TPFhoaYhCibLugDxrneb2Y0aFsD1vfbGQRq2k7WwektM/hWkMFCiP5BY9s4/PsvWa6LneE+ZEr4m6it0cNFFsN3\
zS9YSfBAfj5frHh/lJjZ54iqz9O4MV9f1ErCdXxuayGeR5nNk2PcZpWbYBNQU3/TN6Ni3OVo/6Wc5nWCfUIlH4ub7iOFyh6pfTZlFvztl2C22kIdTHzRtB8nC0z2lR7LVHZlELFoM6UixRhzY9TClxnhUh8HhJ6l\
eRtgxibhGYXR6YXR3EUc0RprH+rFBvO6NvH+cbJVfOL0jF6/LaJXq2ZCeiNULZYgw4y/FC+n6LSP3etlNVLZl0T+cPu9HuuJE7gGo9ugjajvWz/XFutTt9BsmRE7td5d2HZAp8yE851e7SIJiWdeY3zjVq4Y3zvD\
O6Lf81B9cOtbswQ1BSrrXWcIfKV9J4KRdpdiIrOb5aDV/t5Ffva1HdFomzj4yJbbaKKHeodxWTZxYO36BrqjbXgQ8WGHcOP9JEjP7Bc8pFBmC8IRbABGjZVJxEdOSwiO5fDbyoQIxo0kBBfKgVwsbeO/Qe6lR241\
xbZ5flOtPOgE6ADuQjhVczYfelQg+R1uGWks4y3Z5ecjQOUk5eJsUFd589/ShDbB67+3BNmg1rUliMenefnp9A0MaCDjtbWGmfLXjazbIxlbnbbKicRL6FiOaCF+kd6aKUObFylEePlvwKe/NM3xuazIedfZjMn6\
NBODCZM464OO36c/Dt0qqKhk54cLMcApsS6nYJtUiZ5qRvYKpig0fghKQNAhPECwwVhfKjBXPtEWRgBWdvlobN4IeiQ4KAdzz8fthxr4Akwj0EoIKIQe1YFfXhay7cMqwaOBWYG3o2r4+asDDYEAyQ3p5jNruOyW\
5gsZSDVsaVk9VCPrG+XhUNyXvz+IcbjxSm49PNHwnsDjio8YRMgSk8AT1mGWa3pDmKcfk8mVgXmBfHlwyN1DtIbd39stgHgvq9QuGMHn5UTHCnAODIXhVOanLLf+xK4B4aXAnISfXIXAg/RIWfCr4LbDIPhgOyUL\
qHOLofcH/kXTQmeMaWifs15+xAlM/RR5qa+jwccSvkDIFjFOToLvAQT54x4rG08Xz4fQQem+GbYykNAZT9HGwDQSA85iADIR7kNj8JJBA9CJoJDAFV943RECCIb8nbVB2suudw1EC3a3j/uZ/FPZZ+3n8cJcPJtn\
Yb5Xq8mYwU/CoqzPL0hz+Dp1Sj2iooUh9z69Tmqwe1GTouCn4SBWlBClLSiyhIpTcW2KXHOuXrp/A1tM4vhDEQwvKaPxApBO+Jv9721Uqkb9cVmnQGUvn4jytRQXL5XpV0/CfrB/MGVtafQcWTXqNdqp/M9PkzeJ\
7F5/Lg0zRI8FTiq1ah+rNziry5QgVNeyKsdrrRcQCqOwIisrc8Zm1HuvMETdioOxe9A4EFm1nvQGAXHQhsUKExnWqsXjOf47KFJ/jpbrEt/BRqrfgTRJeFny+Fs76BFdBP4qiD3nuh3wq9V9lI/R1B773Ab39rem\
/aJ+gkgLIzMes3Kh6FIrxFb/+qMtv1BBvVYGYNnuMCG7NjVnKHuy16lgeHPXgeXGYV7ImSFSxfd8wDUfwXs/dzLZzIGP/opEvGi+AVrRn2vLkIVsMimAfgSx8iyvmSazd4R2/vHB8ppq9df56qKxl6nGNaf3/pS5\
RZxsGa7rg5uBbTZzHkb1P7ieY4Iny5AkxPQwj2OQ7xNNshBYTUhn65MdzIppPtNJbkXvYrJVBh/VQUn1Gthu906eVxLDxBj+ipWwVL1ThbeYaUPW7hTVNEZWkq09hq90niI+yP19GIDVC0n0E6wF2lWwAgbMCi/Q\
rfozuK/wsU56XuimDRw47SrwB+5y+Q/I9+ylQxb3fJPvePGgMdpMZz52f0oAfFIGIAQ8wE8S+ANo1gZdLu9jb3KxR7iVkIyFQhc9QpldGZOaeERvxmN8xtxIVB9jQrn8RyFuVyb1mADK7kYQ8GDdQaTa95ZkB6xu\
Qt/bPW9Ag21KzQsa31H3AJV3/RxcVew36GU5vYxQ62g1Ph+pgZbAodoiPzcgXXr8tpB9/D1fK0wdVvY1CSMwy+m+NUOX8W8vMpQXLvrbMHpxm+wGCmTdaryjktSKrj7A4KPo48eS8LjQnOz3DpCB20w/kmqwaUsr\
timKdubEAJqjYz12pSmglLDgFMMGfPsdcw1NO3TtYJ5tXiPhU1cRWipW3V1x5wa2JFek88os6XPoCIToKNulZDphlq6z5n28p36ScxRD5FJ2hhEaj6GAvLYm6gR80y6+ihJ28hyKKzNpaQDpYJQZ3PaAGMsdLtOe\
zHVJQ9LqNososS0A6eW1yBHr3IJzkRIQ78RwZ5UzkeJRJUeWlM9Mn8jpw+2vs4k1V838D4L+SpmvGjHSF4yu9fbFtaQU8wfEo4CY1eh00WWBYt74/Y8JoEdBPf7uYlBNpFX613mFukXl36Qc9M/mUZ7v0/BPPN7W\
ODaQkjnah6Sf3NZFGksFmLBfp03Hk2wZczp6iPRrGfqdweB/Vo+bxUbJdXSKER1fAc4RVonBbuoW3uiQYyedCRTAAJ6UQaioENWA+hGREHQLJiWGI0AzbzGybYdJ0GHVaJEIGtOc0S+dWb2PCB4AVlqoXkO2RWav\
5wIaDOH5s+wLcL0fN6iwd9GtUNHt8Ev6dx9G7GcyYyTP2rKb6FM8IR2zfFY3rdjr4pvP9a28pCfyP0Y4lr2469XZVBIyU1MIDpwZHO5PrLGn38U7l3wI3rM931vs/kKcdHfs928HvOwwlBjY5mhuHnfOoJD11QE2\
yBnVd2bWPTrBVtM/GBjakHsJgTBo71bvB39AXSAavrWw/qv4AwSyouURzKWwZm6uACTg8NzlqHiaIaueltWVkYY6Pp6alFckyGKDXEx2zDiUko7Y0NvgZWlmGYCHypscWZPXqOfXkYU7UXGJJgfzbh5F5IZbECr3\
YIvd8IyQIfCQEzRgTqLnE2uxjZ1mGP1VURPgAOVwLkg2gJwSHSgy8AsI0VYeVCwHXnmZ6w9BaPQJVqdrkhDl0LZyQiv80j4mHTcXzm4jPnq/iToxJyec18GcLbzCx5XiY4msdJd9Uw6YRB7GhyZi59LwZsK86CWF\
nTXt4HQAXvL++DURfCBDQq9EvzbEFGQvetZEOIBE+ai66f9adLbsOT6HuD6eLp2F2b0r0JdF/o1WDCFiAlrNS1L5S/3Y4VYJgOxTAdFj0/0dobgnZk2I/gxJj0E2PSGcDYz4uCubh2ySgEEQegWW5GADQL0KRGwt\
Z7h16mPBGVV83qBtZnb421wgcXSYG4sevWJ/+F3gchDMcqQPCA2CEygsVlpbtCaoAmsAs75WXFxbpipjps64I7IPnbkBJmprEWEBSWKVLJVZm7tGcl0/UzckccKeCXE6CGU4dQya4wKx3Ck/kt0Y9oHqqaDFtQrM\
osdnFcMdDEhY7EUIblzuhyJxAjtMFSZ0J7WzlkwgL8ko6QEb9O0V3CPgwB4CaNUZ5bD1BkA+k5oItt3903bRkmBDIqCSHzJp45uCAK2ctQBHIPFC9DFZD9Q4TCTobtnFpVNbCmkLA/cMjbxcRiQ6QHSxrMokZQMt\
lRyynRb35JARGvmOfHxewlE9TJpby5SOyMc1iHkVgFuY+W/PL+OQThZR59385Nl2XWrqkgiJ2LAXxziXxyIT5T7nUhv8LrnfK6uYBYFTbbn5a/BGPm3u7K5stxSeR8oJMeYy/E78Ta+GUnReW+QDAw1xH7Mv3qHy\
os2OF925JLsiSrtA7/5f8Q6d1RATFHxuulMk4lvzO4wsyDlHZxkNJySmmcQQrYrjUl8rgItFKp4ok8yy7QwqEQnRCUADV9SFWlcT7IY4zwGEcOQaqKnm7YmlPEAIP1ocXmSDc6uposwVgSELMrWmDV+ozErFpkQM\
3MbsRD5ec9hWCp3g6V/EIQwYV+mYS1gocrfhkPl5kVExRRUFUf9mZDLYEfgqCY3WZWxLWt4a5aT1izNL5pfbYgV9/dfEn4FnRX+Yt8GVPG1H6LJhM3fgvXuxWI+zMurFsApOyQAEi52S6LMgrUD+iiXHM1xiNXf3\
dcjVG2TzDaHwnZ0UN6K1MrUWL8XEnGpjEOpoPaO6Rykmw8mKXbpHN9DLUt4JeWTW9cv+vx+u38FIp5pXu/JAbwCHng+geqZ4OHhOXaKDNgp3f4OizZla7IE2GBfopUEdghlifsk4ZlMyO2jAVt0xW0WM/CHFmYBQ\
tDLllgQRS+zt6lqr+vtNMUQEo62f0S+lVKC5Q25Mco3NU2bE5vCzzMoKXMV9BeMNpxtlzV8zco9bkIGX6CLi2SYH2Cy7EofWHx8hOQ4QS1wztU12BUiy1RE+THEEAcgEMUpVCG7TlWjlDjDkrINxgVnBbcAUPWmE\
ylXqmZgXG+jWbevP43me6Jw3zBgEiMo5mrp1UU70Bc8u3JdJQ3IWGEIox8Ad8rWEA0aTJxnCsK4XAPujiB5lz0vlKfrphhAhgKOtQfmaiJgC6rtxDMxo1PSX2ptzolfnuXvYSnpF6gnqu8vpmSj4cDGm3O3fetvV\
/0LmgxlcYnPZGFlA+gIF0LDyK4gBOhhZlKmoyCF2RVMMNCcwSlcltAQU9wQbpdhTMDFWUY5zvU3DbxEOJh5wvaZk1tkS5IxyFOkP1soxCHKSRdDliofy8Ncdth0/OzVSHPRC6dfFX/QWlj3oqQizYmiMXpLQdPxJ\
eexpa3G3Tr7pnP4RHkDXaRxxFwPNZRUWemJ+Vp6C26nIbmGHgtmxs9m5+ziyZmfkNNfcijvNpMGgR/hAwmQ67VYTVt4XTkt/la0PcsZljtZ3pzDjD+1ifgsHk2WAXOuOBjilcZXVm6X9NP9MBxu1f2Cbkl9hiuz+\
qrR3WxI0pCAH/i4hxeAxcDjMcdl089cVGKd2tE1CpUA0XSqr8AyyAXxgvT4B9T8sesWbIhAdUOnc96bAHrIvdccGqPc/RCv0N801uzipfRW6pqJqQ5P1/Y4r19kCdxe3AkSD7ZZ22lHdLQDon05H5O1+gnGUpB3j\
fLfo40dU1BYzhEOjGpMbYOtMosWGBxyUc2auZMaC7CGRGpeOs4/tE4FKyfhg2/iht+6nBkxw5HFn7pcBgopPEl+YGU0Yb+/+pnnwHL0UGhWWFX2G79u+CVqCML7ju2d9+xVO5zyIu4V4Od7kMjzekQEI3woE58iF\
rbnUxzwiSm7S7dIf/dAraRP7PtCtMt7fS7uq/gV37lyuSH0cf0nebP7bvNj1ikpgO+MnoPoOQpmGTlGAIRL8BJrTsBv/Eyha5hbmOFG0aQuP2MIIKfMWPD4UVw1g0BvBNafRCwm5k7+wmKTzKsNN8qlSkzzoa4jU\
Fs4KIK5blkMv/BrWgRxZElVD2CA6Q+o7Q8INUMqCZ+gV2UO+rAYAu4ouYBrzr1efsaXASwmvDMFcYi6z0DXmP4EXgGcMOU26Xx4L+jjRa3W7QBhDThhhzDRwK6J+xexpYjpPSaJKTAdETvQS7eDxo4tQyWvznlix\
BJewfXhQvxueHsrF9wHIpMUTvIY89MqGm2hQ5DQJb0oUfWWWo6QxImA/auOOgBIKXOwT05/JW/AE+E7zAjPhc1E6ch40nqcmaYvu2flQspepbTGOq+xKH1LTGTJbs0msxkreq+j2tFvopJfsb1nf9lzFIdjF2tkX\
UvKIzclJZu4uTQgSDZ7Rl9wSPzwxdZxVDuE/anSxddZlxw43S94eQhbAW88tx9n8vflWCj+MQ35ldrfNgtSOvabNXBgGff4X44dDSEECs/x3i0W4TSdA04gQE4jCxTGbqbghpH3nsFkB8OppIMSpILFEsdWOQiGH\
GrMiwIwylyZBBMm5adU/mjO6MDTDCLjVTDfrRT38Kfd+qXYYmfImYNK+nL+6KHMc52w1zZwTeOtzoGTJPAkftt42fv8/X77pw7WXG3CwRYa/02PTSXVqGV4g3GwYZxyLq/ksVzd5K8K8Gu2mvh5o06VwS87fuYIO\
hUj/6czpMMhD3umjDIXmi6hJwq3Pau3ucjnFGKKgKO4SDgefcXv/mZX8/fCNK2JKzKsq5MdmCKIIebAUeovVH6OR07gDWHml826oDB2BC6fAN0i2RNqL7w2KeSdybJuxPkMv3LxxbQ2cp4jsGkykRgEb8N/ITw7r\
tfoDr3BqAh1jqlslS5IoIQHhotzwexNutMMWtImgUnMhJPPNaEPwiGmjN1Orh5yG8t8iZ2VQAXzUmH2gkWDPKKe0K5qXwlzwp6Uza1L3Up4yzJolKWyXGwpkW1IW1rjkmBPeY6zIK45hZyj+qYLdhPcJksTAuqRm\
RrR0xg7GokAgua+eyAfPRBXb5xTueLWFelirioLkZPHTL7DqaXpiS7m3lLQ9Vk5qjZGaQLntJ9IccLup1L+xj1HMBY73SSZlXod+zoFFl7p4BmLDUU0BdpHQXoOXC0KM9VHDCVB1ycV95n42nW9Le+CjbKjKFcIJ\
7pOAZDJhzICxh7xWU21xetVWtmTnwSf2fW4Q8F9uPPDcwd6S0+0XJ6dFTSUoQQz+POkVTq3zNK+JCcZr4UqYm+ETU0qLRfSxMs5jfLZQJeqmkIZ4OLTckw0LOFWrmCfs8E002TbP2bHfaiEIiDsaAZxVnHBPoZ0u\
tx8XkKBKBawPaQzh7CLUJbTvz2kMe+HOexLxvynLOQzDVBRAOsbO1eggNZUZ/EQGLeFpC5iwPS0f9J9XFG/kibC6vFSKzyVSrHNhPjqg4+HoWwke6VT33/xwusDOno4e8/9/0fLT4EK0zafS750J2y7RO+fvH7vy\
MPL35PXuiKwlcv/+ZPfxSbPyKPkISnHeVYMMgZNysQ9X+qmqQU647+3Kc0ftGDcq2akOBxx4jh1OH3OfmtiQ7PiCD0iHzdCyVnwYkQ8lTQOGMEc7GpzXCZ+xU/rR8rmqVBatvC5Xq5S/zSagwm3Bm9uScmMH61l+\
HqqErUUZOQ3PkyyRAklRnHQSpzSHG7FtWIHWEm0tg3k+eZOrc8A+CzCBnE3YxuHvpGvTkIXi4QnY3g4eaMIWikrwhgNwawAv0c4EbFSrtNU3IjU9q2kKb7vV3ezKgB78CnOJUxYajDC1Gw9ju6bH+zFFL/XwAH8K\
vvgB7Wuf133omG1Oub6YBzohRIU6wCrHZL94sfOZ0Q0nYOf1JSfs6Z0F5EQm4nEQU7yXKBAn/RqP87x/3fyf7P/ZZ+YGabDUzMLT4JHZY+EgkYG+YYn+nY+ItUcN4RxovGY3S+nYhxo3tRxkJz/3e7/WQV+j7qpU\
5M0gL/HzqxNOrEfNSJpXEnls47iAudqTh6S1BWB+j7Hi32I2iWsLiLkoJu6Dyfwbi+hBUDutoWhhVQmNFQNl4zYIBDLdBxDHqaY83IKSly7n6Ac/fWAPrygshyN7d+129nHRqMENyxIPiDawl3zvxyOJ/N3SjuqU\
EhWRY2URHhvj6/EQILe1zhaA0W0wiL8WRW7rH9FL+2qGZyg3RuWlWLQC9wSXdgKXcmyVI7rzZniFL15vxQRmNeqrVruYKEJPs7K5OVyhsEv9LLjmYSMGnqTxExTUlUTikSOJTXI3BfC0W4uhoqBKK/7cRaiv5kfg\
rTKnGh3cI+OC5GN5tNVx7y9s5KXQSm8J+fVAO7Fy69NOLZ1+AYCM6ACNDor8Rq2fe5n//Oz/6vz3zHT34u+Yf4Fo9+58X7PvfjD/zaj3wu+UfzKQkYfgxeeouY5aV02BcipXav/qZRjNjuFWBk0n/rhm+XAji/98\
o3/q7gT3677uU//OZ/lUuBsi+QDgXiQPz287/4UxiIdwLhLxr5vOg/z4bPZ+HzVz/1dai/Hx/ZC5rlfEdZH50P5ev/kApdANfXSWtkYTDLlSIEqnu/z0JQ+hqWAs71IyHJZws33ydS+fNnIfPVdibMmvhSee2qTL\
fGjSN6c2ZQcNepAfdJ+fyAd6tdcj1nSP28obScdUdHKS1u0zZkYNHTWrAOdU77ISOS19+r0V2Y8JdZI8b6ZV+YK54Jr7QIqHEXzedqWLgD4auxydaU/QRZXrIO0TcrZn/7O5JJc2Im4UGTUX7Ewbu/c7X6UKCIt8\
JVugm9XpxDPnS4bj6+b3pvezFOgQhNZZzlGhMbt/1MP4C5K/8uPik7izdg92vC+BE5BaiFgpNYEDufU0RTGEuVxpf1Z1M4ngx0o0kLvAPdZNXCU1ITt8fQjTK0NwhswwpClaEvDk4VirtqYcLzA5+FHB2K8/obme\
jcG4ypJXMi+8hN/v959mHWU5khlZkxpJnJ/iuENFFIqyCIZKR5TI1+SszpxR9mmNgxqCvgy/4bnTg7qBmkSP1t5RmEt1vkwRaqEXI3gzjM+hbUkiU/C2ZcZCP6THAlhgLxC+7/xdvfwOtxXfXB6Mye72dmnjPnSz\
rSI0t7JkoiJ3KigGM5tiGaQyRZUVwb6pvrpvn96hbTpufo5rVk14RGtpTEMYIaaiB9a2gAQww21CouuI1J0yLnDdRQE0xvCm5xi0kNuBCKaBNwix3f9f+vPc/M+ZBj50J17GfP7Nmfa6+99tprr72WX57CCZXH7Y\
MDpwf+IrfmCFRfjmIHhCgPR1cqVXJ3oxVAcQcgrJM4bkFiHC2B08Zz0ZAlliYfa9I163ehC2/a2y/BGQQbir6R5l2v5p1tqov1e+vE4kSDxxIJvJQHmO1TvlFagIuAHm7ZodpjeLHBsVVoTufQFolsuYLxot2WzI\
5XG3BLmZ25dmIzzNujCKEeNumW/AaikcCJ0ANUmzg9kuv3B9wGqRKoRxcC1Ck9wTu/bVh9AoAIMHadoPEdGO8YRzMeAo9b6epzWY43KQRKRVqKCv9jqzb0U3VvOLAtUNXVQB/ged9Ep4IPynBWspeWzWDyYuGt+/\
diHso4AGIyFLOQkqThB+lJJRNGh/2l6X/rrTLRyMYMcet0dBSGloa7RKnBC71oYzU5zzfD26SHBoGx8iD3I2NU2H7ow3emx16crQupmAf2L6JlY+szfH9TChIXLx5/8dtfzD2PYmjqWFXrqGkiMQqLwvXpUbnlk+\
feO6bN2O7Z7u382weP3zrJX+cBN6tOKHrSem8MPPykn4j6AvLXMtmTURu4NE8a/D5l1qR6q++fQrpLGx/B5dVHGe4DG0Flj2FdmE7Vb/t5frHL9S7NdZ3LdfUgV5vKLc40/xamrL4c4/uzkaZ/DoczeHgmYo7C1X\
Peff9S5Ar8YjQs8WHc4s7yt/nBKacT40HjT5Vi2BqWcjeV4g0bBHYdLsl5kJU/6gfBKf+kuQNZUQ1de0xhW4MMsh3k7c3gA+cK6OijP16HTjtroCKgaiDAd4tTmbfiSHc5vOtkm7WFjcTW9PWTJgBx34MLuZioTd\
DGK2dlJb9Lvgd3nUTs6tm7TmLJbvfiLsHD6AaFzZ/68fw/fZ3IS0IeyU+9yzwXqFKybh4u8Z4LnFIy70gFVDnvSOm7pqrJ/y1oxFnQX+8vSD7u988f9/Vkgq7DIuh3ysS+74+WG5/nQLovQeiL2WGEI8fS+Y6l83\
rvTZak4p4/WsY2lylv1qgnvyhRx/T5GTy/T59PI+lN+nwe8TeiIkdY29/ycBHTHxoS0RVUXZIHxsudFmDUaxfT1Gl7PlCrww9HegZ9xqgewsflfUadTCnF/pLf6pogP/GhpprU2TKM1EW1vzyqL+KG0FfTOhfZnX\
dAhE6Jc47wttqX2IvuqC9yWmc7l/3bm11iAVyBmRw7C0t/VI3YJaFBuDw6jST0XQMjsBrpn+S1ULvsn6mt4FbBBuIOUsBbQ81OudoZaZaHI1aVsZxHWbjg0/7gXOS2dNibarZ6l2R5g6RyNxMfdrU+SNMWAhTfLU\
V6uDi2O52BJl8y213VV9x9bZzErdixEnnwEsprXI69/4OKtWObyKPjnDEKUNCQ6bbammv02kDErY27XaKfa1+lpFGDaY+1hA2ZFoQMMrs4xKoX2YasTbf2+uLqk5qCYU2hq0krqKO+Ro7843ohdmqT+xxCejue+q\
h83lcflfmyGDnzBHKxGncnrtnuxnR7XwQH2yE1gWAkLKrtFKLU8sJIWHvHciIjJhhS/RakQ7sQAJKNryqAw2NacEIVeJlMABxfo8eV2vy+O9pvZwtfwqddSHv4Et7nQjbTwVcu94baNB3Y6udFT1H5bo+XjvuJRB\
w5HV7pf1qn1ws/eg/jH4lYAK8fzbm5lro5tgWH3TLH5tu0Hjs3qFsDvW27FRvPw8ep7DGP6XPrypt9wXQ8roBYLbTZO0t5kYeZ47e2LyW31IU8+1BU9HNngsKI/K2d13F+kCrDC4NxfsjQoaB0pM6Akhn63OTURY\
mwgnQKG3XJausZzHLOeBIFUpfhbI/cbI8w26PhbMdcr3d12V8toVACYHeRAMStgK6S5sZors5JN5XnIFx0k9kW1U9Q+EAiCVzxdSSm0/JyyawaRbPUKJoli1tq920lMTMNBoHYtiwHv44O/SiepCFZO8JVMk+b4K\
r311XvT6sv11RfovqS8Ku1mTGq5+mYmNNHhZ+Rfj8aokI8PYyn5zyhRnj4fXm4Dw+/Jw/34uF3PWkeHr7gSevw8DvycBoP/mAi3qd2jvP24ZCwA9/nGh91zb4AxCIQsqgHHAnMqFuEhc1s1NReojbR+mt3SevBrJ\
Hgaq6IWgEwEoHCVMRyqIkndfS14Qfn505bVX/Oa2AXB+fMsv8tpV7XI+8DSwKmsQgfN82uj9hd1n5UFo+T9a5+mpij4SmbRdOZEmw6U/IGRLbOBP98xb9lDyufTaRNu07aysGPhMRXGKzFOOnhyeYiudiqgCPM4M\
4QIlTgm9IvtcPUgVfrVjJMaxRGFjDTvrYwF1zUHewXqfrS05xtQmvy1vTLmI1sdKxZe/7+WXeXQInsQObKxdRplDyEZ9w4JchkEUl0H/cwvTw76zGRQCrh3PQFQWDxq7sfO+T3tU8R+qRlsp8Rl5NFbWa/3wJge+\
JPUxdpx5Skh5o5mLzQNa481C1wsgdzKwFAa0uM3HBsBB+L3ogSoAm26eyyvaveNQXURhhpO4CZ+V8IfGzxlwOfgByALSg9Cw41C5O6etUwWgsfUGPK3d3yrhcFfD0XsNus391WWXoF0CteFfRGPfQopUC9BGCMLl\
Iv/P126RD3+IlzvKd3+ZF8tB6co1cLzq8ZcmNA7i8bHFiQepBkCpLYwaOj2h4PMrDp/0sE0PhCABpvCiAjDetQi9sA8oq1WzbrsVOILvUkmlAYQlFnk096Tj4k7Lk0hZRA0U0fx9D3UDQDKBoAYesUglsdUhGtmn\
khlqt2y6GJRM2/LJKVbcjGd+QaI2dHHFW9wB8BlOhF428AJhKjPwCmW0SaeYWVLjx8osK37xS+JRrVz7vhOe8NNhfxautPmX0wUGuZ/Y5bjjE4cT8400KQRSe+soWzZFlmHcuyUAa2apS4qBjdQJLu0HN7pzc1hx\
VuphEi7Th0rXW6qElDuai9Dmf3abtU/WwCTQZj0+U/OHvud+XmayWPatA5SN1jyq1G210vT90ZIK+XO257pg3qyDEcRcdwFP3u9dXvXGl8N6LKH92mvuTujEQ2zZX/BMs6Pbf32bgZu7P649hldvs8ze/2eakbkD\
PUKmaBTar8ZBPZGWHOUKY8yV24VO7Cpd2GL2L5rlWrbdoXHLWZK1jLq1NXQZQ7hXvwL2ltyZ9zjwxYTHexF6HF3KadD1B5t5VtYsqFyfGIRq/FRt4ue+RoEtlfZ3cgo6uhz6545NorcOcG7y4pYNr2ZNj29BW0Pa\
l3vvr2UvCw81W2120w/bY8UnZYwEaxcYm2ASWIGltv2oKSpjpWoxLEqLW0/XzQjBx1j0HdsYpBf4KEAWRnyISC1uukKnIqySUODjM9v1dBe8WskK3IKRbJIRBRmclTbhf1JEOBAi1gjWwx3UnFNiNrWHE3UHFTbA\
a87MvuBQJn2L+AakqOzXre3aBLbcLR5H2mYsDI6px/fV77qnbDDnzc1z7djckx63v9OghEVxZfr3kun3LyI3OWa8ZaZvicp8ywrgMIQfvbM3Kp8oXABu9QU1Nv/6a/OWl8UBq9hpG0536oAMFHeK1QCVU6qscAJ8\
QcujLZkZgQPjLBAeYUBWG17592ox2SbeZq7yg2T+B41gEVZTUxqh6GVGSnmpcYWXUXeLhDlxtzHrBqK/UgmOcqVPGFgNCnVgYRnpJMDpDk492gHEumXiSqo+mW4b2qNEn7ysBLWjJNqv9KWB+AE0MiBM81UDFoDy\
W6hnZvRlQ31ts/Bl+lR6sCALQvYory0ARLilvj1NmqWnaMq18P3UL9YXeTXQAn9uRnrK/mjQc7u0ogmve7EYJVC+13p8wA6e1frw0OxnHn8yf+5J//f3/l5//rD10iuy3OZiAy98EfUo6Vu2xdT4DguI4lm7Nf/o\
+f+uc//z++/+l/cOqjQk8+FwPbLsfPvo82Ox84GOpgWyQd1rBpvj34scynVgrQkNw4bBE6RJtnH1mO7sBRteOY4bsEriTc2kDNowhnSlhtUcYmPas2a7nUw1Ys4adCK47B1T/syxrwhKs2vrnx5RU9+qrdYVF6f4\
pFWf/IoE9WEpyddojdaXxaYeBAUa/J6I656dgX4Ao3OYzWSFWJTzmazJnyFqgQvT9anvW83M0z02FV9RuhY+XEDrqzjuXjsqUyPqOeBX2iY0HHEHWNqLyspan+b3+BFQTEVY+Lj5kcj1GPkVd91BQuKXc9cV7TvJ\
6ZkeiemQFSoW3VryROQuSWNt7OjNoCAuElEk1if4UfUdnzVnTd0GqqnzFsJ64vuv5rourHuvXFt/QnBarjfLR6dcrrX66lKWaq7s/yzbRRY9VGfUadwimxrXc4zu2uwIxUF3Wfu+1IRVk95OVUkOcQP2l1p5Oq7o\
WJrqruHGpZx68EotpuuttrNj3W5BgynndyeAqlJz6e9Dqlenlx31xKvTVq3N1BuL4ObCoqIAhAguC+m9tBUJtiNvbUsU9C06eA1qiOhhxfZMWua7Ke44NcpI7Uuj9vKozkF5ZI3m9HN+eCeo/FtrT+2eWX/I+c5G\
k17yFjpcxV8dXZm+03Y6K3gv6iaUin+/yAh+uoxrMlprMHv+h68ZEGAEGZcKT/tO8HtK0HGrzb0+N6nCpIUVh1jBxPKnU0NugXHIL7BjUlHeD5vSC3Pm8J4yzeUCMpxJcbAbDpYIJIS5m39jTaB4JipehptAHFXl\
ESjdSetoDt8hGomoNOSiPzaa05OSlA+vOX0rv0Qr3TLv6f7V2mqQ56+Z+FJtPZdC4RZMV0al9MrvTH1pfF6O7T9507/VKw34+tD2nZnVhz5TRhl2xoIo06H0rK5z0hL3iQ8BkXPmo0rMi7xCt0C+y7850Krs1+Jw\
W8QAX1JNQHHwPggHZ1TCtf749qQvM+bqVRnnrUkScs2/TWjzdsvMC8omzNpyUHLl18hNWcITMbO2ZWvkluzDg61cFdcxBbvWvOpttR9e9po7dRIX/I22OBXqvv4D61n4bA7bWcQjR4DHwaQdY6EmiR1WctjWENEi\
dVgLa8TJEBVqeg/aArMlitI8KMnDbUMY0If0cw6iE1PZx9GCYhMXCw5Q+oKHwdtrpCJeVrT9ZTNTQ1NiRScdYRSMHL/yCS12FBCbqDVNiZBz3SqW87PKIUveN3LukNtnEI6swZbPst38SKeE96HeItoXVfyNYM/Q\
41t79Esa8O/IKOu21CXkaCjmHBtmIBECAIbdXrs9gw+K0z5KPFrwVsggFJlr+QYUBYhDwPcoXtoz8erutkwT5KM9lDaT17yAZBG4Cd+3Tgx6fQtbDrmtDQp3wNH3ThBzS4TufRHpktQm+t9XFAsqSRlbxlEC8wEu\
Wc93kuWf3XVE1s4XYeqQDQySh5+kKKrhDebjxPWTNpDFRkrpkMoYuThGlCsPA+pE+SMtIe65h/0VcgP4cwlFNIn/PiGR9J2svrkIZ6OLHCFdeOSFqI0s6EbB0ekU2n+WclWYRm+u2ztFfvw/FS39TBxHzOuYlAwS\
he2zU1isrGKSaTQoIbkCgMDQZL6pTRUiroMXJ6KgGElPHRwWO3saBz9J4Y+SlG77zfjd5LokBxhfWha3G5jsylMiQfcUXtVbTcoUEhweOeXnesnnPWY1HD1VNIFHXgdli+eCpsQr0fGmAPpm7wQ+EEaEIfCa4AjY\
ADw/CIxAEWVJmS/ue0e6O0E+r0BGS1CuPoNPo+qaO8PcVZhFR82q2prPBOTBVeO5HkuQVlQCbZQoao7tKSk2wvfvYd5eZLMkKppyCFPE3Ta2xz+JfRiEgbEQ0bEfWNUNf1PmvgdX+2KKflXOCQDVEUlOxYFG6mwU\
5Q0LW8CPpOENq+gjqYghplTyHdwDqR2QyNJBatAo6ibraO3gNffubBEkFAvPMdZcPd7MYo8gxn3zt08kkKVHCVtlov0+5zEzDSCah1M8EQ81gHUY8VXnW4DBQgtemx8CEfl/WVmzBqKiskKsZDVPxnfpMgPCupiY\
yJjXtkTKxxeKB6Xgjv9HWMDca4Dh0m3ONPUeFel/BjOF5iwliRASNokE+QIaaTUV9R8j7+3u8rUgJiX+yQ8jkZz4Q94MYjFBxB8JfWrtC1K1rbrqhvV50QT1kPiRUbKdiieBrbREtLWBoJnkQxNztDPNVH9oTD4b\
uxMP1YcPc6xdawNsRWFPiOKTG8CuhKiMi3pLMOfBUI8ObE94DS3miFmLWR9r6DakR1RCM9isF16tZ3rFXkNf+3UU76dEdNqa1b3RV2Oy+Pa8ICIv89OCtP6UhvwRTMbu8qwMdt8Nbvj1rAS2um92IRY8RNkn3fFZ\
5beW8gJ2qw0vo6kwxnEvRohZ4DNkv7MdFIlFT9Tuthw9R1Kb6dRD28DkRZI4aYjoNRlDWHURMLvZ5VoELSPSlRa1lgLSIuw8/NYsAhZzmNqf5FIEWb6rvddpM0tPpFR9YEalylCLvqu0Pd8nqt1DXBs0BNnqrfSg\
F2tZ3qcRC+EJv8VHAHNXVrkjZxrknplc57yGJnls23CFhzTns78wBOcUbTRqSrdUZy5XiD1bpQfoGrfqJk4ZmwIdUwsjrxMoVPC5LUI8lBbd7s/w9JgvB82PhHJEpeBFtfCoiuaR0LnqMs0YwImzHCJ8OmvF5IjG\
ynx7a8vSlVmPNuLpQFpoOU3n4QIxVgVAtbwkXsFI3PihirKSH5gT6pc1KVSKJcUFQtOXNbSQ8TmlhSIqpoAlCcwEpBh49jn267co7nNUqn8ZYURBeoCcuHdjRpMp7MhROonoTX2OT4Qb3TC2Y5gaDL15UCBcj/Ib\
Qtjkx0+qeY/u76RU6KuxFo3hqg6aoaWgozfVKjFKshCIpQlWuPU1jwCscxNqfWjiQJvlHS/0rHpf0gYULtJ47RJmPjg86uHxv5WqccoHwwLv7GcTGTOgEQMC7gtYfj4nfjMmp5eYCjQmzG+utGxnBk4uMHKWtxw6\
MA0+FRqI4AWZDsoxOF7gjQBT2NlZhGKqdKsan+tdRUp4ybYwIyNIB2A7g0NOCQbIDaSsLxPr+ZQyjry7zA0c7Z+dubuQ6Ip+heK7JGwTb3QJ1bQ8DkAIwBYEB9EY2RDQiKItfqntpY3ZOuuse1OnNqbYV6hdkaHa\
1BtSNX7WhttdWw2pG7ec1fNuADsqYGsPfkK0+isdc1MVoV9626Wht14MJtkhrqZGO72IomkfFJiAtsY7C2jeWwjQFAAwbPhtIGV/3NWv37Llx9tEn1qBRNiLjCAkUmEgKBjvRtibq2MFk9q22J2JYoBzT2KIwUbo\
77qhzzxUaW0lzoF+haH2xvfTQ21TZ70maJW9PkG0pfmptqc0l2MxuWMZIv4ce+u6S0lWYBinQIzozkF1MH5EO7kHVd0HPKTLsQowt5HTtwKiCtNmrpwoBkyzYCMkXl/npApkf6VvjTVqiuJ1uhUx8y8/Qg/FccP4\
77NCsUsh63wXGscQdpVYJAIAANwUYQvrs0PRzCHOTy+DAqyHH6KDCXj9NYmx1kwoO4sSVdwAVt1FheS493fUsFEQ4el+x2hBUQMV7pdp6UiuS2Qr4c+VqcKbAK/dyGknCFReXfk5nyjoIbUE8MdoJlwm2cGjq4T0\
m4pOecUGrat1JvJybXAcehHhGb6nkiWr2Fc61OONfqjHOxXuBErRcRecavQ+V76xklTnWqxKk2nCh1gcDWJQJqdUAxPUdw2u/YcupYBXXk6MAsuVCgM1/841jf3n0Cx4t4up5nVgIfyF7gUMm3c+CBKhnQGRBdKK\
7PwXfKLFTEjQ0ayQUBDWXhkJ8MM6RrM0BkLp9DQLrqHTzw9poEGE9f43THYFAeaMRiG0DqmkEkBhuYApAtdWVzdffHji2MA883PM9M3l16CN5DWregDbvOQkwZCv6Br7MhOijSG0yDBXziToAiH1RY8b7TLKs1d3\
SXThHZVRPYMaqRQKuZ12oqeZyhwkvQxCA83CPYANXlIiXCJxgGtrwviAQgCgbZUXmV21lgsYyIL59j+TJr7hCsNk1yA+vZovXsaQ3qAc0nJ6HSspEIp/jBkw+jHAyRRwB40i8k2h9cvQy0gsgKAw3IX64f9tmYRn\
4J7xAwB9OIwiNbvBsUBA/SWW3AB1qjgGt9bUDkUOZ9+ACXQYuAtqQI7ZK0ZivmtIrW+gWxUsJa6b5JV0LjVsbo3Rr1KFGZRkwqvD8s7SeyRuuR9XGHe/O4H40t1xT3ZnpkjQbI+tSaDNHaDNL5KbLOD5F1ZhNkxb\
v6G9KnqVQRRZx3Usjt0oFtOUdnVsfkQWilpFZ+4dtKRsboyNxLrlF0sxHOYD8BR2d4qbDKxPtlgnNf9wexie6I1phY6bYOoagNY9HiDkIXAsNnwOubNWpPEyCwZHOD6yGN4Q4q6e53fnPpDwBssReWsuERM8DpOY\
+qDfT1TZHneqSwxOGFWsBIPlM41GQILm2Ej9MtmhKpy93Rmpr9EX5v2ScGLsscx6MV2EBgzpM3NPCOOsAbRgbhbViPrLlDDdFyxZA5YgNc6DbXlSMbXFdmdkSIWXNa8sM50odP4qI8elGmOW0CoRM0nnUpumBcF0\
JVDFd4oLmVCrsL5dVTbZsc1NHeaKrb15TwseYGvSGuxXnd0dMUIlcrRN61HiLX1eFfMERCQETgECkcOM6nl0cflqy3T+EQroPDu9DwAA3nVhjNjpY9TDvu57XxN61v/PvA2f9lDChaboO+uWZdc2/itLOGsnibSA\
RoHKJkCunePIHcIOqePPdwaRF0T97gwQMaI58r06N8P/9eXpPmvdp0Nzdklygq7NHjKauzZ0E36Lt1D7dUlwgc7ng1ucy92MaPASxVo1LyZwjgCBuiQ02mh7/GGfOxoHh7Pdic8v5K6fGL0S82aG884qKCadTNXV\
SoUaTQ1qxiQ5XwZEY9NySN4RApQbzEjkEycBqmsaNGUKgxboDSFWjfYkcG6WsTVH/NpjIhSAU4M/T+ZOdKCXE4mYaGStzZRyD/gcHjJLKm+rcJuIJc7XnrHhNQ4SLNo6oCNNUfKB+kvPKbf9j4o348FDf3SlsAVz\
YWpy2hTcnvQxkqYmubpLqJCkoJDbHpfVSdxrgxGkpDqQ0XN6P2xT99zKNmQH6oKTAinc0XVevDS2gLdp+10xQMNBpwvvVsWPoq4ESR2dQdRKg6T1IlikpYTBOqPhx404C5v0WeRhLHBbgugYyJwqAcwOC7fTkNUT\
wLEOzocDBGgIEkqUoU+VK9NpuFCivcZCneL9fF3GSB2HG1lbInDYAV4DnGJpvyxNRCJsrl4MiESyCvx+P92uPSsvxL/nQ8gt1qJ1sRQNYi1o+L+LBiEuCcqlA1LdABDorjylNLx8ABnsL3T13q5qBi6FBEZl7hhh\
bLCYKKUABjEBdndy6ufTp1K/TMFfYA1GqDTW8eXJwwCExvw4cy31rHqKbbcdVJ9HA93Xh0LxJ0N8759y+NX3a6CHFn3jtR6Kc4xtbjADUXhslx0Em/9e7bLdDTpO2CHLH9DTHAFWgCnyG07lKysGasJYG9vtL/EV\
/C6grvhxHOiot8hHO424uOiKU6hClZhxie2RLcqRfbwZiO39ZUNB3M+6VaJjX4bXTwBL7f1MwK2h9vEsq+gaPQb5K3DIwBHmRo3uz/beFlYwh55xCIYQYENwDVbNDBLlPEJV8UOy2HU350iouFomgTrUrrAvmcQd\
ssFIkdoNLpuQlaYAPK27LyEkH310fPUsf92qy6LVczBb1ppqjNqHimozIVtXs4YPzzxJ/HuB1YURUS/OnpV8RFWn3xxXAvxrnjSHyqky3SAXaH4BS14F6XLmwhtrW6c5R88J9IyyKUaGmjIZ1VhsFDDIAr0Za16m\
xbwjNsU4SAXUB5oRJZEFfCrIImi3NBuQqSjomv4AglhjnZ8bx29+VnAcqRLr129H4KGJAIr8IoHVvl+w5r2hgieAaXYkWmgbXL+RTCuxpv7bf3wWuvAV4FMLNmpEm9Rx/YVjzVhhBN6EpQKT0oJk0AG7IhLEnYgD\
CTKKQ/OmHnJUPAGBzLRW2Y975rDMwDBwj2ObeoYNYLBDSMIk/OMIqTohhbIN5wdQF5DXQ1Lgdm+BfqOTaMVw3HZOpyuWjrrP5ws5ZCK8uoOfI6U6EaW05HEVwqVfWMapdIlHIM6hA60naEUcnCU0pPsH+VKiJ1q1\
odtOVBWJwqkb6kqSfq4EXcHs4hDcctAIXkcHcDt0dfbeYGbu8mA7d3OnB73MDtGAycG7Yd3bDxLeRtHA41xtCNYCnDV024FtgAEm3ru7HDkuDGTiXIgsN59QFSc2ifF1NPOsaZK5QnZ67QOBc6GKu4DIpEle9mVK\
qUyQTAHGtGeOdNUbCFGPR6ofMtuPbcV3rWKRVwYeEHVBdi0tNTnhCff25UBcRSf0zt2tB78dD2jTcOQuN7aJE71InaTz8Hu5dW3fZw3ZoNPRlRT3Tra89p73kdiQ/dwfMOdZDR/j/IbSzz4Fs7g2nbza/CgnD99K\
MYG6gnfDEpg6n7NCCHbz34SfOUOTbUgmHAQgLFd1VmW2CD9fjp/Cf7EnXdWZunTzmsu2YDLY63Qqx135mZWVUJeli17pQQzjoK6FRsdD7pfMdExcNwBjLwENhQbQLPoAmg3EuiuzVWslq1soTqLHP6n2TrbHWJF5\
ELA93LoTIU25wDw/Ox7dbgdQG67PIkC3YouqTXtXQnrD0POYnUp4ojrcifYbvPD5IpRSY8S/9QlPIdHCS6SXGCgJyceyT1AlDPes6loDqGEZwhVXpfPUJw05RaHcMShnoTinIlMHJH5zrqvHL23Uina6jL9HWBmm\
GssaYvSDDC8KXqqz+FucgUpKNqS9zp+yIZIcVkTiGCTCf1uI6LkNCmGR2uByKDUWGTmkqdofcdGxJEHLRQQRw689oh+uRsUT3o49EB7V5fAWHDacsBd1oeVSutBlUuuGwxBwjZWsBXHV12tii5wuAqqkL0MYNPC+\
oIjs6dltRnKkZk1Ub6tCBMHOApRdIBGGAvdQFYgTatg+fAgmWGGZZZVAOyXcK9UUn+Xmtkm+oRgIPxk8VipGfoeY4Wg5FWdmCPIjxp3DHF9JsQSP/3HWtCXnm/GYuIILOOD1GrSXtvoIG6wC4UKyPc7pla6o9UpZ\
Q7MVvK8TQAGkDKHKBtgSi/yaIVUXrVlziDmKt4mB3Z+f1UvSuxRkRgRC7vSrAhFbbBLGVTfZn3KcyqX8vUCHHa70EI+jGUGpbeX4fALlQGBtV5AbpfMEqRTHkRcoKz9FS0hJs9pvqvvsqGvIFBJIqJJMmCJCFovc\
4/E8bvYTKOtwjpVqoQKB0OQUzeiVNhZdRU3dvGqmYSqUJ3pFxRh9FiB6NOiZyJmMpo77Dptx+HSpK8CCFQhv9K30gQXSlLwHcVQSnEzz+piu3KMK61nrPRZ+DCCg5uzck+iVtF+g6jG6BICLHAB1NrUtq1TN1Ywe\
WTUK54O6wVRnfppXXv70CggWQlexhD5QIXIRNgDRUsIJcqtuTeMFk6TQYV9USv2SfcyaKQYi5ftpQsq5Tr74B5nJF6b/9U/o7jn/iO7NofGB34xD9pqs6g0y/cdFCPoacx7bcixlb/NHdqIPeEZNCUcVtQJWGj2n\
iG7EcT9kuEAkcXlJSHlD28MGPGpsDkA3htoP7bpxXk0wpClluPCL8Gq+8I5tww+XMrsTZ3LE/jY6ex66hSf3LRB8uM4o8it/LlGnnL6hEQ93QIuMlA4DLQPZ9TXiN1F4OWlJ0JyZa1FvsG43xkwsJVgo0pXX6lra\
n9tsImUz03cevABb4wpzBdBzMiEWq0h/yMPBZ4lNnPxqL/kY2qTxj5EuILNvIReSxQUBxW7xbbnRli9kQWVH+lUbgA2vJElRdePdWhYGsBK90cM2MTqt/KzqcmXQslOE0Hs1LRvjQmjNexOliduFbR1bS2M7QFCO\
4qecrqbKpb/uggwpR7OhmzE2Xo/Oo02NDIusU9u27DyB2pZ96Y+iJmFbKRCPVypEtlB93b2OZ8a0ONjHRt4Za80A6iAyHZNb2i0sNcyYpzqZY7y3O9a/ZcQRw6W2o4TsqkBFU5IU2WSkbqfVavUhubcr2GF8AAe3\
xpt0buVaDtUWjtJrQ4bu09n/OqH3aLXu6mj/aN0LPqkY4Ai1rZysnPMWqRYJRH7GvHxFf/yigvHtLJwIrNMOVlmFS65vb2avGJ+eu4mx6IKnztkq4L7IqyxAG1iYxacHPwq+VTjgHi5TR3PuOjgQEbqC2z8aBtOR\
tnociv7dIbotqy0ZF6pNdwDhL0ZP9y248OO5a4sc1hz19FOKGqfmKRxMVdHWg12ykr3glp/G/CI61UwGv5CgNLGAxUSZJelcQavVnzqAmiwVIQDO1lytBgyfbQRcOZgntwKjO4G2sQdRxr0GUzNFXtqd01k2AzU1\
J51jtYu7AMKHHCUlT9AKSIhveloNj7RjnTyaaE+G/Ccu+nbjohGcOc+wCbMmv1+YScBXIKbqm6zkBHLwDvEiPYTeKMp71g4tXpgSObrNlXc/QkGjDeXRuIzOCHQt2hMGeid92YQ6IIN2vyn/GN/0Hob8IWZADc2G\
AyElV4oI6Wnb520oSUhdEmpHB276/NhvloY/nw3b78fJf/4vf6jXlxG5Ju81fwa/gb8Dfkb8TfmL/JymOC7egORqv2nFybSBDnv5eY0vnu8wYbxXTtWVs/fDwvwYDPkAvU8bZ1yH1Uo5qT3DU1MfxMedVngzpQWE\
7fBdl46wjyvU9J1Pci3nknVA3Df+ILqKdFtmGnAWl0+ytqz++Sr5//uc94lHRdLy9Py4uUCvN/xkpwtSM00Gaung3WUJnYrZzBoJMgG4c7bbkCc8hri2tL5ajYPxbqib7Bzy27YoV5xDlXSYlc1nknbgso4Ba8Hm\
PwHjkn5FAtDYBYAUSc3AFEtYeeZnbcPigdgDAULJ0PvdvIeqgaC6NuhoHtpQ00pcDzv4VcZGpVU+G+AYKzSGtAZoC+zXEQ4dqdkdpF5FoEoRHgj7wnutSwrN1cFmW8HMELddwSlU0xyd5+LYGkqs6UPoxN5PlusQ\
ikG57KB5SF+T6OAk8LdLvpgXGhgA9i6GB6zlwHWijePH2P6m71vY7jCwSwIUaE7R6gVQIDrtLgf+iwKsFPzpuDxKjqu3wCAAUWFqyhyhr0WoSyZMqacvh4VUyugp6FOwwhByTqFrvy0EmUFXAhoE7XaoryHYpX3x\
OrOMJeKE31D+JccV8goraVVfTpObY5dEmdEJktpbqS935Q+4Xq+2LswCQrM15OJfvqZwTLeyO6uecG4RdMvkOf74KPUBliBOJ37vFzXvW/fP04aj/52XMIziJI2p+UAB//KApG3cLwpNILNSqhLa6Tfj4FByiPs3\
n1YkB0okyXcOgOShoQbCJT9XlDvHMLv4qYU8dqwA1RwVWZUr5iP0V8p2XwUcUPLFzpQxq4tMLVS+IlvGql+kHHHgdI5a5vTRvXPvg/SS1A1AzkX4xoqRP/EJ4e0u+zBYXTHj+D01WM7D7XYa4bXFgg/y7cRyejwJ\
jqD6MmqD40akIaeiDu88xKt9oW3+pIA542UKjJk2kbYZ7C3xK+f3+syDGaerm3ISRxUUdvLOQzQLUVsevblNPt1d8WGDrRWhd584FvBSNLn6t/FOcKsd95Qsb4jdXPGjA/qVRVGEdsQl09A9SkBPAd2M0I+Ye/E4\
BZ+v0d6NE7dFIfWOMcHxbOXvL7lr2A47JB+ybdyzP/14GbyKJocx3JdTdOQ9SqDQY7fwC4AI+5AdsK+Ctg6HIHt9KLB9CRhLQAF1v/S2wTlcwlHMLhjVQKUYFSnJr8CL+6btL8cmCS6U3vaLfMltq45dBtzDEalB\
GG0xvEjCg0IVl/BJXe/DRogrBMclrq66EpWR0EoBLYRYM5RBpYjzA8nGzSDnGdZfZx7PlG0BZSEimohV+h3JXCGBXLRh0qNrEKYYycZUeChCArEcY3tozClJT4FD9F9dMRwj2wCg/Fu0zZqkB5ONURxRJ9v5+rd4\
UFDPR+UwAreU9bYR12Jz+J3sUE7NAqbaYQnMgSMgtS7JEJBBhhTh/EMM7Nk7QrPL/PjuF5s+c3/pVeZD2UEjSSIsHzxV5IJ4LIslMC/0p/BwoytPKtLO3jiZ/zQqTvTm5Bm0z1n9e4VSFrFzLYc4k3PsgJZDUdWc\
eDJUN7iVcK1MGMQwA0/b7DfV9qQsAs6ySJoWpFBDjjVPHZdaoaUwhmzBpPa36fSB+18puVUz3GvXPodpCQYxxebXQfQGQihoOpcxufQD3rQs0toJT31hdzmaeBnsfjHEMoaOEru6qt0Rs1iKm0G856KBnmBbAteK\
iw2ghAJrUy3Uj6PwLy2K2hoQEeTu88WEe5YulCE7dj4krpFzFl0pFanS6d0WmurwgU9dtA36CaXMaMlyKkodWvG5EKOeCBJAJBA0LpMrmChMeLzfv2ez/pWw8IWDhFCkWMT/j7vVIff1oeF4BXekyKVkUlC9oHsW\
+oNbBmNmRYz7/u6/kXm9bzs309P7+unkgP0RWzkag1zA1Sn7pCnIMHKpvZQKGrclMFrvoZ4Om5IyvuBFfSOEfRCWW6B6WIEyXQIoB0gbtXjzbiZD86Xa72EdMwia7i8bg7M4io+STWyDiC7RjrdSFP8q0wTOO5NE\
eRxyMeTU0POPjldjSE3BM95D5LyG3ou0LtsR6AjwOATsdQ66h+hkj7JGWjf+b7ssHyCAMEHjdr1eko1+KPWufKQPe3UwjBNAUvTdpluPW+cz/nXYwU1zcJeWT1ldots7Q7rFbuG3/Vcs55mDk+9+YLENjjY800l7\
qjF33JqRxAG0Ty0C4cW9Hd+UDFwgd9qpy1f6SRJL0g2UY1QexDgI3t/jX5d/p+L2ZFLTfQX4VoMXB8EGNrnxH44JdgnySgkIDNStlZWG/ROO07esEh1SQG5uhQyt/Bz9/Gz7e14gHoBBqEWyv5i8bPBkownlo+IY\
5mSh48Tl89Ygyr/54A1SAjCHTtdIeLo+o/JboeoDU6GmH1H5PSoxI5lfwHxBmH+gmQekyUzZ0hdz/SuZOoe42QTyHSfQPT6RU/ZZr96j/4rbu3iV0A6RJq1cNb2ZPJK/WoMuCNr5JJCUOEK4dqD5l8BbvXZrxpwp\
IQ4bfxYXkJMdlT2BUFIpoj8PSKjr3gCxi533O7jYNMBWQ9euJ47ayyeC6tRquCm3xUEg1o5/flplCuxJIr6ZBCoZ5g6HUo1F4MR0GtcmG1ALLJecB3+42Bs7WyPQWawq8l7QVRrKSL/ggBFJHKtsDhm/Jl4HNQSg\
Ejx5A543YS/KjzdRUcS9x677Tyc7X61ohlXDrVr9yqEUMZPd6DCyH8p+go6dQ/PFtgGxTqSzOV01EoMJRk0mAAFz/tq1/9QFJjt+kpXTEq0/I08K+UXitDqZJglccPyK/CJW5zrGlRu0NnZHQtfaNjNhGAZO14zg\
J9jpIDtiqwpFEwlAhkQj0MnTxeX3n9Qtkitd5gC/KllAeieaSzekyPmt3uRB4T6FlEOG0SLHPKGH1MVAe59B1OZ9jJVPucao9wE+kWkZji03A+tQVIWqINboS3xv0KalPi0FTGe4ReGWzFJJJu8Kxhd5CJFUUQH+\
7Qg7YlHZsRQBSjfMUyG15DsBBGNEwznHCgpoGWGb8ciEbWOBDZsht87I/GcF/J476CLH8TqmJCIes7goCjesbHSLI9ozY/Uhod3QTDyj1+dASkBo9N0IPdB9h9BXLSg72LUbB/LGkyB/ZMwZ7ZcAD2nJ9yCJMCG1\
4Y2HkH7GwdsJFJi2cHclXnY4GAS7BqDYQ+WXu3et+TCYVyAE93tHaPPy2rQO5Ct44kuEwBwBnUcgYThIf29CGEQB6O0KWQmimN8HlJghADz12W2u6Cx6+kH5zERtgXpQh21MmmQzU93giHZZCA4q8naoGTONchwC\
0tpVsR48CuM5xTEnMQgPfYlUApgLRwQA9CW1AQYSOaUgl7ysDNkRIH6hOCSLGclDmLoOfksNi5fY3S7bwGsbdKoe8JSKFphSxQKW6pd8rTFWE1QFx0UzhepRyVp3hKtPV+0zwHh8u9nceuceUtnndm2f/IdaDu6u\
o8xdYrLoGTSoaVEIP8AtoRbwXyNEMGfCqTSWzOM2PsqPE5qxONvaYv2bBk8hCArO6levtorY9jQ9V/t0IcI1VXKGygGJ5Q89fYAiHpPiA4di2esTFOeYtOy6FCNumhJK9nmbue46YPimEoaLYrpbLZKuJTlBBM+e\
rWy5sRW5lCbzuxwRG9/QIswSUd7Orvj/0xbQAE0+MMUiv0kXpOyh/kTp4ZypShl2hJIo9Y+4L2HvVaMZbHp3w+6tZehjCAwie1cAO6NbFxE3Zm9HyLR7KjYN5n0Cdheu70UVdU/QNfd2RnZI5O84QoNh04DmOUus\
K2KQK2wY6qP4zl53t4nCF3jVKa2aC2q1NNISZDRTi0pZrcg6dB9I8LioRoLjvXZNXdGfXcM7XcxUqU+Y6dkjDUzX1FC5w81qmiNfneUOX+OU5XNochMX3MzhJ+MwAXn0Z6q4LAchjo9oZ2TG+HmolQGBrnD8g5ZA\
jP+OQybMDbhKHarwbn7Ha4VtwYvYDV2cl+zg+enx08PyXPWNU+75S4n0SYwdY3Wys/T+AWNyAfCuR1R3U5fctQF2U0BX0MP5ZrQR9tAD36tSnoL1fImyac2s9zfZOJoEe+Omy+q3LthS0b16kWFCJJskmS3B37oe\
/0sn02DlL4u+JxkOkEJQdWMeqxDSDmS7W/B5qsN4hhRA5HO9hpbVglUlwHTUxu/a7eH+xxcpT2i58TWePn5af6gYBZAh4iTVnYYCr9jbQsyldEJxH54uqjcWOq31BZi8ooluqE9ZteM5kZYf+xOp9RhKPnBEEbQ5\
IYsCzIjsPqU0mTVN8zQiJ0s/2/f01qGUMSavTYIJQfMJ0IeQdQn7ycWhcVWvYZtCwdtmxBWwbtB9eyeNgyehMbtg0impbC7YClQa2VUA+rXwUAgwO8y4aj0KubvBefltxzX7rS/hmasKjNHrZ42etabPN/XRfLfk\
46lqLZv4I8o2GzC2126pq9ttFscBn0sBwRliimh2VcfTkrQwXl3QDlSNsUd6CE4DkReWxuI75lpGVTAE+bi+XUMI1VAQ1nJWGxB9aayYMFUOt5GtEpJycn6eNG591NuvbfqFP5vRJIg2+QoNgveo8BDEtKL3hBlO\
2V+fw/I4LvXyV5bw7UtPI4IfMgT4bPmBLP0KfkP5sx41PBSb0YocvK2j9sCh8NuU81oU/B871mhb86//hej9bneUjzRKnnI82jsF8t4ceEsc41xcc0RZCGKAWGTtVSqAegfIzaa6IiWImGoEBEXzx5eRQvUmmI5U\
gyuUKnlbgC/hEKyFwegTxfWNpzRinT/TJz2k9jjHPgUCo4JNOZeHSV4tHl7hCnO4Ir0lyvR3wx6COVk/qiHIGN3hY8LxWBEGHjWH2SviC1KTTqGEj4oZS+gOi88Jmpuz0Kg54yk7cFTwlOUMqsQLlHlY9MYcgoBO\
uU17BR2F19X9JE6HNjI3CN1vJtBwIsQnyr9C210fKHKWGFliJyGmduofpy1IjQLqpDlVd9OCXaqqaBh0T3OP7z7lDFXmdChcad7v10WMS5oY/dplTxtG6nqEsiPzyO8jwkAGWBpFrhvUdtPaKV5NnUNrI+FDaWn1\
mgXtcRNKJQ9j3V2rA5CaBJZwRUBbeqLhO+29po8daaMkBMXRvCCjHCiGHQwpXqXEIaT2Q0HFWx/xkC/FOy7qTbu3m0o2NdJ1MEcMO5+8B9dYVhNKeGR4l6fbBLa6tvheSFBhRFoFc9kqkprmkCYMjz5scQPBX8bS\
eVe7BXgMLrE0FjCNkGOwfdQXhXl5VAoPpjg7l/mLRPXTyiq9xysyBIOP6KFvNooDKWR4K6hLieyb8UNKkNj2vFsLJdyp4Djy8E3H6A5rEgnbahTU9ANsIK1hQ9dkXPuKLt+DKUgRvaKBY4JJUpDUttAgNWH0p1Bh\
4Y6NzydlUsE++XYJv056R1QrDrkDNRIn7Il1zyqF0NEImS5bGbhb1vy6r13XBsz6XCh2AHoAN7PcepGTTVNP23CdymL7ays3ZuzeB8ovqJrJnFh5smTWX7jDdNgAc5IG6rt0mhQAUdCkUlNhXdiKv/lsnYV+ITlW\
ZQHgFdSqtHQWPOxMpCxNW5iGwDU/yDx3Hm3aXggBkZ9ZeiGlhcdRO40orcmq6rIpan0+6UlDRsfTxPSNbPA66sOAH33VKbA3tVZKzW2nrKi25xrC+RV0GVNG+f+QM5fn6L2tcKAI17YW7htP57/u1cxYgDKuJ+xt\
y5P7iZUff6K4O493n9CBfRmnJJOX1tlm6s+hZhplYfd9NP0aR9yojdMV/R42PSHTXkANTgGWFWPc2pfS879HFsXehUTpK4k5CHMLA+Up+yo+oLiQWuPRKKIzZKmScreqz+H4wKIRl41eOBNQ7UylSwloe7h0eUfY\
jaIL9Cll7dmKn900P5nTg5aC0IN27xQ1Fpep2moFECg7pB/rHABdV5UPUvZ93Yo+vV72d1QOus/Rrg6xrwJTAQPLcs+g1zQOaBSRx6/BLE+Co9d+pWvRUW7IAEeCyy6NWvuCYgsLUESow9jamxxtAosgFBRlKIV9\
enZUzNGBJuXoB5TECmQlX3uhbRXCQe9DJo+9DT8nUHv3r5D+lxhLQ8g8n6rdcoRW5/9PRpgeJtpBDEKuCPT/kaU6e3SepdFDdQv6XdclgXkUsOdVYxrZpY3ne4ZOZnPHwxubo+lq3z77XA1eF7a47jar3JSZryX8\
RIq4DcA4yFArSPis5G9Y91RSLLsDQlIztYGK77Pa6JEFnpcrKQ0w9lgIK5cMBd9cN9srQO9ARE544NumTn+jRuZQqR5jQVvlkaRtDtA3x3QV0nl8qRgvxy3yeEtVrpiyuq+ne+AI9lCJBn8uqTiUzgF/+VELW3c3\
RmPZeh+k1fkn/Oz0caU/1q//ib00ck+D7jQNYbSWSb2UfoLPmteGDkPa9OF3yhX6K7U8mw3xVSoMJuBqrPyB5qrOpZVWNjPN0v6q50B37sSvXHybnWe1epGga4BTJ9gsFeiKR0BIu+No/UWhFmYQUZMHakuPyW79\
H7BjsOESsL/FiPE2s7wtfI2UzO+aEyPGDRl0I959pHkFzgDoS3VjeSeJUcsZ4oycCH0BuuPy4dJ2MdiuXETF7SXL56Fd1uVB/Fs3XPd+Jl3/BlaZBqT/fhTrjqSXBnBLr6BrNIFCPv+9hPfM9F4EwJk9ZTaBmVoU\
sQ6htw7geNkrndej93oRtSkkEdSHdVV4VjHHVlRyn87Q8TC2IGPiTdKY3RTB5gHxOPHBeunFGFBhvmteb9IrrGirHaxnLWFWMgFtqQ+eANwijUPq3SOVcBpmL1fdAq8HJXFU4fa+MwcGxkKPhNEIFGt6k/Hjq0Ei\
exbBSkqg59YG7RtNpxG1DJgd7f+89NZNXNitzKVjzm9TFI2kPF2VYto04kpyTn1w6PqY1kOR69ZU19WSJKOjOc+3TSfyHwA856cv8ErlCKftvSIxuRjNq431IGxDxNv3SYrxhX/Bg5m9OI3fp9t/tu8WL5/eBMzi\
HRBIVjVlOChAkYAYSRn1vOAh0FJeTno0RGUtSh33e2xhFQ5Sr0mcQRi0LLPQAIc14HOGcf5mYnMBm73Hzuc3ua22duWj5FgwPr8/Bjs+7467vjcw6iC24K4tG6GYjnfW4C4nlJ5x8e98j0uw6lC6ZS+RJUHF1nD/\
gyrNdbV+9BXlDIn+50GO5TU3zWA58irvKpHgwTorJpoBRVDo0r3sHAy50Gv2fMIOoeRn1sGuVT1uy35wQk3S4Yvx8LJYWVFAI+V0sDxVU6E2AU9RWa3h/EfSnCAj8VXgDthosyrwv7ztKqq8RnJb4kzPPv9/3oFF\
UlMDHVWXPNyf2EwSqNNnCFOaJuVVG3CpA9mip9k69XAcgBypu32pr/jw3QVOuxf17XP3dhPFyVKBr+v2bSeLg97qNiyXN4RY1Y/Buo8oVyJNM56nr78bP1iJMM7ekboibis+tKmgs4cx2ldDW4JATB9OJQBgtMTC\
HtcBbJYw6l5fmcS2be4qVMe1ITU/dieoYUwp4qhpv3htsP3Swbv2Vhh+9aPvVRntIZNEhOaaVs66tCoJHna3gTEBrmCd1LqWrFam2C7lagx00ljo1qPEUr7M1VuNMrT8VH0KI6m1pmWaFwP0NvYV+kyTWJpMgl2w\
MADyvGwTis0evOlm79Vb0ZNcgbmofusyyUyVxHCbjuPJ78KVVXaBCdFE21IJODZEenew9szcCoSznnA5PJ+E3pohTOQWxSwa5GTNQ+9ycHmqB9aeZ4E1p5/YM/OYCX1ToCyHBriCMPsW0ODHz276FPOugEocRAjZ\
aTQG0o2EwjfTAdH4SuAX1ZJt3QJu3HRzjiaiArvevFcx5f4kPESxw8HF11Gsytjydf+5VADzygZtBZmmIwjU8IKBfVfkh9hNgQg2fHd9nypAxHDveA5fJtMmq8AS+KzjS6XVxXmulA6LKHoSiuotJB6TEnDNoFUj\
Hxo1xXGkc2XdXBRXnDgeUYdaWxlSyPI0sMRle4xQGGeiQetFiL4iaN8hu8C6zZOzy6xg3/dMw9J3UlXULx+S/4xr8jnK6EMtO1wsZASuMtnyIJmhMFDCfMW/ZoPsFNcbxhaIHFtKR/VKFqI8D1ZE2k7c0S4S24lm\
UFxOFDbF8jWAmuNjpEMxhhG1J7CvRfAFQSm32irpqdzrGNZOF+/llw1Gt4xUTMUIYMbrfpDSWRxMa3X49f8fwokfL7HlgMjfGdXyVtE99uYzGhqk30O2sQavUrwM3FQO9fcOqO0CIa+8mwkuRQVHobkTK3fPFXqG\
ptR6t0akesbvfZ6IUcbHFnvuctdaZr7FsgGpQLHkRjlE6KjhwjyZETho81AtfH3oUGXgOdpcJmrINXUAjaIyrzYg9M3wMd9/BKf91eeYYpaN14IteSI71ycK6QI+fd3XgrjfBb3Tttwpon5tTQNrDXFO0bV2Hb0g\
NPQYQk97ydHeKgOdUb3GjuygHNgd+d9AjROLhYCqqWf+nuH/zZZx//vk/8knfSVssPP3PuQx+56+57993eVHcun/7Qh+88c484Ljr1kesA4Nnl05/5zTffIelG+EnPnGxml6szyy8JP39+10fI1p/+QnaHnZ1GPY\
uox59M7ji5bMUt+2ynGS/NgDeAhIbhBP9wt5bHPGgZuhhSVb0zQGbsLOqMnFOuWSR3o9L701728nqORtoMp02lBD2Wm4zmDhneNynTFdm4DlnXsIT+ppi8ZldD4k/xLoKvBVrmLxJaIaAVKrQoaUPbwcvrDf7I2W\
vLHLggM1dDA4Ra1kHN+SbqlTMpp5Ufm4LziFYfyuvKwtu0TiiqIPk6fwLUYU+0v+sRihrJgjhPCckUqfwmU8P4NuuxFFsMpqSjE5fS0Gu0NLwbZV+twbneBNNoO4duBNqNZsHOSYQIZ/4q9jtzdsHOW3mYtynb0N\
sHg0FuQQqxpCwpsvaSQ5NmzlYnYW1VTBvntNQetQtCg7dLOI9LxgaKAM5Q7RQR3zTtBUD3ZnXIEsIhC7I4HEpRawrNIpSKXb9afl8FrtWzKNXO9Va+wd8gs+tr2PdVy9ORC12XBUNe+of/6lO/cfZ8eQOKJ7WfYO\
oMvry7DGAeW9Z3NG9VJQPRao6GcSQZG0yxPuxM3K1Om5F2zQi266SItB3pJu0IDwymz2HoR+HShqpWoSJDlRZeQ1zNHxKo4zA0sNAOkNnwutuX33E9poj+q959wgaiXypftvy/YWT2AVhS+lS9KBHeXy0N3SW/MX\
jyd1q7+OMF96Gzkkgi23v+ozAs8Gn7uRj2PFNs4wI8ec1cX7xEzX3qHd//H66Jf+386Xf8uLSuo42wxLg6jv1Y/nnYv8pMX/7tX3jpKy/++Z/98d/4yPIvf/wHf+XZn/r+n/6PUm40PaoT6E6frf/1kMm8xTPL1V\
13Im/8kWYWGc03A7dmlz/34Z8331KGLsfzp/Jm8Yfsoi2Ak28LUmixFVVuF9snf+cxj31dlYtGn9gs2RgaS9UKzhmqT2dc5RNsmCM5bOHSHoGr8AGAqp7V5A/HTC8LumTBl4fjZpYpYDQ1QgGPCrtX8hK2pm+99r\
tiWRbl7dF4pcaXYHiQxQW7yZoQU0Supqj/vhjzLwImjaaYRO1BMMjh9F7pSzQJF9ic18jJZWYrSpoCBDRZiRKdcm2Me5Na0bBoXqxSDxQPw/QXJ3wxkyvqksvARKFlO1AsfpKa6nCYSdr7JvDGaT3ClCwKxjgihw\
RF6axHRmwPKR/LcXHKocQ4RhLsnuaL2ZpMty/aeQIuoFU8Tjhs57NhIzWXtiPjqzQrQprVvBlh5Y4GdltkUYDhanCoZSgkDEvU7Jolana4RM2uWaI4TViGcrEOTYIVO7u/v8Dm3EFL1YB7ck0JXhoTm3OZ7LVf5D\
kaJS0kTAszHZMcRjEJBtDOtTQGVXI5kkQ0pkZTAES2sbpMUuIEA3QzU4wZr9jUYUx5uKNAoSP5xKj1lMxsR4tV02WmQ65Ix27Q0ASKh6tNLv77nVPi2A2lMhEj2fggkK2KXl7BCy/NcTfABYOTgg3AiuEHXuAQJy\
TN1bvqrFPaqVXxJRT8QStshj1TiR0IdrQSMDYBlB8FWqKndcr9V3fHJuyXZXlLFBujnl3XnUGMyeMPluMUy7Gu8ViO9UaOm59I7BblxijzBXsQ2ETIE/XLwqubdEKAhFYewt6Go7vn79S6c645UKgDCaPPp3yFIL\
YZdjySah5g9w+y8RnHH6oqZMgT2D9QanR3DD0TLKRSLAnWbmaB0RNRhLpd1nDZJZN+/AvzTt39yBrMEQTKqj3Xliod7fwRvTP0yNMH6tBVE1b/MOuKO33zO1XljsiCpZyn52qfCOn3YgMK4CIrVGN530BhHAq8Wg\
phW6PXAa/C3TOcLM1fi9XAZ8XwM3tPV6M0/Z3cK5FssUY/VzImHz/0AelHoJVJYR/+AEuDvynZmPpoN2lxIF9UYVTKk5n0FSnT00xvlao6hCDsmnAKPZ+bUOtjOFScQc7ZEGR4lJrBwcJ/u7qwp7V23XtWbCQO5P\
2p9ZH2KwkcWQW5akFyKwoM4FbUBxYBUpttRRNRGIrRFsrC1KxMtxutsButEHZL+vWIRvekCwqF6vuyugJ+ptr7jpdCrpf0X/KRelYaKADqS0qvn9iA1MDDBuPSu+zsnb+wceXF50DtL50roDVV43TlMsjwQGrOeU\
fA0fPfjdY7e+aB4/m/S03Ze+ZM+6MXjNi1IYND1IhUk1B0xZR1+qNkwwFwz8YqkUED+RQhc2QhpkMOalskangxof8nnfaRjeCbOMYMjXgF1yZIYXLqJyNJAsrGAkhWGI/hBCZ1jcJXCQtMgI7Qqb+kfH3zcj7lMq\
Agctq8wjUvWt+82Mawnp0rAZHM0+Z5wwZGq1rE2sZ1dz8sOjk60kSTJrew4AOpoJW3BEQWyuMQJMndJR+ifetJETbHJZ9KkqJh9HG6LB0SjMbQ17OOaDvNcNX7zlelLHC2OY1nClBOwfIO3Ns4g9yrVG0ZOWBFem\
cDdcPCghtJH9Qw5m0Kwddry8zOQI1/RdTq8Zrqnt1mhGImTyWfymvZrVJwRSlt5GoZ2bguMJyRDnchW103lkMcGImJ8g4HsomN3dI3wnXrfF2js5drNFsZsdGZNHqM1xiN7psKzR4+jTEWpR1v2uhs0Ojsgo0uu0\
aX6xttfQwz/j+KTRjImi7XyYDgo1AOrSd96Uc3WSMt83NoD1kf5gpS2luRgB75UnUWmUJ/6HIJaKaV3/ZJAIPsEkSwBJXioo+VYBb+ZlMcRVZ6dWmv3jhKebnaBpTlV6KPVb2Y2pT3QIok99yfpWamHq4URqNSvc\
Rvw/yJ2FTDO/wqTSxpbArPqbzqQQCtoo83kSNJ4h1qnlMZ0RADBdZ3ABEVe5Brxfqs9+sNbbftgaI6lPHqGQSpMw4H03Qoq84oRqgTfKzq3I7lSKiuJJC5MRt0jahohtcW15QG40dc8drRtWUCWeSdn1nm+DGp3q\
ZoPCdklbMRmc6QG7Zvl8k3Ow5NEPgkzFlfTDoshsbp29s6TtZzRqdjtV7Tfu9n1FSNjW/5u85RCBIpR64LGjNK9/eQJcG9oz3HVjRSraYUSCyTXU/vmAaEWA1K84RoMAJj4bvGoYdjzxzdw42REA/quFIwZZWNy7\
hEojsjZyQdSMx+tW+/5e+yJyShemajRfmvtqi15SijqzYYSoxyqihTNWGPMqlDmXCwbbEhBZeUTZfc8PAqlwwawZRZI4bkzR1Q36VoCmUHFMDxuQmIMJZstvVWq6+EuRrHlMmmZmSYlZe4gIzDlPV8LuQoB3bi1J\
BGEjDJ5k9SJEtMnLMzvGYw/Ptfkbv6q4bgY8xS01/HiGmHCEGoajBx7zHBKKUxhBcZRd9dSltz/tjuE6tlKkKi5TIbUFxtnPkyAs60cBUPhhcHfrCz0AYr7cnjNlSa6LtZo2WyqHNNqmqVIxy5BXTFYzPBo8HBpx\
rKPdFiu/eB41RbSWkR/oiiy1qygDZ+8gsHgJlwlxTl2sLAmmvdzBZfFu0vnHqnbLi7jxE+BmAC8NGZh3rG1y3ZH5EupO2uFXJGxREavr3jePt+XO+L2gNXsyR5uvF4e58IrAK18vGjUkVQmGEVpq+iby7cSY8j3/\
M8Qwo5o/WYo13pRks/7+mHfUIztIZ/iBpQvnH9M8P+qZhp/RcUiFah6L9S+sPc3iA3tXySXo8nhH4m2QtTxOvMXtPoeaKW2GInj/O143xCJSyfY8oaVKgzRB6mtwZDOrjXFurRQ0ILMLHTd1PsleZxGvx7Q20s4q\
7Pvd41tKNixHhqD+THePdZb/g5Y9B0mNkE2CdQxbywkVYb4aiJVu3hRcPw6rh+s5p9hxa/NM3Xar72+d/CtQvHncpmR8pog5on4cQvEH2cxcgzpUuh4xtYcvuzv4PcXeEAmz5pioVpiorxbG+g7TXYQ2n7uHtCKa\
hTZnbAoWDVNbtBK6Fs+O42nBozCFUd3rmW+MPYpHK409+gsP6/bvJ+19GU093GnTaXw7Hlr+inmY/I66VnHuCBbzxpCrkbWY8FhuFw3b6uSVrTBjaZtKHNp/qyL3lS8HUTWw5ivlnYUywxvgmozBqC4Q4VcHH7cy\
lkumNxXbTs1zOFPy3L2kJaZYtpM79ZOGq5amOEfZKHGeZp/923t098u7w7biywkbueOgMnV3oP5QPyWlBrFxqkw4varjcq6yarHsCuFyY0f5OV6od5A+5GnijQlAzdY/D21Y37g3t0ZCC7CPXs3pBrPS9Y1L5w+j\
OezUVaLGDUGB8bHjPBJkY+vP3MA3gBHhNHWIK66g3aQB3xfInouKNIeCXNX9O0j2cSCdUQ9U/DG2xN7OZP4GrUBoTwads3Sl4zbQCO7d/k3+vTFS610VxjAofSTk+73Q2JIRxJRGjJVfKmKfdJoDi9RyN2u3u5YF\
FZyF6UTP7j0jaSAsK8796faPdcpa1PFhkgXJvsf2syvSbMy00dFEd44GkzZlNIkoFAPiUitRChEK3Vtv/iC9L3R+THIia0bi8lD+2uv9eEt8j6dqU/JgLB/HZgjd50innTiYrusGjtKYJUD0S1N9WA9vLTsYl0sp\
1GoTrZssFkyweTLVs72bLpZEsmzQiTrZDJFg3QM7+uSTnZUky2bM1ky2Wy5S8z2SKdbBGlGZxssSgi1JFMtnLNZBthso36yYY9+oiTTR5K5nGTTffsMQhSfKX/AQlKTK4QU+19EBLsD260Ie6E/v01WqzRcJaBcN\
dTHM2AoxFGtMdReY1sRhzF/siu2BCgh/FtzErcpLEUF+JpD66gydPFxsotNJJkzMlk8zmZXWhOZv2cZFbYtg8Uq6xrdOnsb+2R4M+IlrvZOswLXDIeNpMzNLJxV3zCorXF1+HnepgzwN05lFDdmw1tNxUBCgy0Jp\
0nu11ThvNEKzeDtF9ak1a/68ko9okhlo29wDAk0BzPD/qR12SicLMvtIGCVZJdj9GGhUhPe6kzIOw8mOefl66dyjADzo+5GcQMaAYzoB7MgGbtDGiGy80uzACL5abDkoUeh5zWwRCr6jUrUbNmctQyOeqNk8N4oT\
9dgvoZsAszYFc/A+C6aJe1/SqTYJXBfOIdkga4AsAjhS5keR0zun7tdEkRBH3tAxLv1hmjQuyUYqhwgJLrsTGXJ9aAl8SmwETHEj1RdqholK34fCmh4uKTeHyiXFHmMtBvij38pvlbnydTCdrg0gfD9F9al17TcF\
ZZseLwdKnMx1MlhgmJXL7n17Zhg+aIG7f21jaiCRuB5zEZvXMvepB/77qOMrpd39HYB3Bc8vCpY+3DfxiutJ+r/j/NSJAObF4C679Zu7hSwxzGHRRkC2uIwh6rKzXMNxLDbY2cJT7za62VAbxLzmGX/faA2mx57t\
dakRMVZ5vX3NXsFjXy5nUwxreEn0rgfbKxwJsyQto/+LVW1sdCdOHqsbX2NWceaBKY1obwS5p95zccoQ18KFWAT0vbDG8f+8OngyNccflFI2TJhdmUuE2Q5OwXQk2BQviK7xFI9LMoXRG6fS7RVBIpz5qkHXFpy4\
7K0jY156E2/9r7vifWDGgk3iQLhEnjs/VrpPejVeoTjWz1LqFqhc6usZV3Achj8O1lyyPC8EE6MsfddSQHCzgTTeBMbbbdh/0iXuzsMUhVcjtHFyKWhglyPTsLYXV7FgFcO8weLNFA/Ri2x2yGjBDAUE309bIOWa\
nI2tefwfmf76SsKBaV46rfiq2hEFoD/q4JFuJ/a2v7uo/UtS2GwqKofQiWq9Eb9EzS7La2+v5MZ4Sg50MpHpmMVUxTJmfta+6y9Ukb8mE3MlHwO0zbekiLBpwepMO2XgpuqEoQvdl/JFWB1MNpXagL3F37g0dTTN\
fWOBpTXT+Ru9eZxJ2jOOdeHDHJ27MZ3j7ON07vZzINT+c2fghU6vbvuH35Mz/02HPhHcunf+xX73vEiG4OUPOxeganhLoZj9pHU9zN+y/Jdt2GPINyZUvDYUd0DpMZMnFcYnydcV9/O5nmsYlE+YjKdVq7ou6n9S\
V5ebyE4mYJMS26/MVxE7cXY6tEY+qiNE51k13B1B1//FbjSTfsXXcKsefkON3Yb0Sctfp+x+1CeEO6rVDlWdyDkh8oG00JfyZFiyr3f2mhpZqEaypP1PMUK3dNjGV8613SEsuWQBnaJmiJZUuE/J9uarRCnmwtLb\
B9C7RowR4l5KhKRg7KqTgi5pTZA7amwFEsxd96vK9wrRVw9PVI+VeoXofUeCVQHB486d/Fwyw9YiXm6AnKXkLkyhHkvVaZaqxInYfKzI1JQWNEPkpQM0R0u3yZtBptPZ03Y1vAk5a0VQG0DjhOhcIZG4md0zwFgA\
44o3C+nKONkDR08m1MK2AyWUzc28i1300oBU+HPhRYQ3Fn18lmF8CsfQMenJHBzlFTjsJ3US08Qeeg08C0arMGXUpYkZ87F1+AMjTvUqCyyAdsdXWzDflnhKaBosUSKlHTG3OFzv07c4Cd/Wpih8qQksu0qBH/YA\
EvCNMvo9bgy0iBDZ8WPfo/IgMMZa2nRYtjIuHpfKXG/v/+YqW+yIF3J5gzlBBDxC6O2BftiOEWGzPc6uC/BAM9GJ/CzqGDSwSonhso2pIwcmoL+FIHRZTq8b7AVpvI31bpcIpiSptymM2p4fDuxGzQsdWydGzRFq\
dkDUIB+aa/XZ3tK/7quLI+h8chMxKdeRqTDFE5ASonXx2VZ2B4B+MqxSZtCknrFnZjy/purMXSi75qN9CJa4Cpaq9Fua6M4/uX1psq77pDt9+QBi/aVP4WpTcj9Ca0o016s2PT3iRre5OgN6lqr4y0N8TmYW9Gw9\
6kF+xN+sp7M3K9MSvoDRiGESmJw9Rkk95M2Bu73eHoKqDM9qztT4r+jGquNon2h7Ny2J9k09H5Gskm+5O4/vjsTwkmxtflfW5FosliDM7vCv8vhq6VnpK14gJkzRZ2yelcqWlb8GPgeQu0MEQgHcHZlrYVeuJQiB\
sYdbNjrAxjNpaA3Kyx0StpLJ29zaLrY7Q56to8Rptn0eZZciSznKmz3boS9OsKCOPIEcaprsdaLJEviQQjIotiiaKHTYj8HdYf5TLLrRMskUc6ldUSoS04vra8thvEeKXT0ggdCN2HAg0qlJICkJ1zMeU0k5VenZ\
+cikzaXqe/gDA4lTxoCiCfAvKBct9vofpVCt4POv17Rac/dO06yMhLurHqFi67DS279gTQH0LJ6bKNaJkUXs5G1Vk+2CM2m4kt8hY7TN0lVrIIXu0OuXgaPWMXSLspW+ApV4gA1JBbt7X7SdWtDi+8qfQ3bAAvuP\
nLa6OC6kecTP7hQvH8IYS5+PArrKeUWEUJkQgOKEqYGZyJndlmtp0K6TVy5MwAXfiP9v2ai8A/4DFtsKHEU9XsxFWei+zOk80Ou/P6MpDnXeK33vp7ve11Zf03+TAzL9Hw1x6QSb+oZ9If9CWu6nn0ANz8w4hcy8\
3Tnln7qD9MuXM/rPxoyp19yucDNXXUp4Sll47vR3raImH4cYHjQ3bHBfl+/zEcrdtQ+f4AYx+Cv5fHh/3++SnjnlUn6oVghapwjyGKpINbAeTHh7HuBBpfGH9XEB9ZDh+nxVi/2yEg4u5sRctQDsmZHpMONwnCh0\
YNTc+DYJBphppq72mJxdepllMLjnO2+rp4qIVamEOMSPnpRVBm9BEcggvlx93DELlSBOnQ4jNNo4KQla6Jcc8wq6ZgTmGvtM/CApAAvZmRp5mjk8ZXFsQHYcOgn8nIMEMdFOekesuFR0GoH4pwBIvjRtSBuVIVLF\
JwXLya24pjBfeSTUSGnJ4dpy4HbQQanhKSjb/CLdQOQsJ3680OwWUQZNflHSDhO2yKBqSobAfWmwhdhm4MkgJq3SGJIvUewVil2ymVfANeQIjpfy9mAzj0X2MLYrYBJQ0bAWjnnCp0NMhaOOxfcz8BSOiaYVZREX\
9Yny6yI3SaCbiiIWqs0IfqJj+390Ur3dA1Scff+9wTUAXyszG+D74YfKFt+2T4RUkR+X3w9s0s9cGwQkrDVPj9fLBSLzpM2iLhQ9KerRJ+PALLH7TnBJm2Sfhsgr2FbhHmbMhwXhVHZWY4zst3zL2a/LDb1+ChYy\
PjARrqDQjy9o7nirQPNdGN1y/drPN11qUdy5W5iRerKd78CJTOj3yVibcA2CdEuKSOwN8L70WYzHc85EzXkwPDnmz7aj1BP8BARkMGMtKh+uqdKYediW0JKlIefeWdycDdZ7mdIwc013FAYxtv0pelzfoSre1LpF\
uVmMr82hdFy74v8VfpS0Le/tX0JXZ9URN1QvJA9F52XDZ0oqN3G/oSrx0XpPo/Mi4++1K0sxAhwFiuzZSpdxQv54jlRxxpn1XeK3YUfh1d3/pKRu4IfoSs15MLrICjwdo3koozJQVqWy3rBEbRhvUvG65/pVv/Fh\
yEcNgPhuyILe3CV1//MtDFWdfArF//OoAFNuP6BxXQrF/5ZjeHyxbe9beLHXhqnzABjRiCJjuCH4DGt5WdUKNFpDTO4JsuOAkXnGTtihe96pUgcetNov2MevqfN1zwcJQKQOT/fy9tXHRyVUvMtTq33KicO+/s22\
LodVXXPftfwHKHLcOaKkdrVzg7XHAupjIO9IWF4ygzxUufHOGMLoBEyZluLox7NoebZ12rop6QRVKVBPn6YU/saDjsCdXuqCCT2BgUBEU0IQsBWlLtfjTdcUGm0G+2eAGFjnSNDbF18rHZQoG8Mk0frEYvShfyBX\
N95pqp2+JufS94j6QY5d76P2SodJclqfWGdNzbMQdmjKim1Of44sjM3ZGdcorzW3Z7F9p/BP3+I5zuP2LsP2KQ25NN9G419or9R9SdNp627ykjuwXmFZYaUWU4IM+SRu6n7w8ul+fYRt/RhHdBJnumSWBhNbbJt5\
QZsrjUmjCwkiqepgqYSlTaoLUlp2pLq49JB+Rc7YFIz9V8nquJrI3O43Bw5vPgrAmwfcPRmXyCsyub8hl90PM0zy5ZvztPWzrbBNI62aPU0iYepX1nXeDJw3noGE90bKmHarIg4lBtCdFLdYVgTzOPwEryZgH3Ov\
2T2DHI/mZrd+S2VY/cEnkYHLnhTY/cFif1tuGRm7wvFiM9dNuqh25M0x+6IQXwauvg2G0rj92YTo/dNJEevG3Fwds2RKSKGMMDuK08gNOs7gBOM/s5yVP2EZzF2ZmTMoWWzsrs2kYbJZAbF7a63SYn0ekS6eiedy\
OKYRJh4uywW+3i+5uLZFlrtncOaAWcJeLtRcdWm61nbX5XI0zjySZ4N4nuNtHjWfb1nh4Wu2aprSDYQYE2xAlbaHOesDVb4R8skKg66CxyREggGCGNa8IbuKYAPXObXg9WFuLR22G0JThJkY483N5k7ykTHA7eUB\
roLy3iYHA7gvdLliUpdLseDrIJqEMMMtQ5xHi31+WyJ+XT7ntoU+mEza6HnZWT8lqefM8JJaqLEABhVPxVNBq7wfxkU3SNkgbEdoRSRzagUn2BpuOgtUQDI7tIMMXX1z570CS41JNCZ+N6yS9v6MUJGAOxsycxRi\
GmcGjnTt6+bE5KY2cllw1QgQztSRlbu3A7rnfPCRyWVWqvsx7tD9H+xDVeDd/ssNvReA5iqI1nayI0nsImBWh8OwQzNWK0D7pdplcwAO491ocwiU0XaN2AJ2mY9P364xKvFh9UCbJcDm+/QQbUvAcSn8Enz06UFi\
4JLXTuUlB8IG22iyg+QYknBQHwBGAkw+KRJUADlm+446RotcjDwh1rKjHDSloD8ya5I7q53dJ7B/y90N+m5uFUmcoZ66dzULyFzpJadWdIf0YAP8z15gh217MIbL1VcixAmBGJtrdqs+yVQJVekGQHlV7wtNRQ2y\
1sU4oGqrMGsQsWnlx54yLCKeMcnTzT0BqWm9BKJph0YD5g8WrrVbflQ50n+psWqN+8CrHFEeRCZ+j3G0+gsyuwHW7nsGax8Jna5xSdpVGZGeyUjjXZEc7iCJoRHjjCayf1khNi24JXkqxBWdsEteALYlEaC4lxwu\
SJJMeaL8fvE+CeoyVLpABw7lDhikam53mq07tFr9rwZqqd4MxQ0vgQWG8BylZ2O1yR0NaCI0q+XrSRMGa4Az+ZXVixyYr8g/zWjm4GqlfO0pO0VJY9Pbi3JQAR2TEAEeldx0V0bNGmknYbJYriABibirWruWdz1T\
We1UV8KxZxXJ2zI5oJwAkv3Sh2Cvw2VNeF3zUKilPRBw0ljLg0vRvs8EfPnElx6yaD91mSoAxKl03B6+Hs4DGq94gye3rsxdkX87DjwmwOn7a53L1Dn2DbO7y53sLwtBzz8UHcDCzxQXbzEAPHNp2NpbXHJGuv75\
/t0Z3X2j9E36z6/zJWQN8MUR8A8madXjPUYESZyl+lifWVFsS19dgRdgnRmBHslR3xKIVeBVLQXngVIFeJM9B2t/YD0adFv+8GffxAsx3G3vl8czMBp5HRN/kcQnEbUSCUjpaSZvsDmFz75EkS7tEGvxf3mJj9ev\
AtPhSqfXzYC2QLoA1d/YRgIqIOiOo7wqvwCUtQhE+ZQAvkcRYohlkjrD2nKbAng1lhX/d1oS2hbRLeVs8IALTEBhcJWCbsP8A4ZiTOVjO6ycWcxaPFzY6AdapF+YwuXADzCKcNbInNra+tMVCOy5wyfY88uK4v1R\
plj31wLwp2nkCrojfItrFsI/0xtaFiUgpMWtIBgP+86mCZEEZC4GbwcKffEGgnG0N8aQg44eUNZqSE5O2PIqwUBtMvRjspSJkTgWqfqAUzH4rIYZ1Ku0fg+Og93cfvi++3uQtTF440fPF4syizdeuLx1/8dj4tTZ\
+24enFnOfoFYru/PIh8DljsOojSJ3lIGp9jG3lBJPyOCtYK4QDTVL33lmbDse/0A6kTS7MRh5hs0vU9tWuK8QCl08j1AeWQaDAdn7APQeLeetvuJ6Db8QQIPP7FHd3QNPV51xDi6D3KZPP71YBoprljUWimu+GPl\
o3yw1Br3fXWH9AHASEeuxjL99HMidVBzdijlLff0HNO1W6jhZ2ji7ekFrmlXvaQ7ThCza9ushqXQvWsK+PJWYXHSvp5UIf613cYsWa0h71w9IaGOTU+95GVpUJtnnYVEDvIZBs9ZJeV72ICmSeNnmuXRLfXJla/s\
/gj+qi6iOGE1UY/x3yHSU0Izh9l8kCOG+TEhek2m39OSwCnUtXNWUb3SZTe9dxuby4Qkw3R7HGjdDxpRXVsXgHnrbgyUrKemeL6+O8wECjL3bnrfUuCGesUG1LY4o1FWs9qGRw3m7H/1JwY0tBzujWVZl8i/KUSd\
qx3WW3ShwQd4vEhfLkLAYJBRyDPZQ9TwMbVzjAtW2KQ8qZ1qKQHCc+UkTaWkV82jbcimArTqS8+jXdFKnlrdltX7MqJh55fz1vLZRbpOrGjYS9dmIXBF425qVc+T5jZxArjap9ctG7bS7loIwm1VtvEI8cwlP1W1\
RUTjrfnvgWUiKzYgsSKHxJ7bwjmxUVMhBDsZ2a+I/BGrjZrKeZaL80T9rrlmxsAgyGZguCLWQDmspu04uv8/R4K4G/qlSpYsshCnHuBCgAY2WGlMPX82pMzUTQyR3akxDU4+7cvi7YndqfokGuGDTDa6BEGBI750\
BzVm5j2hmcsyc2v80GUjkGLsJdA8wKsyJgxO1bjLflG4Gq2CzXjxVChhCKUaZR0jQGD6WCHUSEmsQmKuiMe0gWEPcU7Nhr7VhcnNqFNjq2cvZk/VrqBcm+bnJYPw9lFPAvX/2KTzPNDDHxPZ34+Y+8Mbjk1PiDPE\
w9FzsVbRCDeh6XpWGL7Wv/UyuzT0ZN0AbOQLWYbA8Qno9oheOcgJEMWIgfMu4RHPGoWKSo/jRB4uci9db2bKQuvLkcv1h4a//BdcrD6jndrw2pzMNS/FiGytnBpD0M9c8kiw1ApaoOheDtV6CXrczAGIODkaDm8H\
3xio5T2Hq0+ap3i++Pa4PwPrranLBakrVPS7/w4cG4Eb7zUbwZWlAJQa+47Fc2pwfhBfQbdPi2ek5rqg2UAVEYqUwgKnXhKahjYidw/O/C3nFkF9A+6ojJpN+J0LNbwFnnYD9x0yVuC+eYUDvso8MpOwwKAwSNwG\
nG5FFzfBdQdFdkc3TgYmmyXGSK9SravbG2r/XZ3ibEKnBhcGzbAIpgCAoeS+9SxQK9/awDFmwcUzbQcQboEEy3Ko6PW9DJC+Xpu3Aa1cIxWMw46VJzYH9wn2vavWiaNJBr+BQlQSG48JhNS6/s5vGe+jq1EhwAT2\
t4Bx+tpuzyVjCJpuXVfaMiPrMf44xmnY73y619wFBaCg9VpLpJ69SXudMwVrYQvMFLjXZOlXYf3+er78ksfSw8zcMY0Rzy+R486fdOF4LH8RLuD865j48OPz4sL5v1yzzrirzPaK57zSDXPUaLPOM+nh5+fF7rMY\
+YCxR9/zD1OVpJp08pHz7f6KHSuVHz6ajIuP67rkXWh5mlJyKXT8IpXM9FNDqvGZV+fD6qSwgucN3DhBAulG2Ay7j+JVJGk5IASEIpKAd3KJ/3ChIUmP0VDZBXR2DKL+YnIIgre0aYPZlVMqUefnC5/jqbrnn/eh\
I+U+ckfAZ36ugs1DQwlojIc5E1q9xXt+ciXBxX29GPGW1MnTLrZyObkq0IbKhrooHFsnjlZSZP9TKTyqIkx1k768XygspebVmp05UQPOcoFLQYAT1LbFAEbASdWmmPj05gfrDYkS8/69XYS5QUeVTfm1GKQ1wRxW\
p/5RqhIxA7+02L8EHTfNPJZtkuw6SiPLwHTGcdFBflAJtQujqA787WftO7m4SGtpsA6/lY3QUGh8mG2vgIBG2SMMEUu6UJ5DFg8ouDfcvA9Kc8nD5NVt5qdt/17klXViqFwHwiWPZxjvyMh3lPO+bWwybsDGppUh\
qnx89tWIJiJBIABBKmRye2ru7L7IGTteRieaqkF/J1gUYK+NQEvBNxTbklRwHXlAsiqm3dFqKplKMYd/5kd0L9GhoHT0m7wMHg7ocvj9vxiFYFbXCL8uQTiw2XcW87LMtK0T4MVN3gdUf9GgS23k2iX+/SXaZFEN\
av5ULWHCoXhRupujYstLx6bWfJ8ywIh5IJX4lXe205b7d3DJZdOF7PgZ2aswuItbdB2jQDjmoWqQXXuEQGqGoJIyi8Nz7g1Gv6IdUPi3ZsRYrFHpIL2w5mf47rXDBlxGZWaeViDrJ23v8H5s9Yixp32RntgXwXUC\
NyRiIDRnK1nTsivPxu8ZkwtnN2C/JvkY9SCfbXcCqb2qVb6tdhs3tL/Xop4jUrNft9oN4Dzh+lLDng7EHpS4AMu/QuHLBJeLXdyq4tYkF/PWKu6qHg3XKLpN4B+G2Thh+vL5YdUFlaxin0tgF6hZXsoX2dBYAkz6\
KdIE/APG+A+fbcMk7zBMgzglKO3Qb4bSP8dgB+FxN+iCD8YNJuYoMeyBMkesNaIEuBIGML0Dif1Bdhw4+HN8r7Ah724o6ZxC3ipYA4M++OpWfA3c5waW/tFogoA7I9W66ZnMUJSN3azO0MICWSTRp2Te3yaXs9Mi\
HiUCf/koDHfbKOqpQq2Gfbk/vxK7JnnXhDSiNEoZmRzI7KdFTnpF2G8S5eU5JrdcWSkmGwsCPMhNiGJL1GT7hzNUORqJGX4RJgYwm9F7/Xby61l9qvf/Gt8v9fefH7/OYy+3Uvvrm59MXC99b+vXidEtxNvhQvrf\
tnL33xW0iGL7NvlTo20mj7dUgi9dVvheVx5QktWSpwVrGzCYsN2XaKqZXphuXCnj43Rih0HXTrqA1K9dJTgvaXy6P6gFLiJ414XTEHqcJQksSDnRVy31qWhWKwEAi2rCLEbrSOHQkvnCka0x1phXRF6FuEMlI2pM\
5hwJJiW0zJqLPwCgcL2Jjdo5YntmFVY+PVw686KTgqmpbVsldMHF+ly7Iu0tiBuM4DkbHZwJUQSNEyBB9oxroTsaW6FXfOAnFL5AlJiGY+E+gtm6cRXiScGMI3ij4swr1y/i8h2Kkn8D5/mfls0O8/oMT4ZKASws\
RtF/KGuog5aHtjVCm5rhQ+AaoOICwiQQRg4o6SxUBNCGr4zcbcP1ATnGSzmUUPU65csyvNLP0+20Ll8Snk8YXJizovbO6sbNJsvfPQl8hA6IYBc6160gd0brYZTIVsyb1X9Kd7g3qfypr6iLe4CDsjs2+AZDD2Zz\
qf8KkdKSs9sm/FXGn9NmsLW8nZLDgN8CA4PDbUJ5vF8GF3D8Niq8cb6gWMhH2WtTGDxGheZForkFNDMDKxoW4uMvBDO9rKSv4t7emXeDhNwUABscTReitOVYCrShYcu2bsFlz7krq2UA+hZ4BiEEcpDSe+RPJCiU\
dud4Ba8PYZSIUNcOyHAWO0ox6Y5BsmsLvGAA5ia3gKtwV0Fxmoizpkbb6OYdV8PWjOpXyxzVsZ7msuQ+R+/FzhPLMyz+X8fF3zNny5ki83NlcxvLn5BkR+I37eLj/SLljR+Hr7ddJIqUzpEGuTWt5mL8fbZfYb7F\
V4uBzRb9NsMKKw316qlPEb7ZV42K+f5CZ8X+Ll9rKuRGVe7dvtFQoR+Dx+GyrEi52Wp+TTleAY3tNqLYi3KdKo9TGxAtyJwBXCDUfqua4mNhd8SW0OfhvXRkBxfbHKsNpcZOVnET878bMLPxY/tfzUDSVB9Wsoj6\
t3SxDfCkt8iHwtdFKO1a/TbWb9egmfkXCPhOcl3OauIyT2oqOUNy1ik5LYnUfpoWAXNDMSa4+WqQS16NRI0ByVZTyVxtYSCWsCHQLICt5c3GGB3bPSvIEvX68wD+zrV5o3Igb4gPuPe/lCcO+XHyCFfd1Kc0mHFF\
YMWb6JL2/D5yvJ6jRvRgzQg+E34Ms34uftHfTfzKH4PoceeGALiB54I3rgAcjCopntTRhORBM9FFPdp0v6EoEeWqJ+2kv0cLjyRqKHe3mDlqcvF7sShkKG4X7otTgmwtCTwXDYYujiP5ODqSLLN5I0qL7SCmrcGA\
rLiUOx4NBF9NdnufRdM0EpQIyEAuI6dUMOEp7Xxg1dKszgYAJ7fQ8Xv0rTEzQ9thdJzVKxxGnL+DDC+YOK1FftnLSW0uw5SnMeM7ldALFd0FPhGVvYCcqi1JyZUgq0BQTEMApMbNFaNBhreRNXn8isoYDpXOBIVo\
UMzux9oSJSsH9oXaB6XjxaDesCOobaXi2Z9aYocuSKbL4OhfIwQHfBkZUY83iAa5WydMIjnum4CKqKQU4ew1JUgCqvnhBWsO+qQkBNqfVB6yWACG2YQKvW3iA5lyPIDujIrLSzbbxy1s6evctWZ5sDy8FdJ+28nV\
2V9wPL4V3CnmDpLoUBoFasMACR9SAhEsWofH/goeaYpy+8A8OeWGFyzwVe/qu+Maf8D9L6eyhDJczd6bV/vBiA5t5Wh5t9tb6Ok2KQLgQv3uvzweoSIK/6Xx1xBaiDgecF4me773gTgkGWtxdeknUQI8hkoVTbF6\
9lKD4Oy5A+Enb/M/BTKJ151lMDcjioCAFo2n2hX05ai2WRnrN3Rq9WQB61uqllqhBF2/NSclw+Yh0e5PFdnqFJawWTKixGhtMUtBLc6jnajJFAUDhhc4y7iCDmZ5LjjefUczofPXXK5pquXu4BRB7TJrfJlI9vO0\
E9gOPq07Hx3Rd/3Zf0gl+KTb+gV9Al8CzFuZzquCBHnUo6/7utfelDLyTHra/hivgkDkWH4DZ2Gfs/L+e+FpNA+vcCzNnIWHroTd8T4+o26+sOFaKhQvSrVigonS941ueYS/itE4R/a5L/ovGjU0JygAn/9IdDuC\
4Ca3OiQSW5kFmqnMqF+s+18qqH1m2Iz8N4HO5p1AW/+Cuv8ssgAtzCIYhxj65YSQ2wCWSe+txjHkii0WSL4gVV7L7T01JAP6s80EC8D3j7OW8xClTBO3jHVTnLp/BuRYYDkwNTTg20tx4RCgTo059XD1cY7QDXFf\
2hAFz9rj6S+7E6EaUxNw+3Pl7+NpycbvjuXxD5fuhv8i/DT8LhfdoTXSBWxhGOjh6nr0h7pMzx7h0p6TsAXsN8+MV6+hlPyGeRDKOe8xEVD6OeZVQ0jHqaUeEw6lFGBfRpZnBzc/Dtc6zHQNPiJzMaOoMqwBgBbH\
4Bngu3XeKd+60DV3gzfA1vkz25i5lnTDqImWNMMYiZZUw1iKkwSCf+jhCRBvUVK6BdUfvn0EGgdbP2y3zkGZ6sxSsCPrzL+F3sF+qu4EWJWUTJfbE8q3+zv3CllxaENSkazNdDu6vv8mfRZS5XLZx7diOKhFgH8Z\
AeoSr1V4Bogqr/7IfzQ/L6DF7bZ351dOiElP4j50eIPP+b+Wp789ETJ5DxvDz/52NHWUax2v7wrUcR/eRPyvPfZ+yHL19t/9fvXS/JT5QRcn/k8iO0jkkw0lhtqgupHjsllkd1j/3hgSam9wm8nZM3ox44UnjciO\
qQW9onvMP0Scb+4M6EAPPj5igFtTHGNmzv/qJMBu49vRx1UN8K1ULbTE/JB5uhYck8Z97YTLO2oT/4u8OG3itvfUP9aXFPS3Fow7Chn/fXNPRLv/s1NRQl01602t+h725tqGaK0N693uO/f6BJnCkXVoIrtgFb2v\
7y7yu9sEmL4U5vPUHu0rjW6FrR0OU+m3ALjgiRWyGEGq1fh5vU+uB/31jr/UZr/an//opr9ae1Ircypc5u/tRjNxxaf4jmEzmfl3Q+b1k7n7dtmM8XbZjPOzbM58mG+bx97Xze8qrm85Z+Pu9aO5936nzeKfM5b0\
fiF70EPYeX8oDOjvNfxwVmmsh+xnNWOKGbMIuAz2H7W17166ZeQPfhADiY+k2vNGr3IGoHuTbeSvwKuPA9K3yGV3BIevbRIzFMU+7Zbwb7XFbU8HppWAMDdMyXWILAhZcR9/LOITyLzoGPF1VtJG4jOFLsz/i9Jh\
S+qzGKIwbojvLEerO6jLRGznsbbIFBgP6GMPjb8dHIR5sitkaS/wtTLcXp9a0ncsg47CztRNKwngRiO3CfKza4wGfJPHer0LDz3nHbl36iMRL3WVnKgtzOVff7r0x/wRoZBjE2bALfA3D+HC++gDB/NQC3C/Roiv\
OUEsFCHSOoYJaJl5zURXeEDVr1OYmAsZfiWB26jaBaRWgLsnmNoDQoSNTrOyMPZvBc3koqcVCNOzKoP2MzeIVFghlqvwJWBScbjfx+eGrkF9KNqTAbP2EbOp+3rLF3MgAteVYlH4ut9DYhWzEtNoD2G51TGih2L+\
Z2O13AtZ/3Vqii+X4kvh4GEAiE99ZGr6bz7QZCono+hKXnrN6CIK3HDtjWdMDG84WATZwuKX2mdUuXfql6MEPqS+uQmbD7hAi/QrBH5jyoGQq5vN5BZTd2pyCUbKX6w9KzyhnTFWDbBWLE4RMHsSlxLkI4zELvIJ\
MJS/UWIAArMLtDBCHuiPNQD3OE+1d2GgoCMpBlhkQeLd66J0kMWgk0CFVer1f4ICLGUiI0+pQj1zjdZmNKT70YGTyFFGXjDEqjdNuEDRy0NQ1O4Xsnsikr6F3T5TCbnyBDEyJLsTYNTHngLbJlY5wGSWyZMpfIuO\
MH1KD4FlwggTBA0kak/yqbrkTSYLG75c7RZiiAsgh8XHIe/KQZOUtujCIPNQbRi1itmvPSB0A2oWovZbNV6+FMAbDqF7YmYmcVVse5qwt1/YPq7kSdXjUxWV9vA00YYcViJgzHf4LNfwmbQ/Lz+kMnuLLuPVxCdb\
eEPfHIbhUlP1wUisl5jAySg6zE8SgZjQwgppSlyMIsZ7mVnQF6yE74eDOqqyLNnTuKGQkrMNfpXs+nMe8oRxWHQzF/ycjGGXqLOxqcKplt5m0MGjwiDY6VBuNjACo5j1hJMmoLfr35CL6OprQUCcNpwhP0hTg6At\
NnQlHRK1tIJ2NeuYOQUhX9iMRAW9oOLJiQPAGAQ1wp64j3nWzEua3zPJrO7aunc/sA5nYADLpYgkXxIAbNGT4l+73Ddgy1hdS5gooPN1GHV0d7rIrWYhUoOkQNPSoBL1OiqlQZHNjv+XzyDu/30rX3YZcKHanOBU\
zU/sYfPCaTq3ogOSjFvuYwUIS0h1Tv90JHAn1SncYMemsu0FuMsmntCcEN2YIqwMlnaj5zqvWxLfIxUq3BY8XHoA2t4d5hkjevhGRyr9bKVaNUlwfPKjuC2z4Qs9AiT4NO4yK4WxXUFVBH7w4rkd9Bk5BcGhTKts\
65ONScusUx9SKdc31bsYXOW60i4TX13TjHLdzikncMClnugYk/d3VWGjC2nFWcvwhAcZCGvIky37Ji+16Q49lvhdc1eSePzIYGImNiQDOiXAdHPyzTpQESuUwhVG4yXn416yoxfSX+lAxaM6WxzsWaK6n3QebSau\
VC6Oqx/LAIHvXwBnhI4UzE1XmllYSRK8bdm+VN585A5rPeUYJMY0ze0WGbyhvbW/vT7OAdaCDK24gGMMcvaPBKOYMBYzBElShHF1CIGnvVolLp4rQE52KHI+HQA+3fUKMm1OFQPgjDkawAOsYVG25sKcrKbYRim4\
SpMAPk6WLj7e9NoLDQIUglD1opQcM25bWPbnDo+1rSJnLLl7SnX7vwRYWzYwwm/TijTTZyq9ZIsV9dR6BBqB6CL4IhQYPIbRT9TabysilztXYyOvbXcerIOKd411+A0lHNXx2rx/ndDSpfK9JLlyOn4XNsaX5pwS\
ycStSF2FexyaTTOumMPKQt3JF9AK6fmlAi1DUFORfCVraDRwi64SeCPZYLVfD942iCDRzd4gVneEYKrLwdwBCQaCbVp00+KEjmKd5ksgEuNLJd6mIR0Y9QWN0TKsfus+eYTVkrg/x32l23NNmt0IaVg2XQDrkKkO\
m6UqiRnjFOgOFWqiNxkbar0HbJUOi6pC3Lqh8xNmABGGj6EaiarXI4IMv61geasWuwrlaptidsZpVt6d5wA4wy6jbUPqfkwrj1KJQej5QeAwrorQ6Hjanuj3v7kbNTYku8zegN/wDbByAG5eZVd8O/wuhVeoANTp\
MH3deQ8qDMa7kosL3QgkWfAg9qsQGw+So1THC5guRShUV8QbCPFLiGzeNRhIFeSgfcWIFrBsD1dN0L2kunMD6dgJMiJEFSCUgEXg9dIkHuJKUm80A4eFcIYJbc2k5/XTujaTtDbWdIubJyqqHNBwxqbbQOH2/E4r\
QkS5TK6NHVPAtYtJGqQBiMbOEuVvgqR+YQpKtvlaftWPXYqBaoEkAvMF+DLFcTFeQULW98m66Czo6qB82Qo4UaiE2ZuDErFssSLrUJTpe8jKCdERZuzIKaGSslIWpudQXe0HHstU1uUzaT23nZZwnah7mbrPW8Uv\
w6cdXNy1R1Xl1m3HUIQ0Mqii+JDCV82yYwk06JCFcr7S8uEZ3FDV5bwcHpKRxvnbVbTzZbaVN+5t3qAUdLYWMPliMvZyIa9N1qt9ptp+Xoftsdt0s5Fz0AKruDH0/apZP1Esyt2snJZgn3RLff8R4I/+hgGhlRj/\
Pp6ClD0nl0Ta5hpxL6WpWs9ZI2SOooa6EPuHbotJq20qqH1GaNhHfczoS7bm+2wmqHNOSM5HHXQQyCgbjQhkIMZMWDoiccIloR98669vE0Kp0ahfXBtGFpkYpVM1N5hwZKVbwNAQsxkuCoCEfq0NU4qIqs2owdYY\
DsHL5RYwXxviPdrd+VBYJgujJCsBS6VqzBRNzt53QxhSHZwlVmxvCSm0TC8bGvxlmNqzlC+RnKhwEarkzGKTjhVNrxhkAYTH+cIQONOuQrfSJBHStyh27jVgTkuYjVKzqnsHFDLWBgMSDBcXdAGKFjzMd2W6PY4I\
PrSB0p7C3tAqBlMG2M4Rahw3NLYCly6lT1XTttAqbjtmuxf9SlSmBbfT8rDHTSCc1hJyYA/kQInTq/y5Gt26baEIYwJU9O3iDEmi62Wn7nMzjTY6XteXkB1xMcQNmxzq5hcuszIfF8af9g9Qy1SUR7Dm6T9MPby7\
WWeiibjVD2FcrpK4ZyKhSmg3K2BsrGQXkJUGYr2YoOUEsdoBYUUMmmgEo2BdTSEFDVAFDJOkAt9YCqUA0I8RRQVttBzg2LHwVtfDqAa+c6nGhfmHtuZajZDaPLo6/LY/QKlkfzqpfHC/bWeqxsuHCKHousnbboh7\
uwIwcH4W6nXBku5E6j0/bDiL6a5ieSaXTQmXPQFm9xd2rdrPDyj07MRafMBwcOqjys09nUMRkXaASeLDLeVAbucf+mp7Lvwj1pINb0PFR/3dPmf5S0kjVO7Cz0UBSBw7aC4FXEaYVEOmFX0Y7B70zXXptxZHgZii\
NTTEfGV3E9FC50dkg3P+Yr13OPoDT0EMEFzCMomu3YZtRL0ooCdrXIj+rM7XoKZpeuGGzRzKA5wovTE3k16EkhzW22oZWhraAfuojTHTq1xDDBCkQIV+kJXt3pNB3itAswsguQU2h5aFJDqKN74y04LCvqNNCVLs\
WIp13Kw5haNkW9I0IHsh075lqk/rvJaMc2knqdLxua4qA1562Sz454EJVMBYxuLcLWH6PGfqNgiFERXOLtlAiKlFQcwAS0YFi0O1HsFgwerRjhljsvqWArqoPdGvptHgvXhevEcn/cuSkHTEbSaLgIIgKgKN0iCi\
JXbq8bU7mBZsRCKBAGkBWschcAOB8KT3H2VKcj0m+BRQ6wJ+r5TgCpa4FqtGOES4Ci1PVqTIGArNxARMW0rAg6HbNKNzszusMLsCMTBGtC9fUFXp5OwarPdp7AVBQBFZ2goigiIJEiWs5JkwVhRVIP487EFmp/Xe\
KNpTXzalWyCXmjkOCpUwyrwtAuHHJDS18LHNSIg9qMqDuHeUMAUxbBC3/qRELHUOcTvsk45Ug9Uy8iKIUyRJj425hUMCVS0a52dU672swMO6tx9YzrdFPpFRCByyJUAEJbQj9AsAIHciEkfYUE20BVBAPV/ddER4\
XXaUPAxxDZgf5zHHpYSyitlEbJIqtGyW7TrzXXbkR0WZqDQSUJOdcqHQp23Ca9+KvkYLQwjTFiNtUlpJkH9geHBgJXrDxACFdR4vpcdBW6C55uc+7BCM4Y19tCoRce9oEzCJbqeVxHxff5ukQwV1f4UNQLeJutZ5\
EpwlmgTTC6GZrHF+zYHQkL2h+F1AaEDOhIp2xQaN+haw1JSVqPdA1DUQQXjBKM7MLhcmQTGehyxJktqg668FT/TqYXtAAPlzD6NG9nxNFwSY1zmIkY+ufjRe+QnuKXgIkVif8l3gIoDy/5+ZHJMcWO08fviXIGIy\
sJJTCH6rTV427hKylNnMcNj4huZfVYukj0UchWCmuRciQLgXtGVNbzlLeISCB38qwIF5ogSAyOlGkRa83gUEe5nuIsuCOJEBUWhVsDd9lC18Bcym3h4qxEq0CuZ9uA3jtRffUER9uTfSKiuosHh+pY6CNMQ7Q0dF\
V9VwoSSOLD9+/kzu5dYg8BwgB2JwR82QUH34PoFq2Sz6GdoWDRknN3OraGLkD/YYRHlCiPjRD/uIhy7avJu5GrowtmEMkrYFsEL5PCV5Cpl/0UrxgYXOMk4gnWeoqOM0AyD7iGpVIQIQdcFcjhdt00XgRMfi1Or+\
0s53/Hlvo6Xtjm69q7HcjjIfLGepHmIMVBEWTtKGGh01DIZSSRJtTb222I5cPO3oYGGxVxuqW+X6wxM4TsyzJG3xm56P1usVIdhJh22wmxPLGnFtoBC0tYVwlGrD2kWxAdRKvVx+mGpee6t1Je1nPdE5vKJSm8gc\
CbPbIiXOeel+SZqXCqGQFBaYPVWHEHCVjZnSfQ+ggeQibVz8Y55wUH/zjutx054brcZNNOS3t93GAA4Lk22EVQQl2s9Q5UKYDBxhcrPW6oLXEuhXmOlsoogzxQJITbMk4etBuHOUpBSNKUYCghpzkTEpEKgd2Ca7\
lKZgLxp9fxx9VHTR3RAp/01W7DuME6mcAfp6xov11sA9jGAHMBIT7an2IatCnjQPIyFbvLdyIryPN21t/6rL+dQCvFTIeqeiFxK9Af+vSR3r9hXnDRvU7GwbrnA1yxI3j2iLSrNu1XscczR9kznD2U8EOze5WrEg\
xmr9KGFYuxtWVY1TVu72kCiyGoucLH1koIeKmRDuJlCXWOEkhwLU3sObRasBcRm7RHISlGL9ail5QLfyTKlEzxrMckgrHFmvefiknpbuoR19BKh53VRNXPZPRIiauggn0i+IETu1kptDvFj6Zrbap6OaEzokErCN\
VPRxQvCiz3e9+ERyyGl3lHMWgYLR07pvHkWA8kQY/1MCgxBZQL3ZCmHNJOdSkCdUOITYCbmFgrQEpDSEZ1ISFLhhUEqwkbDJbXE9+XZqn19JTQs0OqNRZaL5pBr8UAgMwsSgGDIwM9VhgcGQTocEueO24DkB5dB2\
KlQxCWIRsmyY0IR+Bwqk+lUi+O319nPahT7Z6e7S3giccf8ACVOJahc16af3jWLJ4yQz/BTvCZV3cGjhKp0XJPY38kxgCc9vWy7sk61EQfaIqpasUZGDYLya/jk6SNXQFLD9glOC2Qcs6IOsO6jAEyIpyWLiWoeE\
1jmyW7pO/vmYhXRXQ9hnETXH5RAjNSalEoVZHdupU6idhtUBfqUXZJJebWr/4zpaMvr0yLdhQNDAfjKYWD3bKNMDy84QPztiEUM2iHMUF8iBQheGADDAK+s/dYF6pPpgoSlDfdcdhDdeZYZHipGZ6BFvCCbowPvO\
KZMnpG/ZvdqqWS6rnRSKUPhR4AQf5UzBO79lLcjKd99Sin48+REPzwVFtEYCTaUjBfdqN11M7j2MtT8uu1Tp3NB/fswfCDV8xKl7FO5/U8YH2Fd5WuhJcPFsJ9ypD0fb2aN25z8ibNGBsnYQykTt0AVeR565IgAg\
svejCO9MDyJRCkNkoSmqj62UDr/Th0+FWR6h9HHQIuKB7x+peofrk1JVQiUd3pKxHWc2s9K/xqSXBcGnKHxDnI7QEOZHWzy6OUintc7GPSbjzTNlltX3TcjWMiT5F+yeiCveW74XuSH6oXgR/PeSvT3t06qAhI4H\
bWX6U2z6GZFkY4PgrEXx/b+ras/mXKzt/cyOoNBr1ERyXiWLMFG/0KcQBqa/BE8HNIFHmbWQ4RdyRCpeEtsgPlOBh5caL7Prgtvoa82BwY7ARAFDx34MwQ17VtH2eHNJi1OjUtxfM7fSI6PtxNboGo4aZRMe5IzC\
yYb6/98NKVfoevmDxy5b4o3X6ajj38g/UcxYTkU11bjDbOZ7OpYcLxkRhVRcKAYyPVS4k4BDpl1w/4HHKRzCtz9j5hBPYJRnmCYCrYU/wzghvEV9mg3sDViXbESoeH77NbXErnD9vL11GmRUFJIH1JRDWKqDigIx\
EhxskAlCqMWwtmJ2Pg/frSlriz2p4OIY9Hk5CzCdtABm89ukJJhCg9EahtVrDRYksUF+rMdPNSlwbYzFO4fAAMbBF91RmCzOym2dCY6tCFGqGglUbAk3HQ/sDclf4Nyh5cN2UFrmdjFViBrdTVd6kZEozJ+vQ5u0\
M2aEpmyEDo1DF263TsjBs7vF1HfC755QZ4z/K5Ntvczq5SH4CzgFqLDRNdDht41fdEWJkGEPQcBLmmOwiakGfA/fzovp3ktyB3xg5dw/ZZv2vYPKbHkeOc+K1lV0J25HpMANb13unMu8lNvBtyXW5SXW6ifrnR5j\
O4fFqZt6EyP+9qy6c8yJdyiILVfbryIAYSjO26uDjFX2hh7lgRm9ee3e74y0md9it3N0FtzIltQzAGkFRy5Ya5AJtW/y7UFSnpRdlclkIOk0oNU5uQNVN5OrmKSLctNPnEvcySNu0D/boX3CxRCyKdAkL0WVLAjT\
l3IGhVjGJd0SpmS7R50LuEofdVJmplpz9pIjCi10yUalDoDKF3xE6o0JnotZVG5AAnCv6xeTigbbjKhmxXuwciKKKpytZurJdYSr0T3CyHuB4rMBbqRQ51s6UeqRZvVc9SibfZVs9pjUWdEeTb6txugeuxOrQLtV\
gdhr4obkrWsZ2rI6cHRJkuL3DGmAYlrQdAYzO3Ow+GG0oZliAlglhReJNyY893nGS4EUWMrmVZN6oG77c2vGXaJNgINTHn0UpDfr7O3PjmnOyA3g0q2HoXmUed805ge72NMUo7bCJb+pl6wZZQhhVApAInQCYv/I\
1lhci4tsgl0JmxnXATaMeXmZuUVCwJMBSfbqQchrVBEMwaw7oa1uq8G7DyGJXnYJlhQWZeN5dXrQjqzNlZWJyawI+XZ5cmTSwoxXssEzBNkx7Fqm9XBmwrRAPzPLzkHlOmLBLN6/lj7hqcE1WB5UrOryLek5OT2e\
C+NkOd9R+LHbNNm5/d1D00sVF1v1H1b1/VvwviI1FQJBTAG5CBwo1pyDc9aREo4WUB+6ZAtXCiNlttP3itS9VA0Ypnz0zaLvAWn6grOEV7+P2t77L2JJxIL0tQ0xBEE6rNAG7kiOf1LqeeAZ4Xg3RKgGYfsNZpIU\
xsOIHnqapN4cKiTdXEierySU2Ceas80tb9AelTiSmQS7n3pUiVk8n3j/dkythY9DaUUPnrCFXEZvEiZ4kJJHVJUTzoZvFarpseaNBRDDCY6FDeMgAIU8OGKKIVtOy1FXlgebMeXYa6Kp1WW7Eq7veVNUs41zAeWk\
fWGhy4VN/ubCyGWoEaD/XdObgkALXU4/1CubF/bPzE3Wg0evrnNaFelQ1WrU/Ls7xPGghGHZX9igfVh0CHM25T0HhcvEeSyN0bTa+RkHrR5tRUDsiFg2ukYCULoKFs4gN6ikUWCw6Rh8faeNId4hmVvRIfUJ1EPZ\
Jw3z796OVNAOlZt0hVK0QBah4E6L+hJVNiLM4cfawwRCp3F0oN+BJReWnoP49MwUtDOIeIsRpS3TmB9MADHxALnPUGkUEQSsGzZt0mlkct48Azvsk5EyWv8oRFnRSDOI9xTSLLMxZnfaG1ikArFt6jZqK0ydRggZ\
OPyqLEFQiKgEgsCz+ALa+qP6uLtPVO8GjDR80pyyH5ZUSTolgfkjmwnCPr41gUR6JOZAs2vXc1jdkssSFxX6LZHI/mreiWSRokr/B6qq27pfQdNPAJKItjS8EbHlZFL7PpjwC9JW/sz8zEyczMTJqZmWAmHOWFvE\
TuUBslSXC4nFXV8hA/EaXs42J2XZpqQ5qyqJimQqRwskWxvtzxhjx5MV6XptyQZlSU69IUG9JkRTGoGycw0xTuZYl5D5Vpka9JOepTykVH2XQBqCU3pdjdrak321BvXGRrMqRDAECmO/yYrC0t2VBaWCRrMsTD0o\
IiXvMxGvaCwkauN6H84CAksGF1dyZlKgOeu4XKhniL3BvOClDmO5qxDSVAqWNqY+NkZo124VU8Hz2AA3dgO2JUbTOs1WAlv8qzj1OdoSof8kor+rzBIG/IvPzK4xAxd6jSft71J1QC7KnybvpF7uGEQMusAUjgVG\
EJmFCPurCi4jXFpxRrLRYWbLI8zmuvNz6CL+olwBZYNdWAU3yxzO8Z7uXQToS1R/vM/8zH3GxTKQc7Asx83oIPtOt54zkY4HIGr0fy5DXF7sVdNXCZsD3vEoenSDqUcEjOGdxKM1ZtvMuyE1kfKtU5b1RBupn/Zm\
xKklcqMIe69OxpCgR7m1js9YA32reqzO8ecsU8T+UZXkmN3Xq2s4l+0I54+DBii0GsotZCUNskpDYkXwpbUtODtbzR5Ru8c8phBBFn7+pQOVUidiOiTggI1f3V507zN+GujwlzlhEMC+AIunHV3Prc5Y6GesNSil\
JZbEgTh0Q4ltBlJ5IW20wQA8vPUYFMcOgEOuxBeidDCmw1CA5AbQCJ3nmF9yY8vdm/+kp/r6D5Zx1T89NA1PBi84793uV4EobmMg8ylSXcuKc7lULeJEiZ0Hvrfm9Wn67a7y0By6/w3qwJ90gQq/8Wgw2VR2UE+o\
hpfRzVACDstDCT0lk3XlR48YFXHrGG4naR5hDvJYTMync9r8RilO5YM43BOdlBd2ZpK14yt8kJjBdgd+IKjzPMa3frpbPYSfrVrwoa4d4GyOK58zRscwuryJdwKXQUB6jF43XpBi+vUP5R/VJGrI1skbtchrwENU\
lxm5fbPZa+grIjdm7aSLChQ2C3oY7ADNLiG+E7uz/YCNh8DWSlJNXzsuP8xcvMnG7jzxsyLtPrOYHKbDwKWnCZDM5q3E1kGoUk8aJWprvDlwXqOc8mNMTOT+5mFuaBJHLmJLk58S04WwTQHgwQFCQ2sNlJomUlyC\
mq0eVdGhS6BkVsUAATj0qV2aDoL7BBEYKga5DRBkla4xqEDSKVTFTkawtJnGtrCt6ngSDj5U4o2hq1wWQnTn3H8vQh4eZSHnA2tNHUBu+nQriliFmsnyTVjxo8gjtfhSF/xuZ0fH6E2ptLsNhuHCOfI7kcTPJajS\
qpQ7qximiZO/h2OWyuhXbEKDvC/7T7yIKleEFR3JOMuUXMkZKlpFryUxKJWW8YCTPJGv+cxBuuH9+V2FjPCFCzvp7xQVmK6rvxci81dHJ5aX2qfCTYuS80Bgt0ied3UFekzEY5mNgZoIVupdTtodtL0uB4zt2Ves\
3xbSEmMNxFIFWlixC52vAOJJApOVtvW4bWeoTpXSfOf0oCs6hUAk/lV3TRRd8c2t84BKvlE2pKHOJQ26+hzs/SA8RJOMCZESYL5zoEyxgw0oWgSafuXlNojkhqsOY4gaJ94t45gzwxnatLdbadg4YAeBx0LmdKzk\
Y1O1PMrDN3BkrxqPHyId7B2m4uKKcHvYBdIs7tBXJAvUcNfW/ZHL6iAgSzK3RegM0t/R2cMzA1jueLpehmiQbHadJs3pwSIPTrGXwgG909fBzzog31kccy21ufFd5nVkCYZ+ysnbdV9XCmzUTKe01T9KUxax1pqU\
3CO+TYE/VlGv2GEHIZqRPrtfNR2qk4e3qTprRJp+I8okxsVGdOVMV1nuMK8mBLCm5ULXpM6qN+AXXjZTNCI6sTRBZrtJgTp8VcoEpVS457vV7AsFfsvVcbq/zDMINNNKkqMjOhn2PemJVODR2UK8f09zicoAA+Rq\
5U8DZZB/gmgosCGylwnZCiSTQGtSST6hcT+gb+Ckwh076NzjZErtq+pIAlBWtLihjDkiKURJxiU5sA6nFrUk8E0Zw6X/XJ8FUVDbwl0QC2OEwZr8eUxGEKtJqi3JXNazyut2Xk2qe4EmEAoyGu0J5Kiu0rVw7Zv3\
QoExBlAuBH5yjW5HrlPrApfLosdiiz2KFMBHIqFAlIM+KYjuq01xoV5CLydHvfdGyM12lWBXZskx4lgvUogbmEFihapIoWawA4BYumG85MnUV9BYDKyyFqzrFKJ0B5WjS3KbCmsOVgED0Oord2EH2NQYk+MY30pv\
E5+w3Gk1o+j5ra+Vb5rNCahx2t+bTZHwgN8kEmbDhM7PeJnxokpiNfj0rJ/d1GdS4AwHrgCRno+TigrLjqXRBXPeLq+m7Wa0GN9hC+oSLng2aImtKfOkD4kFFdCz522iIPG+ivUA6FqUeAhQjo5x9pn1xb2lMO0T\
9PAut3L2t3HFipQWYTJa9DAuutnzau8U1KAqvY4qbOkMQOpw7SuCtnSU9mfb11lG6cM8nGOWOwfkw5tLCbM5wx/poZg0hv05lCtUJCrZ8p5i92pijGWP/VzhQ/x/QAkKrPJoW+6XBuRI5EMUKHU182DufDHM4LYU\
Q6xIh0LUakazAiFYzItZAhKniax3UzZ0M3JnhomGCATMr8EGIuAa0lYL4xyFszdQyWOxpgyPaSIa0+gZcHfZgrMNU/wSyWeX5pY4ZTmXE36Wz2vbWlA21ZSdqXDi5YGVYt/lEoq6F4Egx33v8oKxa8MOSkqzOJ+/\
iB7uOT/EhumF85Zj1DJFDqkAyDp618xGzS9KfNhdqesO1DyBBXtfLqx1n7Oth8zN+khvv9VwMd8ORkxhU8T60Hzxl/AIImsIQoYcB+P6nEOSYCkmhrJ+tIIdqEram+J9Er+Cg1tDri1Xd2ML7X1cCyOVDDwu8dFH\
5fV3joCHakhaPUCIVrEZej8AsP0V/Q8HSLRuhAY3SInsNZHRzuoj3oNUet+mjSw2UAqyEMA4VYG1Q/vCnHjdaD6KhfzX6EHnfw0xKeYmUw55/UgfZL5zSOy9yEN92xXpMO5VCU1zmBiYqfpOfaKPaR/k6rnyAfyi\
KY60L9KaZ5Q97vD5AU79U9Ju9H55xmCjA6RLMzqA2gcnAe4OJT2lM3Lzhnp6C939TBcCDv1NEND2j36sxR9KRbAdevf2HHuseeCoA9nctF5EbcJtN7fsjyaaNlPkok8nW8at2B61En0RKSHchek57rwitTw9csj5\
Y2ygiIhQmxkDIshpA9b2w8e9XvtXz3snHtwI6rDrWI5/1mbSGn3erxgq+FuJcNq8dpFAIETyHMleAofo6sCkqS72X/sRfWg1SVwND5huZat9rj7BcBVDRzHnlTu3eVPtNkfQ9QKdvX44o0XnFlSCarHxhMGscNSi\
Jwg5wZRGBBpSJ5pQX+45cpsJUiV/sy4xyI+8xnPL36JcmK8OWqebKvxlUaVj9Gp9ckvcwMJP5OURH+t8z8Zu+j5krvF9cVNKwAxoZWr/A+azpsU1plU37GdlJQVvetzBograJCDfQaGPHQoe/XeLZwPUX59JSiPP\
qqKcoz2u+XpSgA+3MDsD+DVMg7pCh4H1KU53oyJBlIVgltAPOzJBgcML5Kt/vePOr3jUblPlvNfvpds7WBCj7lJABSFjrszj+JetLHVGxst2hoeiVrjpprCwMse44AunzfPV0ijSAVtzW6bgWkbP1HYpy/gYx0S1\
rDRY0yiSE1JM+5kRV9aEALs3W0MH0ltDDcQAvjAS2MFTu1ogSvAShcwNDkHWvbhF/zdqeOLsRip0MWW1828scPowi3XdqMzpGy5R2dywZ0LlA6l0qQk9wpnVMC5+SApHOw4oGfKZ3zaW9OiXlPL+7VNZE43hBxLk\
Avko30J3q58oiKKI9k7kLzDaVr5agj6hatrbpovdLyf+AVlv+qqBYwBFow4cAq0fqtCyaH1CTguNcoOgyXPMPRX5/8jE407YJOTE5SzNePdrORZZ4ZEIHHje440TKl6tp6nczaA2VW0Iu2ovA3gc37YDhVdWLRKo\
iRs8ieEfUh+j8GsZyPZ6g0O+mcFKBnNYOOUScaAdh9vnan0SlPo6ksg/mstlxD8PvYnQb/Ryr6xYRqvJ7K1pqkPQn59UahxNp9JBOc2Zjg7j4BV7INCfpljPRpQwKQ9+Fm1+/3ssZtdrsETgRgtS8RpOmQq0AQpq\
dHCU+PEES4EOkE7B5l5P3lYTlug9rQuao71z4d8PhNvtgVFF49AtyENSgEti64J0WV7ssOFYYv1R1J8KunQkdQA70e4/DdH6yp7cf8FaVuetyIycQrwjGOIu+WsD3n67S92weB+cNYZ/VnfagNKuo/AQ78A7pCSu\
lQudcZfdqnS1OdRTdLonO+9ORfZTipq75Hr0BVfxbYwuYSOK/dAsOi4+++JI04phV+UXSmb3IVPi0VmuvxQm23q1wNUKV+h7b8cu742vBEHW5uSUJlf0FAGqud9NmO3xWgQesWULWD/cs5qZ+Mw8fNiiNizwQWAD\
qw6oRkPsL7TfUrqcJiKIVmZ1Sp4rxfVxJKj+pZsid+PUL4rF+XCJ/RVUh6qevnU36tZMyvfRI5XegE7BQdylA0cwgf5+2XsZ2rftnvOwqmVJtxizx4f2UCq8gBZhpdyxdB94TDjeojvs1sOrjdQEci6p6o+m6fdi\
PXegtJKP/aIcmZU8CKx5Gdre4DBWDh38nb6FoqTVSiutKOJAnMp0rgxvt+XjUFvGWWi/mxInPyRvRUe6Ha3Gw6cil6vsqRa3wdu9ANXOgG7pfTdRzC5q2yAR2Pcr5wgikjAehz3HVQZBSktid8WUx9NlVlhoN+oA\
XoR+L64XrhxjbRMa0zLa4OtHCWUK3gRXAd+qUjTqPfD9czeapqq7i3UKfcQAar4yRK08ALoU/jtz/40Ge8NsGl/aQoumbQ8igL/ZnUsYahVt4r3XetcsUepoj3z5+T0gIpDcewVIYVLg8okKKbGSq8DxVmqDAAcz\
TikEl3OWTSXa7uUjBXd6mxRYc5aNq4VnQTUYRfnU866qbgL3KU/1P4GEv5kBaLiaZwYwVt7CrwUQElVywbE5qFiMHa5S9+5lc/8Zu/+PQn/8z7FipjDXuHvavffvKh/rUwSHBP1zdyrtrtzeoPXqb+hOtt+yntxg\
MJxExuCAp/7QBlNrngAHFv0mMa944cr0yJdzOPK5yC+Ckud7kihqiZcJIy3yXeu5qR2h94oCl5KM1LrOp8cATng26ESitLYtZtF3pxDnsfuuF9md7r7OOkcA3giZj67gFO4Ty9A0FgRf8hct0Oe3H9cH5BN0TLDF\
AYti0KB1AeYhqbFriBybRpRNKNrUNxXl+cgnRPjRDSxf/b10VSFrYN69p0bXNz0zV3lWcVLGevpOHmkoJvSlN/k/AodF1PawMFdme5fXhzh/7y0esAHMR+DxPy7zq7Ey1mJasSvk30qgP0wNPpLUrQjcd3qAn86X\
IwPpXf4cOY0zPhZkZB77iQeVCPK6kuKj6YuwzKam1ap+vSGm5rYk+ShtFc3qZtCgv4os6wQJMdd37mM171RCj+Y3FRtRommB8mEMz4TALDfEvLyR3NLDzAprIEztq56ycPXHOWuWdo7VRwtGg9lMOLN1xjRwif8b\
EnTWzA5TdFN5Yac3aT8ugJHPbSnM+lAMZWPv5vl6/w7gv0xsiN8iXUwaUhvoCXZFZUWdsMreWaOnKuMr7k602fL0oIQveMo7irl5nzeKSlVtka6fN9gTw/62uPqt8A36B3Tfoaw77GoaVk7IfQNFfr2trCr1abNh\
DSu4CmeWanLbh9f5BaiVjGE9laKKaom6Y2RtVtUcfFzHAMkRsjSHvgaEJ7t7y92ROXIai5fUFa+HuYA4M8lcT/vsT/ty75JZ68IfmwqMIf5pn5KvW8/grv96l/mml3BKOAMSOHMdSqV832Ea6+0FCiU898RgmsUh\
rFpybGXENR4psYgIawXxrksC1WFGtCuHkIafCN11zk6J9jhtmd12F3o2X+Ljt3sp6z87jRMt/daInU2NawgU2uTcykiebAtHX+pq1LX0HrkrWt8y/QuoWT9cKmrYtzrpIEFppW1clm079dWB2HfmRiL59aieN5rO\
wVDKetT73XvqsF7LGAr+ynsFkzhVHK+2ygXeGNLJDEGxWrbVx9B69oYT1SqNw09TXYquuF1TY4rk5kCCO9TDP0+8N7Ujc66UQIiYWgWwV0M0RrVm26CUQhIxCPpGLhCo9zLNHJzjYp2v1iqJf4fDVh/z5MKbPsLU\
u2iSBki+HhHHww0C7dH+g7CA/6r9DgYtkmMmRqTdTVEa4sB1IKr5jLqO7jIJmcx+0oukhpSIC1JMxHBwukXcfqGG+wloTwNvpaiI7VEa/9OE8oUIK/cE6zWU69MgkqJHe7lfYlCrV2h5Icm5I69WACr/6/E8Dnxk\
aozTdjO0JoVX8S1PO5nX2gRnEO4BvcaUPudR4JZCd62qA+mxxrg2Nn9wfPrYdXI8BnnXyJxACyDgTcElt5TfmaroForjNKy2j3cUtACioIG7RpZ2dMhhBuE1d4AQvjaNQvp7aAuAjMEt/B0ixp8tphk0+KBR5CNV\
ApSID5kucOE2Hvso2hxYebKyqlhNRlOMJm05Hy14+Unw8GCveC1wzURWsGKi795aBeANF26PpKsuWa8PyagW696qmUAy2kJcZVJkyBfoDcyCDRvMMHaAm+e4LkgzUvh1IQxsm3Cxg9r3VAkyDkG+EGOJWbfrTSJb\
cgJO0dx9sQG0GtPcWk9ThHOQMnaMhzfvXzZrp8NEZS/YtQsQCHIdU/DdkDfAn5xZGFm1GGzuX7wU+um9QA1llrzsIUspKe9kmoeKIwo16lz8k7dkhJwCltOu/2vJXVTdH01U1RNWO8yUxN146k8hFAYHNHIH5UsV\
7AnqN2fDhaSk9xk+LBgHxpDqjdF9Szy14ua51vZ3W45shKkJdK7AjGiZHW045W/yYmuSQF1+0kyS6t8KnoObGxqLOLG/si7L6NrdFv2h8lFZtj5tdOeW68AOG52dEd39Gds8vBHfuD97lJ77CFtEYJj1KhpCc8kW\
B6sinhwbTfR/dRbJZxpMdrgyE64w1nK2DMCZuuY+0zZz/jdffJWapdsHIzIEYHq3oWgdh7RWBrzrY99aJaZ1iQQf3X8XBh33SZH4vPHN8EcRhtvtBXSrjUAdYcvMXsD54XQAEXuF4ugkLbAFN5OiwL2n6pn+a0bq\
x3XGAC2x0gomQ/h+t0e15JMK2uoCx5JX0UBPbA0AjodaQd+mIjMFv9aOiwKdmw7trs0FkgQ2cGSFE5Qqs9+svj5YPY+lgrifksmB0Juo5IB4c9MYOeGNeTca7msd6rlPMG5eevd9Yt9Nu7nPlZ/fYOfVMXNGgFuZ\
4E1iULVSNNnZEzKzU8HLqXSl7uCyHIO1rCr6HO8FOY1aHQP9ryigimb1G1PQr1dXy4SAq0NJqztYmmZzHblfeCf8YRObK8jjXfABu7i9QQ/8h1Nw8hnWFPaGDLGTLNsdWB9AwhTb4M9zyRikpo6DVGGKskDx4TmE\
kJovqNkjRpxynyPrXX36ceen1JsLFNlPY2kQ4g7jHInGlpqj+E+3BCaQVUFku5h6FTuApM5eV0B+WH8XYPjJQRjUKWdzpUhNApqiyC4jnLUXeyrfYRAqhzns55mZC/EBclqerlanxrX73VBrzfntD1Eh9n9gdX2w\
V9/EizJFu3eruIdIAH0ALp/Em7FqgXBTINsYy3LLYL13NisNuDIXMwSeysBTRoXKPHp2eMIpRuHu9jF0lFa13E64nwD1vk4/Z3S+nDcnnxgiUSNPKSaF4Bo5KmMyHMAH31Finuzmp+UhSaRxWaCluoWHY+oATIEe\
wb14wZdpeyvG2VAhavn0iYTurZtawj6+LiZbf1hFoGSPkRZ6NQW9UxA4kbP+7X3aMPgoHpg0lidPlLpjT7tI9EqBliFoo1qn5P5Pd7Iu72sUvpN0XP4lnCZ0AE2JC+7b71Yfv4Vl5mhSRN12iPeU3HcEpW0G3a7l\
8AbcZAfzWu+w/Onvvd3VRR40J5j+k4cYWfY5IwJ6eMt1tlNOu7J900WgtT0HsgfZ53KW8Q7Mm6CzHnJUyVzPtaMG9sGiXzkFopBSs9PKW4CQoLQoBtROlNAQF3pHSmjt1t8uQavVxLktjTIbA9wRoK1N3LtDFtOf\
w3DlGqvLYTBwl1U0tTbhiwyKBY0kjcQSGFbEAFh0Swjvt6JRx19G/I/8KYXa6s0kiJSwSt6WUf65SvMEl0nUp0nTId2hmb1gnRjhdeaEVB8s0WSb48qufxOGUlwXvfUc8qK5lOWcl5xM4rKwk2eV55Y7x7HVM24+\
zIKyMomkZzCM9LA5Wd5uzGori4Ob/C+U7Zk/IspCOzSlW2yqywXPFpoWXOcRXzjqvY4riKRWKucj09N7FZBpnwiw+0uEQ7cVjvS9fxMizATAl11a3ZsOU4XNDxBi/aRdpxqnZOeNXb5X87dzuf3z3JAQNOz9TOVS\
/GBJCpFwggaFkAQKZeUikDiD0qlk+gVGZIc9F6TASw0mfrLUCuzsSSs46u1q0bx/QIWvtc8gyRaL6GvyLHAbF9dvZ2K0/vngiy/lR0UmLngQPXCzVELmfe5DTkkSTOplnUfIv4AelcRD6JnQUpfbfky0lDuCwCIc\
+EnS0mf/+AJ2/VvNLnf0416VWM8rS8Ucv+S2uFKs8GTtrTbxbcmeQFWdV4dZz6JkiTOAo3Z1ZHtBxy8AoPQqV7BBWdfPQ0H0ECdY3inncoTvVcq/45tysvP1aGuSlOqI0bu0iHrdu6Y+pGg2FrtmDguE3G7ccpSb\
E+a+fgYbCAP4SRcXNowa4b05OYP+TXCLJG3ZJKRTZYgYkYt4dMVxVZOP3ZggUtZ4E/MsYLHGOUvwDMmHLG/kAOnnOOKutfuO1fP1v8frZYn1vtLQ9MGu4NfV31gXbXNZ5MwSVGAYHmLN6rIl0D5nvXgPkMwHoGe2\
ccZoAbBkgxeZN1IPVVmUznQmtgxsrdUHiZGZErDbrPrAdKvShdgDNtNVJpyInH6pXQ9tNofrpJ50VzVovpaA0MCxGydvGk8h6tUUENhx52D2VCz8knNBsM64AKQnwFSBlMtWpTqmSNA+w8RBM7CNoUkQDtskfQeg\
LaIseMve8zP3L6/CeeC8hZ0oaFYnm3lbIRpcUYMLUmpBshnadIxQ0RN0Mk3aKQKSUoyd8PXnE9+La42TASh0o1JO0PY9+mbF1tEAZTOYhDdGm9Mq3uGIekVIk8+Rfigs2Apu853uRnnXRwh05G43w5Am8dqoSKKq\
NNiWbcEc1XSjLlCXlsjpHdrkO7ZUAacwpElgnDxK3OGNleJoJOQyZSxP1GmivekuvbNtelBbegbd2/lsyQvDhyk6Crw44aG23aUaMdXdY9nzVTMoMxIuATpTBDYqLO+bcoRLbwB6Th5cmLIy7YGaxDh2ZBlg7Eby\
QyZkhkln1OSC4wZqOAgQDgGE+9jJhhn7m/1RWRu3ju4FXr/hUui/MqidSRvKAkEtKZIcm6eUixbuza2c0wN4fCqdBithdaaKsUl7757AAsEZAgpXBirVTCOKmEY8NmHRu20LNfZMe2kirUZkC2U1iKt2YinMii3Y\
aHbW4NV5xTkG91IF8cgDx6lbjWT6oL8RPgOTFp5GkBnNpBZD10AhMLQ7JhqWuEo5O/reC2tm7S6iXX6m1o9caF+EKt9vpWE0k2b/OWvsGg+GsbvL6pSL0Rn5YUnyq4p+uxa9MFFIJQjh341k8/tpM95VbsNEJfe4\
hCh/s57ENvkd5lh47LKXeovkCgsnpTz+gcwyMIsJ69ET1x6Kb8OTmeQO2tjQ4p3/T8I1O+6fFHXjnfpN4agO/y//SMNr7w9pf7M7PuWLAJtfU+2hjBBkhM7wJCctrgNh3QlJu/0EK8xV084dpb+E4x/5BjeipoUA\
OMhqTq7MUj78lR0BNDoxK/UE3w6e6ncrsf/ftHlwbfdCq8IzgpehcPz9KMnhq5Eclrc3D5lPXtwZONj0BI39UQwZj2udFKfYn10LBdEuxZqa3EfjpfqScSPiFhI+HPSfgaCb8UrdRvktBSH/LN8nTn7Eq9T8KHc0\
a9RR7vld7tlvBxCV8r4d2S+eskfLBYqb9ewhfk/VIYhpPwrRI+IuFl1iD762RgXh9cQBzc+tbiTGKtDqL6e+FKBouIQXtKvaKG3E5OBIF1nqkSCxG696bCdnODXb1EB8EP53Tr0n4+xokuS6yaWVGWbfLqXxpN3w\
S2usTb22TI8FTcjBE+Hdtd1f8M8fhZOYlAeC6vRwg/ndeFlo3fR3LspI3NYaxQLOt8XtJA9eNJhPL+6VzfH0VYwWLLwmXMCoiNBKcfQfvOZLjQ8agUhDLPZFBR4uPdGawHWWtoDgkBYu/JmoAUZptY9KEFngPsAz\
29xtSzJlcwp4b95uVhHnJSqGrBIAgX1YSCThvIzzHsdijEBL4HG4Wc8IgTUrtQdepA8lDCzM2YMKFNOx2qTscMM7yJ7TZVNbHbpPFqAbEJKpndE/hs/nwsswCPADcdJ9s5B6iRwsUWhFWgA1U9wvHY04TtjGy61d\
UFLOp61W38UIccEltHCHbXLl8TV1/27QJtwP1yIiPlXQ0rSOIVJaD8JLCCNLmO9+uQ81HYFMPjxVI72mg6xTFPEYDowIGPVH0MFduAI8SxrKQ1HBGoxlVfDruGWOCeftXBDXQ4qw/zbgMOBNdjFtCBlTgwE4qAYW\
FHmkAAacd4HPpWDtRvX82KCmIw3HCR+a39IuT8uhw/lx4q+XL1QQnZTrwdoAmwJkBwlUDcA/iunaxS3wczjrMJoqxd1nKKSjWziedmXSISoYMsFZplpHqCTDiC8FzBlEpp6bKEgrhK6TBwzMqDvh6UXX05oEcY50\
kXvcIS6j9gfWgrVn/CrhG6KPlWIeoCXR2TMwhDNxMDh2BuEupwAdkIVu0+5yFKcuiWVB/121BtYFrbOzF3Bkgx06hIta3GVtBNRGuwyggp3VQEaterndOrV1N0Byf1nEYtNVDwKG6GjZYCtwZm6JCk0zpL2WouTn\
GTW/h24wSPtFVcs4I2en97TEyIzdk5gHPGJiolXMWklxm8osaljU58XrgsuP9tEj00aUM1g0/RaWGlJdKca/AJAIGgfUL3+LvhsUbqnLMjO+G1FDR+TmSTEgOFoFFbsUQP24JDCLz6cDdsGYYtUiKXKcmL3KBlGw\
bNdmO20I+ZnnHvoGjyHQrp82+vj7i7JkvwfBcM4qWhR0j8Hv3xWh7aap32+hFO02aLzY41hbiLs4VQHfG+tdLGx+DtRrK90x5xBd584KaDJXYCbi2J6W2MXdAVIcOKcOEurV8MmtRRjJDISFIxcpQ/F3R0ZGHU4W\
IuhgaOugoV8TMi/oUrTF1l50YrtqvksyNZ4fj0+KjJW5p3Bx9FYlQHOrWn998Uw+9GYaSZmHNn3By7E6pAOZxiAqFwR0C7U9ImVTPj5rX4TAhd5gQ0fTaEa4HKzpKm65c6ybXiet41pHSFjVvPJljGY/3QzGoOeL\
2A3mH1BBT5toqLWVdAQjjoyjKrcGArHIjQKkJJhwDONEx11ijY0bwxJqA0b8zmIQs/yXXfEZ4vFojLrZYRZOggx/O2RIAeSgpa4pNEkgBLyhThCky43Ll34vZUy7pTdvpupLRNn09528ZGU9T4bhhi69Dh3KhHh6\
+OBg7LHDACBUZ7PlVk2FgAQhawPksHsRfSHo/uzGqO2fNpvRXhl+A9cIvdIucAq/AvgVDu7kggjMdLcpwc2a2CbYLGk2a7kAExsYg4Rc6i+pHUIWehqFnP2q1ALckEVal42ZOlZlRHDsuGqy8cfuAnxRpc1IFDlL\
Seop2dxXAJc5SE2Heqe3tyRjLXz9qD0LDBaKU9X6TuqxMO1UFRSZbaiV+6PEc4jYIpfH5/62bkX4b/0gvEf/0F4s3UA8/jAlpo3pxDKO+AfvdRh0Tm4fPu4/nhx+dczmfcx48Xg48fK/Tj3YWWcL97f3SY6Bxe0A\
b38Un3/hTCdL95fuSqRdgJyZ8b6cdnRi7x8OOTWOzGikcPoV0Sd3/X6EraiOcP6fPHtN0gOXQSDCfvpJu0iNUuyRo3Q3a3xuHM10ksdZN5jXaVTEYkHvbodgEY2JT0gEyvpztsKnR+BRnqyM63bz9+FqNKbBrDTR\
1pWATFVc5ULAox89gdUsVqs0jHgIvXTiQ6Zumx074W5KKLfCjvVH+e2INnHqgvUmdTiwg8auRWp6NcnUEustU77UXY2uzsfI0v0tIn9YSJgaAeiVNEpVCBpsHwEdKcJfSixMcS6y2gUgf5sD80szi/2pBnxfN23K\
1ETcm1E+w+xqBHAczjql6BerdWiiy+2ab71HZPZ7BJTIkc4soQ66jUibOh1NEr62SzezGVIvCq80fQPKau/jS2wubFjpQVbuMsq3c3yujtLRxlwIkClTvzFYVk1KvyY2XM6x3KDdypyxVXUCwcMOYYYXsfYKVBx9\
V3a6lMk9pYtIEO1dqJr3yBsyd6kdbHJg4e7UVopJTeXn/MmpX2TLEC1oaOC0uIB/Zr7cJQzXKgG3igpbu5qNu8cnQur7djXgDnAN42VBX2GNIJTAHPxYBqIQtP7fABIyimOrmsvK31gLYY3JVmSdhzKz9V5342kC\
TSULqmVUuxFjdPYTs/7GbcgprhrfQ75or05goYBA3Bd15pQ1z6u0oCwbhvsCFs93+jikXe3nqYoNyGLsIlsZtTM65J+1cEyJgMLczsCtBOYPsJGAUgnESjRTg07LPO1oKyOkiDvDHzxszrOFiOFDiQK+032qU2Pd\
oEk+YA6MBOHJd8g32bDSb1xfYq+3Y8vMHuhG/tNzpmXtu3c6XZawPYbX0DMrZQh6jlySa31MtWngQyt9S1vRhxe2G292KZw0wc2Ta3b6TGwvJZW6uapqQ6YPdyFnv9NhtttW88PJ3Bzv3HFXYJ049j011/3o5R3m\
4juV44jXZ4/Q67Q1UZd9iyQ0pftwJk1C4BaCVPzwZxk3pZ+xD1RvoJuHbu2cGNMXw6je1qx268kNqA7AbrwjxVBNayteThsvUICP0Id721qLqw+cCNt3IoIzivxc425speQrliDTd/FPWk61j5o27qHu3Y+aMb2X\
mDz6Xwnkzh8toD3wZ8MKgQKVlrI+I5ufUhcCBzWMgFsBHpdNMbDyAbMbKR2v1+ZAS31aSNzu5cpAV1xNtcLMXBcnmgDAymkt4ooEZ1TN8vuZN73NmVFDlQejYDkwtqhzJ75ka3BaEyoWBwlEwuQD3FyvXDRHcJvD\
RHVr6jIIg/PyJnNhIOvPXVbYZj5mOw8XwH+SwIWpbcpNV389QQzVpXhhJbGxAiaGn1WOZIsSraSW5tKFax1DHLer7IlYaVKzdc+JF9raI2EssjuGEmxuMLqTDGUgKrBD+baosU/zrMS6vf9m2k6OpGy6Erpvh67n\
RqXhNcpctyPu0ZanLf1eO+kyU24Vo03y3tkjahibs5eikaztY+Ia29B8/YIX86xQE/2vugFIIBPp121+sDYmJCtvotNuznpoDm9KzdZyOX0Aktq99I7Tu/FSa3q8+nju07rzfktRxr36ytHRSFJPZNWv+0OLsiZd\
XvxLoG8+iHcSBt32kPferbTkw3uPvabr61RL7W0Cfe5Nsa+PH9kH/keBNO6rif8EA8cmv3wPTqO5n7zt/8zvYmqSGeyLTjqrYAnAy4hnl07Yoc6cDfpNcJR9t7f0Ju+P26L4Vtab/u2hDBaWii2ki9Ejvys1D9P6\
HQryUWDD1+nX6ymarwCA3LXAbBlduAH3lIS7ZhGbBJmtP0bUJj7gnWNyzqG1UEF6i+ePnq+8odlTen1FBs1Z6OXRGBDThGEkMlv+ckA8YYIL30dV9eLb7pW218HGLY11D+cZmX4ulis7BfUqeyXLiCwrXav31fgs\
s7OwB0Z8azDbbbE+mnd1AfPymP72rPucobVgUkb7Qqg6rODatigYTfVEijB8CqknxV+3kpK+fVyFBx7gTwgBq6HQRDXAMP9Ugr1EutoXrdCeX849Cyf5f8eH91wp4YG0M5oX1Byq0jt4tHNgEvmvuxrI6UBNWJ0s\
46UAoJP5tK1JeamD1zJGDBxlMn/La6l+5TVYaZUFKJthxQh0pXSTAH6xIehN2XSiA7mb0S7AE37eFG6p47lu/7OLaL5KXxB9wQfvpgbj0e6/BAB2b5fXv19Y4Nej1RaxZG+F+P67if2WJ2OEMgiTq4CCDIq2P1JN\
r+zJ8+5nXKh51qjbLwnT8qxML680TtnatybbTS7Gi99pe8F3JP3n86hjO+/v3pQDZXrdRp+A5EOh8jvMz/yVjZw6cjjf+SvMPuzp9IiJH+37HG/ynC5kr/f0iobZZ7nYev8P7cfX+e4ZX+CxIuwzxIwPLNU4GdsU\
H1O4mBarYkx5o9g8f/EUssHv6Udxld7J8hNsfT81jtGPe/NG7GnJI3aSGtH+Dxy3TcMNOW8r0d5fgFLx7uke7UFQE6Up8dUIbAncDnfretF52f91TggYIS+r1ugzZpr26NTdW1hpZ/qNkpEeWhZk6C0aFm4YQ2oR\
G/bcVEngGo6FAzmjS+9q+JtXNNKfGigjKps9ZIsQXosiQrrESNWpipQDcFwCI5m9R5C85JHmYFZwMFi8KDxYwnbWQjWx5u5ifyOZ7UpZTq2/FEfeGN7fzEjhE/lumX2aVJm9o5kd228lmhqZBkadGEu5a4NdhWT6\
BF2MZ2YVJvRQweFlRivA29XpXDyEVqNVFpnOCJD9qID9vbX/EPk4BVdrH6R0nty0OEhwj23lWhnwdUjS/4eC1tDe1YgbcQT54u4sbwEF620Qj3BS6fbB+PeLs8TtJsJJPhl32nb7RdHlfLQnW56gh6zEvhAbwSFX\
aWEpNPX3eNw3w0yke5BTkZ1XEhj748FjW9H5XyOOYdSh5MB1KgIF4usbMSG7Mgu1ViIyRgC6TNEuhjwEe7II9k8OflZYu8KL0AJ1W1nsAG048vhi8/qS8BXx7Ql4QvD+pLypefirlxA6K1TwYroi3FJSWVB24mwX\
wn1nfxdgIyB0VzGk7ydGwSzNVPBEjHi+58Pysh5qyH107SKdTFknIjao8Np2unVZkovWcm7X8y4lVAwnskrGwCFnDJ2gfqhTaEo3GcdYzhrqFVdw0jWE3PabRobEdg2gORIuD6ylkYhJfH/M2e/Fzimba69UT7x3\
/2legwYttA8tHrOsaFSnt5PbseT1DQQ8HBkA9yEy3FliTAi5iUyyjFqS2Hi5f+cdlCUBI6s7ZTC29KmednT6Lzni3tEjE4VQxOicGmu1Dsdxi+UuOxYvbUZigxsvERFbxI7QLx2ufuCC//NGgWEf50cLzejocHg3\
qC8CeCeg7h/UFdIvwxuUGB8McDmZii4I7nnwrqHQh/EuCqL8LjA4E4CvWc2uE8e+RtOonQphABOyp0SQB04QtfOm2bXTrzFirMPZ15vt2FWTc243KLzBlVbszsnFxIB1yLxRyBzYR0jMOFJFmQObQIfRgI9OX2T9\
IGkmo+l9ct4jqsmHWfyxkmkO9R7UtsK5MWpRyeyGuFGYeAVcww4Ec4keY3O3F17JA6yjaWZAXrOFSOBq2EZ7RMjlwkB8wju2YWWSaxaztTxBuS5Wmap7m9CNXsZFdCqSaDKO1XJCUIR0oCXE4kR8mWx7L9R8cOHS\
8DbU7IeoAOrMhoNUW0obrQ98POirNDunkE8zallfJW5nT3Jbd+9bGs9BT16OkGj9dCIHq0+rWkjjHrOftJw0m6oFFax264MwhMfOnIaqlWE61I8/8NfGezdzH121EAsI2qOp6U68oy+Kq0RrDAraLE9/9oGvEB2e\
LyoxChhoSH9WmK6Fro3VhfZ+kh9ckFotSaNpI81M6cXeE2r/vUx5hTre8qy7Uywf7twBubH8KTkb+AgJhwuh+Z5IREimb0BUZSYDNrR1KqjTt/i42MxaoqKWH6yIvz9UFgkApTXobmyIHDapNWXwlA9KwtyKK0Fl\
tpSt7qbbndZgu6QvMR8xSvdMqj2FAOsCUJbeF8EO/BoshFdVhHdRoMtMu5hEfkVCptH2jU+14zbh8XHrI1YmOIkomiM9enBlB73g2YAhSEHEtlg3RbKT/h8n1C659JqhsRX6AdaDe3er56i1XJK5qM1hYNSsKrDK\
f2sC1WWVqbIqz+GkoKpUrVS5FMufUQt4daVeiKVfemqRzQWbOiHrBOJ9Sw4s5+jENr/H3nVf4b4Jz0Hl8Avpst9uTitaw7gnhw9JtO16rr6RKvvljtV1j1NTWxKa+aRG1won4DhvVE/UbxAFzXAJBSUV52sPNyMw\
iB8OJUhJlf2SsL7i+celdpOkZFv4Pg8nuTSYpmgW5O7QKnRokByC7xfBGEgjlod8l0keBvoPC4jW+10YlpIiOJbCSRJ5j0ZqXXcVvcqmnkce5W2Z2d944jeTBNfqIpJfqzHu8izYOJQzvZhxOTg9qNVV2KpatCf3\
7NOyy/rzl8HLa05vWW1SoaH4mGDWqVos0piTX0mBefkw8H0KtYOoCWTBMEGxLMTBPgrAef2+Q4WpnzR7uHBK85ZOHOrx0dOSEPv/3SS97x9jFvtd0u6j1Rrm3uxYyRzbjEJsiXIJ/AF3kPyttv+8zKqG1Hj+Py1N\
BEz5gVHlRnkHYMEcQYD7ja7uUsuhtb2KNqYomgLoesSTVOMXIsmVV7Ss15Sl+/70u6VWsKWw03GSS9MxaxYI1ytEHwF61QBlovnGUgoSwMpkqkRxviZIiwVCh1748tZY3ZEIc1JoW7gvY1uFImV9M40CldkcP3Zi\
r6/FKe+2hn4I4svhYfRF+HypUooosOIdYs9NDIQ5L36ixNLzbXY5amMvfcxEQ9ebtQb2PfStEtlR976IT87oXqK6Jf7g+soGYlHsi4tNjhF7RxEQsrgU/VJzO1blJIsosP2QZrJyyryneqIfbWcSzJQYNTYys/RX\
UuRhGZHVf/r2YR03psFwX+CHRaZ3ZxOvQL+toU+LzaiCDnvwstDYSWyu6NmLijvaHOndLQyBaDbZGzwzDR8wA7gW4b1hE7wmCNulW658b0ovJveWJky3hoiZQJ7It7zLbxEK85LUwRuJSG4w9XBYgA8k0RYwcrbU\
Y2mdQ7sHw5NARuyutFUv2OEuO4bwWIWr3b0iPZviZHcGkTCf09A542EvElQpHlnpTkV8JTdLr8IJeH/eZmef5zeYae3fvk+V/L830Sr6q4AqGLKPHXyhORSEMAmCu1EBJZevxm3Dd8IZEckcbUEXuPsQKFsyM5J+\
qKC/osSjJHoCnMeN4HzQS4QTOnOcIuRzQloMgcTDNLWqRMbL4KA6lofHdttN0hmKKLho04x6lUxdv2VBUgTHM4kZ/t8thF0gRQkbgblVhH/AodzC/7R23Mof0vstafKMERC2dZznLCNTGC64HSaft5D2wEx+YGG3\
OBlQowJyOodoBGfFd8pQ9wqlPJ9xZz3IqyqHqOGUnJYnV2XgM/4yZC8WM6XwRZBPWvdOmq0ESHtKTlbmhi+bILHyquXwSdjU8wpdGUbkRiAJXpuYjFdoQBYcKACUfTgUCeYJoHaQBg0GApbhWQG7WXYGG7sKtF0I\
89YgNz5FdVlQRezpg/x9wK40hfdap5lak4VKNihms6aIPQ67nqb4lRy3Ys82nn5vHtf/bqkvv5jQkKJniT+w5cKHOpvi71edS+iOcdrDhrX8DLhC+JnaevZH1pL+4Krr4Vr6nQnIsl7RIKidEAPCNp0O7pk+I1ka\
R75POWXPpZl/jQ3vkHjhM8aOcEw7aitcAeYc7AsW3VZWZ8uNzaRpAG1QUIKnLeNc1ZmvYSKXYR24HXgMidIoWt/jgQkhi14PqO2910kLVLUA6SlRkl7K3nyG6By1CwAMF1FwHWmxA1Ff2qq6/1zPrlvqOG2VEeLv\
ZrOqhvDgEWisflbhaOh00WdZn4OcVZSyuAW7u3ujeU4StWeUk8hfAY5VhOmR1NvELSOp3NMS1Q1mppa02jMMtdvGYJ63yN4BYrc7UC52etrf46il+oRwgqzM/lf3Na5sAWpZ8/DbaV9DMFUy54r1Snei/SFzqRUw\
jnUNyKo82zJMrwD3urJH/jZSTLD0hRT0Za7D8Duc6lWF1udSRAniST23GclMiZIWHGJ6Of8IGTP1G6XE3pcoXZnyiVZY6gz0EikJAIJFOynNgKVKDPELoM1ZQYIG+geXuqHNmZVVDvHjfaha9Gk3EHs0UzEehSr/\
jmd/g2ywFjLMhcmHOQfmOA+izDaBkGSFt3hRgWYnN86AoBBQw2FOIXO3UDM3cNWmzncMkm5RbrdASjFCnUOt+HLyIca7bKMEq1c533ND9HYBeIiKliViVjDDK+dsBAgfkJH4YDNjsdsNm1AwZS7HJccMBmhwMGIG\
uG2SH13jhg0Oy3I665H5guoynMrE+HbLYbstnpkNkEd0Ft5eb3XD2SHzsCfCE45MZdJumAQsRrKAS6mLjJ193W4s70gjlAU/ocbEFEL4mraGLRjuoY/KhQVVvYbfAOmdltIukEB8gCk02I1HiogC3rgvL9OTTKnI\
09mygpTDpSiHKGpDBlBBsipOr7A/UnMZK+4ClsYnkadGq0vg1rNz+x7rYCgYnzNUuRNPYbIAmohjTUtWoC+ahr23YV7OCwtSelaJYMRidUFBI/yzNhqXUWYyCBuqfXXswOt82Oz5hTPmMOLR4wGE1s5wRlG7Jkdk\
6YDLRrDU/RkJXAV+Es8PWCjETenn7KrLb3/yYkopDwVP8lJOxnMbRFnXCx3ua4CgwwiGJlFySdYo2Ovs2JSx0yYPndDtgR9DNQmwuknB3shFdv6di9LVPmTh57pu8E9mvbqWLdhgD3LuCUWP36dSNBcOi4rY/L/s\
YAKrsYoxF+dyZRFBAlSbA0cALMHoxB7xg4etcROylqTopct/4bbP2UikRttooZes0EzRQuSf4kPzvS/jV3+3siF1NeIZ+Yb8Yn5pvxiSoNyDs+MX8lfGKuEo+Rk3iEyi+ST7xY2mhHsmGUIqkuo/e7c8AvR2DaGe\
qLYOMhyKVTU/E+19loQOPzDmcB97JdQBTmY77afqOMFI7QEkrS64LiX52Mbm36olB/XqEopFqDmOe6GOwBVDDEDT/O7Gyh9sCxZQHX8Kg5zMmDiPPI92YfAwT0wZYVw3QbNhUyi+c48nZMKagIgPwjzYhCT7xUR/\
AYtCFeToci+Gwi7qbYzXX8UcFybATVV648UeEzBS3vwPLZymqd94Z0NhCcfD3BaWNe7SzAblV/s8438OvN6nic+vJvFPv+Vj83Qz49DvzQ96EW59h44wVYRcuxSvlutKVgQnv61IkaSWJABH1WZc3iNu4eXQJ40C\
xFVz3QveSNgl2YRvaNhY+8c7e1N0sUaO4V3t9qQ/kSTbPaNwim4HiSX/+mBCNce9VVrGg/80eyzm+t/lFWLhUVd5pMRNviJyQheGpN3Jo+sZx0FFuxNMmUkP0Azi8SoSDzFMZj6/bmumwzeZwlymbtbF4n4O5JsG\
YkskzaWYlqXNQYUTGipCoXVyIuYtzrXVSRY7cB3OJg6fqGXUsxytFSsv7n0ErHurQzsnqB/2f2FCcyxuaTVrBvgtFlMRJRF0iEXUwqJtNt6boKUVMqF9XUlFA77yhupOrOe1aIGjco/72X/Dee9thIFs+hNPJUJ2\
xMnDQyOteMVNgYOWnkyCV4eWlkcgFpZGSjXOVPpQcJEBcA72vaiBNZ+n04dtZQpOWSWkCsiEVVNRYLdDBRcWui7Rf4Sjx6kJ9rEu1Brl3skwSbJJmZJoHWCxOs7aYuqTKckJV6kJ/KkvT3uBrhHqWs50VwYMqd4Q\
Y1OiLECb2LtXdKoNRQpVqrnlFLzntxPPBaubzcwnJBVle2GE74gERWdIDb8NAJCKNngX0LguI7WytwqTimAzHXRGTieKx32RnKQy+xSTMnqzP4+xB8UMyzZtySnVLVXYdJbEc2vzZkIBdZiRq2Ipk7cHVp5K0WBh\
NUjNdQkLF+nS7cr+8Wi63YF2ztlvHXs4mvH7aObbOv44fXbfigrE+OpqimSoH9uUfx4VbUC3CiRbKErkg9BettlAPeCQnqyG4/euIg2nH4BPvA6NLDh2vQiblLvKx+E4K03ild2i5pmEhAQCJiizY+WsKPF5e37a\
B8260sAEr5twvaVlPaH+Ycd95wJU5L3zHqAigZdQnedIXnS7CTqI2blpUopaPYVUEl3dNaGfMFGfuU17PRE06ekZSHlViXDW5eEYT1DFmFOlHQ6xyzo42zrKlsjtuPsdSNDRLaNYe9bihBgnalTtaJk58cOIFla+\
shrJB4i3DuzoN4iIH3SJdPf+jDd37gOKzo4vBipT0JbR+wPzI3cb+koKuqI2Eng9hjpnmM7oAim+BwX9nbvsiD4Nz3CotBfJ8BpkryI1guZThDRoG8FJBq2YguRqi/BLGHfS24stdyNyBxGOARgtQpk3QQjQiqTQ\
GlR2+JTtlEp2yC9crXg1vdJDpYyUwAiavsiLlGqD2XGCcazh1XSM659Ynh0pcSUMXGRqDE5XTeXoxZWOgAg8cU4GASIROAr3ju7NwP4R+/LPzjTeGfdvCPCX9OpGGRuV08aC8SmqYEV89q1guSRkfQ4sU1uz6apR\
biutiCg+AScH+GiYenH1AB+62ARd5mAORI2gjCj6d01Wb6lMsKIl+lFaLi5A5Q2ot19UQRVCxrFw7bPcehPyWWUPUoXiAK/OA4ulF2bDp6AAay58lU/JRiCBImIKT5iTt0GVqhq9vapN5CtyNQIam3qRPEIoeY9J\
BtcIxy+LjdxhYlIktpYpyhzRwSKV4jCqiliBrlO1ixQye4lUkpN0j0rONgiABiva8q00ttQeEGQHSTBMmV/o16DWBB2KPc7gYjeOiWerfdIw2AC/n2u8ZS5x4pcp6KDsByJwb7+zaqX4OO6p7n7/r+KSp+CAJ8BU\
eHp5tD1lt7jCjv5wR7tx6Rh6fkYdeRE4h7Xh4fTRH52DOS8HOGKU9/XKJP3+9rmm7zeORE/mffYF53KqXapqzPr9/tTVVk6mv15iGGD8YrfwouhPEk5kdkFC+Xy2eZxRSKbqXtSowVNlHUPEIegMZG1cd5jAMU9M\
i/2BQBTZSHNj7Kj0JQuPs/InQcJ69IkXRWcJMj0zQZ0wiGQO0E2lwJvFqGkoTEo0tgo1smkmMVdoCdwxEEWqqHKzMxiYAeZCRYTpwqAa1UUEUClvvqN0jqmCb8JLRvkACdSJvqLD6B2hcIinqMeL0iH1oP92fKWq\
rinUvAjJfnMlwjSrEX5GYDG04kcO2iPqcEhEiBtWThSA5ygwthzJ+gJSSAxrUp5OUzIUoo6xJvadNidkgxoTVSTDwoxgP5uNgsaddCFgM+yIKEGHVyDFKkZmQSNrWOuHESmGvr0XCjNZphjSEbnkwb3jXX2GjYcK\
2xSQAuFOtqW5W6803yvmHZ/4gdT68thZyh4IH4c2iCQnw54u2HDti5rgwETv3YwM+hRCJJ7dEq9DArqLHLFw2GvpwO/UiHvtKhz/uhLzYO/RhDnw2HPtfBTwBDh+g5EJ0Db0cCwRTLq4OCIiE9QE0hCKeULIgjrx\
OqL2MHyuAoYJuGMsJpzn7c027QkZJO3bPNB33MQdfqNmtyOKgu3Ihm3aCvGfHx2hHXjEOoc8SrfsQxzket4AZ/MOIJRjwYDluyvgwEaIWBJRu6uWxPCeb52kcPpyeG5E49MWC9lHfrwzHmHgnmjjQXQyTi2z2rtY\
HmPBFGKq1DQAQkBgsW3JKh8PSaMthuQ4xJjIBOwamwdpTuCcmPbrWh6nzfOE0EgDKRuiq+CT8kiBN0Tq7eWDCs0aQBtJu5y5BCx2IH9u2hfQth1D4pOKhlX6dlpxvKvh4/BcteQeFvROEYk9cy/0pTSz2oRbjR6/\
WbRFtJ/f9j7FqSG0eas349CIDgAy2RbOjRUpKtVhcBvjqiY0bRnoXkcEyIwX9iZtGLWXjhdV/CW1/CYe/kK/gGXs4RHOGLuL5MVCUKhFq9KUmkkFWV+eWrPhDEdDdfDv6wL5bA47G9NeMxk+meZLpsb7q/YxjpdA\
VEAvx3uN5OR9V06U/4X7xnX3bTnX3h5+JYO2b2nfvHXGa7l9nyvdl+wXClsy1YYv5t9g6Xf5vNZDKUir/IW4/3bi6bue/ta4ufD3Mq/5H+bbqk8nmaUYHfSyqebaBf4PeCFniw47H9GMujkQX9KQsyewv6ZwwLXd\
CKZzXfZu9xvd3+pFpRjEKf37MvuyX1vhz8aV9c/Xxo7Dsbm1xlugeZbrM33T9h+CzTITDluOzb7Fweln0hc03fYCIr7HFDsqyZ3fSGji3nBgmUfzl44Pli3jAtv9odyw3ylEm5t2X28NJta2mv+kDnIh+PnPpcIW\
fjtnL75QAzLAEcqN3qlcqvlFRiBw2xis07eleJTfA5YEFI7sSOvxzkgsdMDEKiIULFLcrpsXJiaOa2iUPCp9qdCXrOBFQzwSVMwAgkAfw9evAdndFoi0EXi+3NyME5c3C+34fz5ufDe3Y2awPwalvK6WaHQaWt7f\
9d0FTR8dUZTZ3xjTjj+mcbhK6xSBjrkx2+UuHs9em5qVnvF3TtI8qAP3IvEWX45YDEDw5Y1zGVDAKWWzq5y+dWi31iINypm40qIGQ1N8skYMWMsZwSxPQx3fIQYuqdx1TiMJUrplKPqRyKhjbXWOqGl7p2S900ly\
q+MWZ7XShmAf0xQ5/WhElmhTMUbBhTtsWzDXkIMGrfVauwd5G3XCaWe+Pj5hNnASCsR6c7uqQrHgIcAcj/6wWe0jEe7K1QQPA/RdxnKP3JaiSccm4ppSEPAZAeyetsega7e60ORKtnosi1B7kRm69Cm6+aitSY9p\
5IDSXANwp8YOrJBbILu5k+2+gZFnfW2VmhYxYqpXWFdvXEvnhi5aUb3Fz7ACOVgD/r9C9nJCjWDlZaR3X6F+u0I2o4sSKmOLPCbFU69RqFpbAlbJ8WrIOV08GioYMOPEjMsoCQCpcGu8USMeNsBV96Rxc/6Ekao3\
Ngutq/tfiDxugSwnPsv4I/Pd5LAFiHAWD9Avpx/f20YDjMFKxIi2PJhAWtK/2SQHJDPWCsT2c8hBjbqKmml/bq82ZcRSQVkG0qD0kcCoYBCgS84pRwHu9gCqY/HAKesMIFvApx55OC9pOCdt9g7Ai4PGYFuBDYE1\
eIee8raziYDUDOcBwHvxrxoBsvOEIat+8R56v36gmAxEjQwDUM1EK0UDMtXjZThSpxpk3NmVJxpoWYh1P3Bc0oozc7PLZ1i8FH+lUQ5TIBjwRLJ68rwFoh2E1oSj3qb2lIlzsMrDFn47/gj6ELTcSFxMQn3sR/0D\
trjwEtxcBntFQDAzla2eJztRo6YcV3GpyuJHTmLmHc0bX4UBH6UNHqQz22DjnpQ/lwAVHBbiP2qLJdDwkQpt5QQgtZ9IgWuujK6hKQIcYwdN43E9SphNIFFZXvGA/fmNYiOKV1TXAKFTuVAtIQDP9wmv3KmpVUTw\
XiSeEAf0dLzfnL9pyvWNpPxn1Jxkv6ZF+Bgt/RtTg5yhIMXpkDhKNQmddsqqp+zFWZXE28p5kE0DIMoGWrqTqs/HsnPRVT3VNZmQoelEpY6iBInRNOgbIdbkDaYgiMvlF0T7tcSJ1XCy0l+lSQ78EdUGDGzub9wO\
Z9L7XfLDwzQWVfMLrAaqFVgOqa3ivyhwHyh6rOqtI0TmAiYWIgQWMpSJXNk13+jKzqIBIRSHUo8Im9DjdWh7H6p+jQvuI2flLTIVm99KiQdXapqK2z692+kDT8P4HbXxA5cP4dQn2X9sAA6rvNZ8HmMwjFVSxD0C\
RCBTZ40KLbes7RN2f/GlAp4hIqa+KShjj4rhO3EXGfXaI0LM489rkLN7CZnFSdSHs4wf9f+naYJr4y7oqBT6R0dc3GgXSIBUfSOGhK4/amtNfoAdFx30pTeqN58hd5S5tSYF5ic4xutI82NJOcJLOalxrvRaPxLl\
3jfSUNqKsnK8BpHpNSw7iuSjaKyROBAgU9KLX3oLeNidFp5dKFXmohK7mIarloKI7JNccNPBT1XF+MTqmEy7CJufGm6ov+2FRvfDN/wDNkVdqo5YzkxU72inIN6reVcqhmEpKuI6sqNKkOhjTiQfPEGU2o2i3CkK\
gvdz13ITGzK2o4cz03ThROg+7+dFtp9jMNQrW+lfZ+rNn9s3cFNeVGFGoIQF5qTbts1rSqCqcJ6MKpt4f8oZ6QiQ4OWAcxFVp6Fa/0C7DbLdUOPrAurQMEBblYL+bdECUuBrgIQKkLfjV95BSiOoywqUc1iSnQyv\
e5nduFPV3BuHJA7bcVTW8EqOgQeTs5larZ8kXNhqiKFVVdQVVJC64btDuOKUMWOeUhVOKExqrEzzBE2OchK2t399ZuaeDCfarh3qtROwBNxgIhaQckkEpbbLDpV9sZbZBAjWt3FKNWkHq7dE2SempCPaT0EQ+hgd\
UzB+qZezqEZ0rLXKhNildtUh0WKmB6VeXONhF/HdMlxdTf6UFAkH0BEJd+9ZAtFodf+hTM7Jeg6oomssoyXGXZXsO1HIH1xVkKqZV4828pl+OALvV2GIKYqV7SafGSAW8a2CFtEcd0g2Qu9cdp3cZaeTnkbDxyHG\
6Wlfo2dGv3O6TSYbBsYDCppfMYSKjEZJLORw4vMSVcrU4o/17pFjeKjXi/2FhIsRFbcVDLmDrOQwaBhwx+rNgo6sVGks5AYlP0O1MAEaI5OCnwa/jBz8LGtd+y/4wIhEvsvg2G5iA26PhXPB4IT8oDdcIPRcQTBR\
21BF7pEEzsIX0EDfsRFEX1Fd1HTDIcwaIVyRApoyqP9XQkQ3RZESbyRUK8ODoCy4HPB+IP/lokvhtMCFrIPNmTmUDmSUNmjAXHJFueRVg8bi/BqwkZ3C9m5DsIHfF0Qn+Tz+Mc4pE8UM92dlhJk79/rziYY6HvrE\
Hspb/a9xJ7/a/4gLmVBf3gq1/A/3ykv8kHuz9aovvb7UH6f/9weKvE94fvEN//tU98x574jtqI7wiKyv7dE98R7uRiutAT310lviMlvpkFt5rdJ8eV+Ab/2wHp+q/4sbW61H9oJb6Fy+yyYJDcyjXVie9uQHwbe1\
G3UniXDH5gHeC5cWJi8FfAeSbTTpPzjIHNqIXzxBpCAnHg6O4uALbHeSrd3WXWuAtZuCTfE6N0d0JdFYP04mnPbkB3y7cKAcHKfHZqzGdcYz6x8EOhu2szHmPhoE6/Q3d3Pd3dgbogVsnPTtpyrZELB2QQjH6nlM\
zz7PA3TN3kuk0r121+hOs2+1y3Wpv/J57N7QKcyXtq8gFM/kN3OHQE/yBjOB15mju1mosQWqvddyuTW216zUXWySAI1j4WGccq44rSSvsDil6guSPqOmPjP/n5Td2dGrv13ob2JR/XpjtuwkuNHVg6CS092KO553\
KVeUZBO3+ega8iO8DMHSW4K1t19Go1F+YHwf3fILg7P05w3wnB/fFyemRfuhOC+45R0g0I7iNHcB85gpudGD/yNoL7nHOP/tO/vEZwrzkPnvtWY1idyEPCFHfFH9NaCW6RHYvsP14luOeu3R7z9UoCZ02CG9PlP/\
Hx/1wJbpkuk+meXiW4jeuzJ68R3JjOnuY/wfx1ghtqldnuXyW4iwbB/V7LYyW4q7nwKEBpWXKaC6k9R1dv8PucDB8v4HeDU4bYE9yY0siC/nyV4F44gvuWr9dzhqhBcGNJ6ClxYLxQglum28h0D98luBGSrqUDvg\
iOFqadPYIb1acW3dc/HTqCGxtmItruWQraJGw5xv7wPGnQ2tjA6CeWWyqtbWj+lVsEDCpqzh3JO2qv4yGqL4+/mQdUdg/7JaeGHuedCK/dNhFHOEh6205lywRXomxTo7JTGihd9hKjN2hS2RB2JsBd1ansDmVgsa\
95CI9ULmmmOFAqW/1A3G6JI8QbLFIpkvWzBYN5bh5PFI3Tn7SisCukE5CuFPZcW6wS8uYqT0ksGHuiwUFPyzU2ZBKKtDlP0HiMthgC3IDua6Ou1diCG6Wul3qCssISl7pEh/YR26VxgDZiMNOSVtCFqVPWEQ3ajj\
fmML9q31HWM7U3U9YuEgaU9XBHVzTdYgjwopQ1BA75vOFcTY5wPpRIvqpT1ik0d7rDUAOMUtYQdgY7e22mFWUtClzWKOu5NvsLtXHL0VM7Va2WefIhifgb9GnlCKGViBRb6307Auf9uLbyJPW8TlJHFcGyw6Ak9U\
pJatn4CXN35wFJ7XUI22AzC6XDimc+3tgnp6OKnMbSrBW4v/fk9ELI6ctXfKRBSmtOqZHSc09Kl0pKGz0kWqorN3GNkwbDhm6ksJFkLUNL0aOS0THQ07PoxhCiZ6O2mCLQXjQjYxUL5UiGsZ84K/e9lfveymlIRC\
tUYIWVI6IdLzemdQOK6z2jeALaiGEYjT0Bdsz7XQQEdEQZMJPvMOhmjR7cQ2bOWeZWAwSf97DFpcYQ7qZomKRoWnoWNYnnCjpPjQOdS3BdQjyPeAhOmjRWDZpnqJCXCXgWCFlvaUYp9aD+qy0Gz0AtlXiuu8XbgH\
j25gTxPNbj4jMqq70p6bx2h80a/MaNm8wA6NyF+gndiG8Y1phR32glm0Vq35HNxp3KCVvYIJtjd9yUeyPk6hcV0SyHrRdqVSaaJQAWMsG8TjRHdfIRQoV4VPWBZDaC+4BkrpIwGcQF48A8obKRjcsWvOyny1TSZU\
lrTy7fUCI2foNByeVEyWWnvBs2iRIlTnkJlAd6mQPfnBc118DXRiprUhJCdK7UPJKSJ0Qv+HB3AN7yFEM7qQxRGaeGi2qBc4kiAmchlVHqRfXDdiVrRWLaLP8GgrhU8FfUCeUbulVE9732+6o+PcQVYbG4fHWoXQ\
oSZdNgfd+TRbAc5g6hPM9NRwGRHKm/id7sK26zJzW9EV1Sj4zjfF2Az7wLGyWRVeRlg0T2ndADAyV1Gx74DQ/aCWT+irTamW5ZJ5DhNwnNRVTs/TZuPc8VUbXz3PmPkMdjIY9dq0nj+m2VV1qTuvL+gJfDSrlvdL\
P3r5LHC9fNTqXhu9a4peSx5qeKBMXGLeSMtHWm0dSaV8njuWtqz3G53rUcNchjLTCkj5GNYvJMyWN0NN/t726bExPaSO7wrpS5UPK4VnU9yMyE+2GlOk+pv8XQaByutXGoaGNpQ6RFVjJKAv9Xsr8prOt1/rnemd\
mgpCAwEWSWNbK4g+oP935i0Fh/RmOqdgdlNchiIzEwq8hi178a1y5b9xVNDneeLI5CNU6kVR5pRlayWKu5jSjQ0DmWHdSWzbjvNAAdNEniWrtUKklswrKoWQo660w9rxkpOdzskwslh2Pn34k3UhJ23m/t7hs8H7\
UgVonhlDLl+FSWYeQ4EKZtRc0bASH3YXKP6TzU4n7toMiJFTmZIGdOBed37TkjGnC/tA2bJqHpRqo4JYQFX6KzXHunid1KQsaVCqZWKjQOkczeIZLxZLCRPDr9TvugJHC/1oXEktN72OQ+CRyDBM4o32EIjakep7\
dn7OsNHifVi2no37ToX8lfDSZSNYv+2f9G1vIRpbt6Sx0F5K+kzID8jcSBS582a+TvOY3JNMqY/dVFLYdFqTiBkVoGmwXfjYiH2JLtMGjEUw9okr4apozgg7QVG9E1kq8jfeH8u5cJX8hx2CgrlW1oavfYd+6JWk\
MxFjfI3rgSoWSv4CJmdjamMb19qaSKGkVBtF8UFFIURFwUTGhEHYf8xKs8+bGiwLSRvEcgeY/opEbyHuHHkZK8/xHRUUDyfqyTvEfU/R7JG9MhfQDl+GHakcN5MIB60G4vrxFUR5wFukryKoXaEdoDbJA8F/ywTv\
KCkImFAoHMeE9mrCSvyoywYFwKqeCb7G8UfxPq9w4k711I8h45krcDxgS07k6l8d+/CQ8RkLxHeIZE/ALJ+8GRvP/P2lU/uI5yUSBJ0zSkZdy/L826u2uy7q5/wnN313V3d3d3d3d311/WffceoNP0ucyT4eQAh4\
u0JEN772r2kPdvb6luekngxEfZ3i7AdZxSTQWDy57nua6jW+jeNSpTMpccDkfSAXPWQ4ymJG3aK6KDvVhQh1MHX+IX6YYjo0AHZpcj4YlToPRFL9oGTn7MgpMehecfPyp4yD8Fvp4ArnmCgE9gxjNsNwT4AHnUR7\
bSxXCbjLPxX17Uubru0R8RWUAv/nJ2hev5v51dR5mqCBX10cxHjM+bKNRHyUX9pXKuJpoLoVeYieEp9KHfIP1F/0rYn18vjJUqbGHHFI45FZYBDHnlUTLKD2M0Zyok3Cpe/xfbhoqVFpl53zs6M1hW87aGectaeI\
3lKZygMLpyKs0ujslQ5Hpu/O0to8Z6NY2PoFHag9CxQN4eozC/Fmrlmf845ESN6dM4NTuIOOTUoEq4zAbHpjFkxIPwQRXU1pcC5cLXJPfgT/4lWqx8VfAMb9i8FsV2UxPNnRlnLmZC8AjG0wI2ZZwRPsWgRGDTQe\
lFL9Nudv69D0GoOEh9B9deYseV+au/Uk3vDeW+PlaPghPKqFxRTc0trW3tHZ1d3T29YYyxCAYZ4/zFGnfqnTnj/if7TD1p6xUXW+/ifL0+ifaQ98Kr9OLZWo2IemWPpY56jaguonpkd119R41aCe2skbIt4jdJJm\
lF0tB+p4aPASpAerRpNOq1OTmjumVXvbmGRhatrurqec1H7shpdslO26uL0atHGXWrU3ZY7jNwb4LrkO2Wu/d14p4H1y7b6pOy84LDDHv8ZbHnnXty9rTJ1sVpBsuhOWN2TrNVtoSNSotdBCcflavXIptrM/4G9X\
ld6nKzbFrW9XTTXTmpJqms1G2QWpWklKwsq9Sj+aVZkeWGVVB/UeCVhDgHWzPsFCWz7kKMWl1cr7DOpY7fA/nxK8toIObk21k5TexOA6B55dF1TUjaQX4Lg9xHgxzKkqV+BvUElm1JBrWl/GaNC2RxWSfjkfwSKU\
rfas18i7S+gZYvC5b7Ftwn4OAWznDPv03cs+A86VrurHeIexecKx3L/QjucXCOFJa7+VXTLXi5E8tq77GNb9ZwabZp1UWybdVDsmVV6PzEiZk6VwfYjx1FIaUYJVfymBgEj+f40ARtIDowAsW48aa52FdiE6aEpf\
/qZzmmQzTq93WxP+0y10w9SO902W3ikIgbZ9H8yqREUWiTID3qqoeZDrYsYjEx8eYljnqhEBfXclTVRdKZiOxfZzb9P0A7dA7Sk2o1dEmBQkVEs52CGN4HXz+linHJeqZkr7Ij3R0poEWAeIwHoOPURrbDUUkhC6\
Yk/lG4kxHT4sKVcSn95rJoSKrGxt6VgwelO8Bd1KwJcDxHLjiL6b9+7GR//Wv+sNmxEzuxPy8WB/QAZmQdB6RmxMFIeeZOyXoP7kk4PFfwKZTayv8/NAl78AGpfyp7RU6GUeFH1TJ/hXbYYzwiB9T0o+P3wKMEmR\
KXBl9/1MJylUOrgZYIacSx5QfY72mIY9z2hpgTullQDwqDhcE+09t9iDlbj7Fd9F3lJ5+SQ0NPXe7p25YvceXSlakoCddEWnN40xxWDbjYjzfM8Z05vO4C+FaLew0vgWfw+gWtvcaLehNbGhzo5tT3PHQYy/83Oa\
3I0WgV9a5TQ+9YtDm4UHOkdqtVW7c/f71+5KqHbK4Cgv7S/qM0HlNY2C34cD6dFtVqXK1dZepSH3fAq9PLNmzTWWrLRbL7L5ItNLJNnDhzvRrXTAtL7/rpEWod3lMyPgfLpMRSIgbTk0qIx6XV6BYU1vzHylX9SY\
4bYfcs78DN7TErfbi/nQ7j8sAxc3hXbVd368aWHEment7APxBmxpcwMzu/PIUZX8N5DLznK8nemQ7T3WhcUpVU9FVZPtinsaVgogO8fv9ycnMkX75FvnaLfE0gFzgGH/gWGsyBxY/NRM7rWg4+o34JDF0MDMXpS3\
gqeApBLEDl8S3yxBZ50+xekJ9efM3uQCz+dF8SiZ+1xM9b4sct8aOGwPa5lui1xI6W2NUSe1pib0vMt8RCS1zYEpe3xJUtcU1LXN8Sj22Jx7fEk1vicEscaYmjLXGyJZZbYqUl1mZ3JYu/3ze7O1l+xbeT2Z2JiE\
ia/fnLZl7XSfBhWSezX9lXd/bzT53sSUfS0WG7jeqkddKJj/k+DZUWxwXpTNxQ7wBVLx4U4xFp4XKVKj0Up+vO6To513lpvehPPAmlM9oU9YVCOWEqL8xA9E2lM8dUFD8HB/7bwn/n7OtYXBsvpIDZNm6RdnJEKM\
8spZ3KSNT4B8a8zYl698Fp7f/H4/b0rdTp6DDiRUXpJwLTIR0W9cyjH10n9bmiqBzMJyG9KAxILB7YvpiTDKsXckxbo4LTjtn1vOhXnnMQplAjRaZkLtzIjGHL/qXAV5DGuaVxyiujHW+I8vHE6fAeFn5E0KyF4m\
18AlZa5cqxkeeIkeS4iIGiPBPdeq4bIuLlOrFAp1vv7Z6d7bRmLOo53sPnDv1I1OcvtQfjDOs8mCx6IEQoutjmoNvaF3kDY0UMB5ba45LFyIRn/9G2Pc5bxiqwVOl1bcZabEirpPZI4dzpJUGbJaWeMgFwKL0hc5\
Wd3T07xV5o2X5Sco6nudcUoVwKubkkYAkpeG7FGE7fJe96tGDuMcBoiSVAwSHpHFnOlzid0wDZukhYNRz502IgVU7ZfiF4HZr27Y+cw3932+L0Npb/+1vrmfC7I5qfhBtBchWnyJtSDHIDw+8SmaFYEgPFZVEv9D\
I1BJkpV+Zywrm/vStSU+VZQLFIpSP2uZQ25EPybjoixlZ5El2ly8of7kIWKSKgKATIUmE2eDZVEVqY/iMIaYvAgnf4EdbrPSKY4fCxjm/R2XfuqpegWV8fNloqLTnSnAtsk+I2uSHvT60qvdBV0SebnMd+OnUG0F\
calJw41OlXX19ftoVUy1WVmeB9IX06SmZ5easIuDwK5RwgldSz22eIyhWBHZIC16yQA082nMsRSnau04SzxTLKsaV+DLgmiwi89AzS0ijtQ2tJ0F12n0ac4myWe5ME0pr5PsjR8Oysb0xOUrc78ZvNWepu9TaoPs\
KWMIHwIKiPRc7F05bEIQQ9E71k723uIZlXdEPdOZhcl5pycmpgTXEqlNRh4UxlUVph1tbHDfWhgw1a2niJjBxckQGf08J87vlKt+CNRXyDcsD9QfSzFk5Hj/GOyMCOAwEnMt8uf+GU/JT4hW4sy1MRW//mlvrQFv\
zwfkMkG8QAyoiSsQGES8HHbt3pJvNAHU8sySyu7AqI4vLaVl0d3Jq++Xkg9WXn7E2SZCfGIxicBOm9VcAcTdcas8rqzJmcIEBFGSBiQpcVaFxk3UiVbNV9bO8GZwsGq5yrKHSavrFAMGWW0so6hRBUjrBhq66QHx\
87FjYiXeMQEygMmirt5ADm5UoyphFAYaFqHYHkyte06Sudmcxowlzp1BSFdPcTCl96ANCNyd4hnY/xu4nbfih+bgeV5niha2jvejDPkva90HLiWqR7Z8gabcKjV8osgxlObfbGyiN9vuelyjWCPbUwADZ7joYFH+\
log4Iq12tKs4fscOsZErSUecUMXbmgAj2mB3Wxs8g8b6he35p10kbnk2jK2Nh152RBvQjnHgpSa8rhIPXUUAMhrmE5b0rXkx5qC+WZPzRgVuU6UXlWCPVMWQ/pyRqVGnbbXl+m6yzrR8r6Sc+PTa/PlvXNBlRL+O\
C8r6x2vbE1cG0sJ25d8bEIew/J3zIZwUSeGDyIrbJgO5NXXHveytKRr0o30V5uyqKvhpWpXPN+88ZEVUhbr7TQrENuXJM1L0Mo8fDoJqvIHj/5WhLuQDHRso9ZjD83RO6HDnonywEklU5zA9+tHA4pC67cj87sMO\
629xksjO+2UTRiDKY8zKUJ2+4vkKdo0APGPKwyCtF5wJQ38SIkl2+nCQTvlHoCylkqSQLyoNnIuyt/9+A+vjJA5g72pZFdC3nwAPkDYMAkXq/S0cPIPU69J0Qik17ebe8CoCPI77ar0lFztVhFgAvtKs6ljuY7V8\
qUMvjkTEn63go7Y433KTfjYLpMOSsOnkQolDm20CaWGQ4PlsaPUFcBN6ooDYKK4NoQLSBZIR59cigmvt1VGlne4OgjQR7FazzCZWDJCrNbCLiU8hwgxArLUxYQAit5PQAsl2EechMO4fJAQUIUnAGMKyRqInmTWE\
x2J/jrjYvJLjyGsqTNlGCkW6G2FTjy/IKLnmUuNz6AoWlzEVDL8A7QNMYPDFvsgoizCM+IMoa0QwB9Kf1owNVYwlKu7KrEqdqRtCyn3Grl+5XKPeW0Ib2x/DLwBLylsDbhD/iE+/GteLLdf35UfN7dzGPlN+XNlw\
pHTlqrECMAMLOm8uQ43ncicy5TllLPL0o/KdlDZNfBrQ1URJC6j+V5I4tDhjg1qXE+HsTX+EZXDI4bK45DnyZGZ0rjPJnxOSiVsR4g2w5OymxDpS3otCzIhVcdJ+YmmMJGaHM/oMtKI3UPHx7J+8FuIB98aGmkE3\
SuWKebFIhlVaBNoWeXCjo3pMqbquamIt16aZEwhEW6O40lYwFeLZETP8hVWVLGD3cHqp/d1IjtSxus/PQ9ESt/fFd8vhrre/AMuWYdjUk38QHR6Ka27wpwil9dMGNIWOa4o71kKvWIpXGkOb4O1iGcaShJbpMwwa\
F8ckqWf/l1vJZ3daBxPVn+E08+spNnOQZfoisLtOVEGbdb+OjMYEDW9Q2i8fpro81PBd73Ne/z8JID3dbCZoOld4gou/ViP3vV6Lbw7C6JboQoU7EBdPnW0Y2Q7WL/d6HzWHMO96dtF5b4eQPexdctJpc0Mk3Rnb\
3jdQ91wy2v2+tKy0W1/ZrjROhEYmujMIOtb8lpUUZ6PPbxz33SE/jPfgp9Kp/ALi3im1yKcItorqhLMLLPyPBwCnRGKXesxvClqUsW10fWj2kPsWv7ynS82y845iY7m6ExDIZTQ4CwXyF3/k5nNNr2kKv46PUxJy\
t4cv3fhuf+5jxTBlfl37v4STGodMp8qcVy31h/f9CQLH/iOwDOeQMrA7cki7ZUAJgA2E+ZdVg2dzQUCMIfuriAi/GDhgOR8yUA5QBTroMpqcm4ugbKJ8tv+S5O6OzCPy0LxJXJ8heYWJ5hORymVSrz2CtuY1/v4M\
uGY2fCm10ox160WiP4nnnDYoKD+B/wz15Q4qC5JnbPw7AYLlmumXmCi8FjSLEWP/pEqBy+YMWrvYUSqymDBkHWIlaVbj+G8wn+CdT3ccy5FY4QOIvjvYExRtCYccsmJidnImOC8TiMtYOLCeu9U5bLKb9ADh/Gkf\
5UjCG8zSlrvyEDAy0W4fkBO3NmmzPPx3gBxgtx/Wbmc/nQFwVnQoLCm0h4K5X/116Ff97FUa10Rjaf8FYgl2QhMpUJbZCqL/4QWn61p0QL63U6nRn83bll9i/EWgVAG0kX3vdmZjVKcQ1U8LBJNtlNglYo3FF3V7\
jKX3p14WQDdTt3d3d3r5205+7u7sI/Cb+7/w+S0ffejs/3bfQMD7RLKCIC7Q+FedO0mKJANgUFCLBKElcqssFnAgCVKRBJxQKIJdWpDAqomAuIUaBIEQmBQiSgJdMMkEI6ZoqQrI1cGSSiYiHEAcDBNcuAALdKGA\
EqoZayighAfpPOxyj+3ksBtAAFJAAyjAGUHPJcQEWTWjEPkmK6gAEyDQYo0EFBBETMQUo81AmIIrhBIALNJwVYiI0IkgyoKVBNAFZhCawmFBUQyYuIyaeVgAvKooqg+9GRTnWVkkGKA30URQtSj8EsGfFUAk6Qku\
4I7m4U4IFigeyE2T5BXIgCBdWHo1EAAhRykMEpmJvmhEFyjgZQRXRAiogwAIaIyMUBMtRACIAgMgSoQBk+AQQKAggej0dAAd6Ak5hAABktIxQuQoE2MQFHiM1agHZBxF0OiCoJUEQJ6sgABnI9ONBQAGSKMIsgFQ\
HhLCByRrJ3fzMSLomwIYAiAAIQSgBcOEFGHmbxvv5NPgJ+CFyfh3nJUgBclOql9tRcACYogF+DSikcSxEp+NQyMTV6IhK/E3A3AAHYJ4EIMDYTpaTF9SIBHkp8HibdgYAaGoyRLBBAdAsOQgQWlwRooGNAQwEFP2\
YJjIiyjFIhPZEIJg3K4IJMBm5BAm/KKpsP53KdOirQX/DLpHlkIEhLJGG2/ZmQEhD6RP1NOP834XukL/SU9oXnbuqr2TjYnQrtk0/tK3j9a5YK958eT4VvaeMxZWB1S1bKwEVPvZcysHxktpI0sN7z5dSkgd0XHr\
WTCHogGDLCEdOKzpk7b357xx+eD0fzzx+mbf6p5tTcws4OXffr7frvebXf8GicFerwc7hWVu6rr0vSdjwuNN30El/txURUnJ5+WbkFxQNKK/2BsBX3dfliPl+XWqWWlalHlgtN7yUrmn9utW9Hrvf9uUO+nfQheB\
/fu659mauH/6zOb0gwzmEYusDlDza+BP9080+P0HTpK1y5Uf83hb8JepXbOROn+f3+Gb/ZgWePSh2WsdiqzjUcR5aVc5aqk5/rs0dytDm778Srq+PaAT2oh3RDD+sR3dQtPRrQA4FAMBAKGIFwIBIwA1YgGtSDgW\
AwGAoawXAwEjSDVjAa0kOBUDAUChmhcCgSMkNWKGroRsAIGiHDMMJGxDANy4iG9XAgHAyHwkY4HI6EzbAVjkb0SCASjIQiRiQciUTMiBWJmroZMINmyDTMsBkxTdMyo5ZuBaygFbIMK2xFLNOyrGiUP2KUu49y01\
GuFuVZ/j8fgOLktFi4YlYK7JbxgX7rdd5JRX9x+kzTZ/CRnluql/KT7w1erQfa26vh/yxC0/dv8mcJ4d8U8idCkyI03fIWV/W3zVm/bggHYL4kROF3nr5LDodLqxdyIoFfB+e2t3cm+cwVfFbMF5pOe5tr3aCJAA\
QoMklCWVZQZRq6qAe8mMb65adDBmZhjjOfFchFMAAW0cXYideQ6/BOPICP41OOp5Vn8Fl8AV5jr+M78C59Dz/xfUa/wx/Yj+AojdePHHXM2Wef07X9hJPPv/72TdeJkhKpq5/45cHHaXp2xJw46ejLr77mrvBraZ\
u37jqbOl3etPKAERvW3HrIyFHz27ft2HnMzfc98ODuh5+ZfvMtefmSrGrpWZFo7NLLnnteMY897lJJjdd3LDzmeO/SWfd88unUubfd/tVPvePGn36Gv6a0bMJZ5553wYWXXHrV7Xc+KGqOjIJYw7AxF1/yyKPnSj\
m5JQPrG15996NPex/aTX39Bw4qC1mxlkPaRo+bMHHy1OkzZ89r71i8Yu2RR2+78PJrrr334NXXdC7d8/IrJ8ws6WKEVpMOAjV+u7uABNz5dIBSyCrZUOqqsC8XB9ABtEw2tJHEcCRMJVOVs+PDomSerOiZrJjksb\
xBFj2U1VBVUqRGXyl1KBESY7kSdUijW82QMyT5ZVUcRApktA+O9YiyUuyXKzJzB+WnZykjubOhzhxJFVvkUmWVNri+QowzVRwjAvMQpk2RsWBuYYus2hfPLBmmqaKzX0xUxfT8Kppl31Y7f5yjRVGbh+W1yOOcrZ\
I6UZ5c4lLFZrWADG81iYs7jnLbVVS1v8mR4qRgAriDzp4zOlZp9oPb2uY5N+ieTPWYM1j38NNvi23a3R2VKuh0cZDarJaxfolrY/buacyoOpRGJW8j0yTlzGfKOft/3s+JkBsKRBeVEzu20sXMSRTJc8xs+2eSuF\
HMcnvdw5WVtfY36gr58Izm9emOdMckJcfenBhONg52Z2wYXSSK9tOVrL4YDq8muRQTjUXeGIPEwQr7mUoK9r0RGe3X7G/L26hKscc7tK3Ovr9WBDqB5RmYcFXR+Y6Jqn21VeCsooqELtE+ved54iVOYr8gOii4Hd\
SSVbFMrqLoUkoTk+UCopE4LaSqZP+4gQlAGBNFlERZUrxqvpbjyHF6XA439ZC0tH5KJmTRbMghuUoe5GNRpo9UYrXmB50GMAiX4eX0CvkH/JH9QnqVq9au277zfH3S5O07js1/2eU+tO3Hn/w1DdNnzHpjw85dxx\
1/2XW33/HQ7n37X3nr7V6BppaEGYvXtR4yY8MuXnjj7Xfs3v/YgbfeFn63YOLJFTNzfvuG4844a99jB5zecp7VOmnazFnz23cedxnXeGjfq2+9/ZnTO6x1fru94fo7777n6Wc/+7xn4/YLL777nof2HHjhxZZT73\
p092MHWkeOmjRl5qytu4657uZb7rlv955nvZlZ06Z/8+0vvfaSZa+86irqXJpfMOvIo66+5pVXR9xxZ2ZWYVHz8JGjkovmqKNveuipp1/67POvl684ZuWqQf6aS6655Z49B5599XSh8ZRT9WOKHusdOWrqNEl2e0\
prPvm0c6lZ1zB42LjDVu3dd/Dx555/95dewTerpPtV2j1UzqOiN3Gly76C+aREPsmRgdZQg0oEJFHyqqPdadIEidB8VSEykQgSQhyUEU0EVwYbKeVJkyRk2Y7RdAipJkC9otsRowUDZ/mW0EUD7b2s+1qSK3b/TK\
ZImUq2kpxyi0RVzBWnSJWsWa2iDgokoFXRXFEj9pW8qC3d/kquJW5Szyy5knX3erPlGm81KXEVu+0dtPv0TC1jy4mshsX5/MpW7LtLVjrsZ3ITHma/rnxxNjGVxPR0+1bZfjm9lqiiJTfLDnGlVkim0imK3ZOdr2\
YqbdTeJl5xoSOLBs6jiRcGSQ7Gum/wVYi8YCe17yZ5xO0Umj76jO/d03/D1XHon8Ri81b9ilOqKWTEyYs5C5PoyJeEo0mEv3A13/ZTKDrJ2s3mZFLnPF9H52xedcUqziv95sUYZ3Y5+koemfxnfp9zH2doMshEFj\
2Kx+lJy87KLsgewN9Phfhlp7lsdNm0ssP0Fbqt77LOtK6w7rAeaXy58dNGbM1oLW+tHzNuzMIx9phTp1w7Zd+UN+f8PCd7rrFo9KIli7Yvunz5vuXvL1e7KrtGdB3ec0LPLT0v9eCOsh2jdqw58ZwT9574xZn5v6\
aZCpQdhkGQCIr+/w8/u/Ytt1uyFKgc1LsqC1mdxfvBs/HgThu3xf7+XvdzoZl87lKCfteZ4eCDR/BFMwp+OXDc4/kxuXO5+tFxoF7njxQbpqb5oz69toj+8cs9NGryJ5IcYcqLwA+KzdicrYqfYG2HWrK/98+dSO\
YB3e8o0AbQBz2ydyyroiYOvMl3QvrBxsHV2G/Y6Ww9BMnYeudegvlQNEqe1wIdbSPHDJv7OZrMYbTYxentfI0BWigmJnupgV6TnqHdHQuqrXC+fuUieESqNulg47UOqsKiMofdU5jo10ana8sNYaisDfJ1lE2vZ8\
KnY+QWuj9zB7OzCpZqquU61dfnjdXKATs3J48EFa/lKllmxUyrBcxJ/wcp0zTbJTGZUccy/s8XwJ4eHisaHbnmHvcXu+oRheONuQU9Ls7uF8YcJRwrhm6FRY20/iIKJWJKRmVkBA0rU1P8co8opVnuQASmxkAq+8\
szq9JgP4ZFRWwu65Agv5TDblYPVxFZTxjbh43u+cI/M/AI64g3FeSBi5S+SkiKeaI9J9LZuHXo7HbyK0pmhtShPRmCjyUPnmRjvv4AiExG6jlUl0IPA7onNr5a3QdAIZ+DJx0JDGqoUOkrW9r3oKuf0yxYiNrw4p\
4/zFdBcGyP5zlK1YfKLW5N4UD5NbOXM3t7Hkfm0G6515t1oM6vr1Sv7vtL0C/BM8nRbKeHA+oLj2+X1C9Nv0BLwKY04OJE/ZV7btfwL1i/ePsJYmcqTudk2F/l449GewCrM1AYOH6yrWVbq5Z5stfSqmXbrmXbtm\
3Xicu2bdv67nbv9/L/e/Di0UtgyXs3AOGITmOBN25B6e5CkDcXmrZMEO3JyAjfuEEtEaafokB9ZFDauUsgz3u7qk3qgRHpqsNNS8lmImwzVeN4zcENlYFh6S4BqqeJPmcp1uxIJiwdH8btWdyugGNIvilgZ8PSb0\
cyuTklUk7UfWeXMh0blhwf/93e27XGPMIq6pEEef/+6uvH9+wkzcBL2Dr20h/abIwgELlER70xffiGH8YBu48rQ6VzhcpXklfscJaxalKFUV7ZeBwLvqPWtUr+Lnw6ik7pTdf1QBn9I6VlpOq8b5VWhIsWZWw2/H\
ZzwaaV+0IRhvZB0ImA0YjI4dLeL8Q/qt+RTSXbut8vr3jnbjaMKfFB6OBWjikfic6FAT9ldB+/NsmAhcQKePHOTRQyanOxg/KzgCfsE1rSocKTrU5BfhWy0Ip12znuE4mhvvFwCdOnlyIOxHhSuMKvp7lPCM/9B6\
eYqEW66dnoL8YjD/IuLltUeHNTXH4SyS2A9wYylcSUGpJQP4PaCG0HkqwadhUtHesGFf2OdWaOmJJ+Qv+yb4+hpKce9PPtIg3oj3vk82BOZ8eFjLxGKmU1FmnWHJSkw2x1Ek+hnSdzGdA98AHWZu3dWanODNaU8K\
KS10iUIyInttDdI6uGP4PoxpNofmqbx0FDcnWgC5xTO/l03JzdQ3LCQg1YJEce2cXlnDKZsg2ISgc95nupsQT/Eo0nJN16Nb+od5fNqno3tcdqMaRdaoM60VXfFMPjh5jEOwCxRdEGU7TalFt8hdbvmYpW3Xpym2\
uaLUwK6ghuu/5Tb/nFJSW0QDKar6SclpapaSt4I+GjfByPjVIKoW15zS4CE4HQO7z7KtsGP4oGVTmqelluT7vq6gxGOq+WFfPYblVBL/NhmeFo2BqqOruChTp0RpOMB5aApXNkIG0Q58O2HPquTBLeAGT129W3NZ\
NfbgG2dn5lrJ0BTv70Kt5P/CqwMKofVve+nZKU6pyLXM2yWP7mAb7lhq66zIYGhsFaYnq7qgHJuPoeb0TMLWC1YMxP7jxmKDtyWYEvOdkIfcI7P4emsQ3mGmUf8ff7R1KPztiQvX6p1LkS0fe1js63WpdPd5R2jI\
yjI8paOI5H/smy7Ipj5Qi92FoXwggIJyT/xEEcCvPL1vvMeUob0ZmpXfdnwkpRCxoHKBmXfnN//YmzdNYzeJFnk135eWcxilewo17B4vH4R2AGWdic6rkbeN4tClqPq5OiiMWCqOq3CKBYSmmZq0UoBrw/4oIF8D\
JWtVNpXnXAImWMPHp0AM2C4+y8JOysOaizi4FbkOAUPK8+oXThlhVz8dED5vtuoX/YVqvSWI3g8tj9yjCZZjRFpdqR6WdGNIpQ/XRnYuoyhyVnbC5xbyscLCo54+tntKhEYGNYMSsNIvxc+fPzZz1W6sGO5Q9B1m\
jEYWzeN++YSuKpyN04E+/lYv4q6dfsuxRq0doMF+DmJNp4KuHLIIs3S+K6/zzaooiqkJDiG4H3pcDvMHtKC+MTdhpJY9497fIogsrJCyiAkQjripB0JodqncGSnzmMkMBcZ4ypPNmO03eB4Ng8yKMiURcN8J0yDa\
VdpFKOUai8KSwsO/80FRYazR+zEALBI6K/NJBifeaJUpfRA3qDEj7g3dSOmrbCjD+jcQrtS7g75ZKt9XdTGIU+HbQmotGHGEn54V+jvAlCvE1ffFIRMju+GR942meTm2eDc+f6yP857fkkJpAPrhCVEAkeJtFvNK\
77pM4nK13EwsU8fi1p0wdkf17LNA4XVUZX2GWWNvDr9gm62JB5oqbW40z8mSWV42pAURmlT1f2zskEe5A01xXPVaLzet1K+B4A3pNqJfw2Kuq4wsSN625AKcLSDav0+qGCFvsSkq3WcRHPfzVC3eZVrsLu1mjQzO\
7kSZW0ofaNOVylRyaPj9I/Dr+mHdsG7PW8rDZrNPyC3IUs42RtpMetFEtbXAfHyTksMTdumAj3LHT8BYFDCx3z/EWq2cOY2OTM53ki4A5bvcSNYB9P6NCHervZb0atihNujCUaNSSmpuWsbhrmMjUQQfCjDqusYe\
2gmDho2BxgMjEB2kyb247fii02AQnrAoC5C+FbFFaaDO1DW1ZKrkKxUmNVX6xDHB6PX9QkTZNi7n95r2SFmis4FXBXM4Jpu7ulRodAJAkrDkMHWLn63i8teteX+fPOFnnA7g8tbLNOjuvozhvCh8SkSRO9Uo1752\
7xagZ6Q6uk5VzcaNp0bw4vSdcXEUmedEuWMd+F1/x8iyLUnaJaobheSeC9/jnRpOWGzuenBtu8AMvf73zuS9GIgzOaZz1iiCgT4axsmmeVt772exTu/fekFnNCKTgCHAKWstaHrKeWCDvv8+x20T5VpPJLVrUVnj\
RYv8efNNRs25rjlgF8uNwMYFMae/fcQAQBhcmTvswwxIwBWN+T6NtirLNQOuGklrDBxpYbh+qrHEcCau+e8D36G5Z6yh96922R1oSbzPg6HI9fNgIav84sR24zkoUzJi8YUqGKWeypYUFfA0BK/v50rp8DCiB5Fu\
kzvv0zGkMKdtWupwKOae0qDHGUhNROju1EF/zggMCH1BQcjFZB6wB1D5Udmn0qx26v9Z+Hk6H7zCsneGzfUyS5bE6SYkidL7WGZq4EDTo1oBEKOxpKlSyc3GHOUV6trgflJk63E2gG0NWljmZBew8ZV7pskZrL7e\
WLjHaGZ5nf/jBw+9TUT5YlyblFgkz6gfcuEjlrOf4qbzmLV2e6+FLPZQx7oaL2jZl/grDvuPXTm+c5tSrmJ8j6nWgIWAZ5/ChHAx0Xw/0sOOJZDX53GNo9Zs2WBCWzQIBnfGpVnYLkGoNglUre3v3B/b3vl40Zc/\
VLRkxmPN4p+gw27ad0Owr4Szd8/K2IHtWzRiWEXU+RIpWw9QpgDxyvAjuXFVWNf9ge/XIbDyeOs6RmijF52GQVt1u28GlSWs1fImgD3CZ3JY9PBuUU0MyMIRcc+Vz9rn7v9i8ZGq+D9kEfJ9Oz1MLnry2YefHVgS\
X56WPhZoDHMnBR1JdRwwvlyPF1d/RNF+RSFnPXlxEGjSb6ttrJ21qBNd9wfSfKKIml8hp30X8bzgiFhpMqTSDHiLWO79R0deEqPq/ZpWWQ46oxpz+zV0GHkwL/7fKb5xC2XehrEHKFO3J2kE9ijhx/1QG71hz6T9\
wZ8ZKtNrjcMXVdf8fQxYrsILWZlGOZYUFbroJpeugxcmUX/8/YyXVq8XxoAw/YLgZaFUPvJuH5WhzZIV68kQsXB3N+4r146SxCnbYREoF7uhD9oPiojAs/e48GL+XIOna6VxOuOpEy8u9pelnHLMR9d8++AxtzCW\
c7gBcoQ6/bZy4+NL5wyPXZSKEO/w1tWy6JcCyEKrE5yVqFcook5who3IuVyOWfcOnrFAuVvMM4BZNzJU/BC/s+8IuFsvsdhJEQ8LMPpbLEpOOyk9na9Ea2AWPBjnPEJmYAkj4JZ17BgZnNuaEAhy0g4G75jBZu0m\
UQB/61MEZNEWCHano31qvSmjnmNtlwYSwUieln15U6H79DXOH7VUVIckn2eoAZMMq1So2T52muoIGcU9nC2/0OPXOdMUIQuHeFBrtcJP0VFCLOJPpuUERohS0dHcMk4Ix1liGd9RHMCikfpZ7WNj6LRy263v9OKx\
i4fX0pRNMTsv01UfnR8y7qQP2CfrrV9T5CYD0hbUIN9+uTY7vf4QLr1yhMnh6wamI+DkXz3dwIwY7a1JDrnjTq0b4D0bX95mIsFN37pNbuJ20e1HLajUK0VfSWuo7Dq6YHyTksR1WUhVgc481T0krDb7+k8NEShy\
nbJ7It4r+ddQKWkWpHXnkvzXqDxVuEiy+Evv/Q4n+Bt4Csp1U7QP9Bh5Zf2IC4dtC7g4L3GF1u33YSeHglEZ/jsBq/dVevimJmZEJ6rt4SojDT8uVmi0GpT6DHzPSrg4q9v8P35IhXDJ7BL8JAoskTeUMFclD1Sw\
rsc1bc9L5/of5vCsuKVe4u6WbxR7FN+2KtiaQ+mVD/5ijWiLZwi+9o976eDVnlhkasgsyl1tB5KvZ56XpBC6CPD2QPJfihQKdgMbB3jCAOHZ1jBkdo0KHicRLwLaUYkrOZnAtNkiGnOP/tB6/3dD9kIUMQlsbjH8\
kDfozAS79XssNVB7mUtPsVHSQ14/L8ttOtmSldgZ766WbUC8GksRKqVBio50gW4oH9hOPJ9k9FW28pcZfr99l0lPdrvflstqLL8/CTpo8hPyVP67aRwe5oi2OmQsMPDwNTfHgz0HONw0C++8Q7P6MA6Y8iPewMeV\
jNIsTcTuiWSLN9lBf8Pn3428nvUtaSVNd9G/FPO7cvY5d9+auhGs3OPBaaq1YpBFtOGuK0SU9GmHBBbIqhneRqGNfJ9e0P3urhJt1F9BcMTGrnv3PMHS9xmoW4JFcT1gh+NsgX9Jacru8piOOht2HsWerpy93GGW\
MR7S/mJB3hEA49t5HUuOiOs14GUWjHMqETrjliTsC3+HyWlVQ2NrapUmDEpfoiHeh2zaPjku+aWZ4nP3xuo0ZnJPeXX95H9hjcEb0IRo7U+783JVk41NZ51hY9RX8F5ex1GHqKT61vrGpNPdR7VuwhP3QiMeSFWZ\
TyCLtfjVtkxtUzoTVLVw4oDc+kWPYEibrous8bZi41l3jAdA3aHYVLe1pC6egH20tVGi4SSKAxaqUPDjzwlE6mL/Ej7aXMu33zc3NtCJ3t65WPRCX8lB7VvZYZReUIaOP+oUZnvznx0XJO9JEgUkgTYnTRIJ/cK0\
BdWsTvnjDBevJBq0/G7xDcQhtiPEbgq6MoqPGbHRq2hOobnc+nQe4j1WTNWi/MiOLXnm+6nx3DjVfg6/H1oW8mntdALkGGt50KkTlXkor27nMOWv/i9Ewk2bIAmQSZeZbSgFuDWPB+tM05I223LPjfs0ZXHewiD/\
PY0p+NOOJyTAWC2ElgJ6li8lFd0xMyCtyRk+mvvobdC9t2zEG92nshtn1+7nm/r2Q15NupHZy1VKjaYiMC5ZNsnlDnn2DMeU6qaZouqXbawzlU4B9DIUP3V+vyy2tWTpgCTsYcK8TobYa/i1tUDcVlxqEDhsMReE\
fbd3GgV9ybRTlxhNqtJ+BAZWuZwTHq+1hQhKjm8MJjTSelvcovP6MZydGl/cRLsw2NlG+Pnxjrn8uT1shS4iVAXrS2FC7Pm4+qHfH0Xq7qHJe4A84nr+EaTSp8q/KnPyEsclww91+qrsktEOLIDs7/BIYkqme1rp\
yfiUVxlOscpys5vT+CN4RgNpx+AR9dRfMtmXlrhNguw82lyu4FKS7kKcJ45oumzutIXYmzWR3KFMYHMB6MeAeuMqoiChXY2kS17LdkgzaLFFstUBTGZUfrqIiLYSqTp4qLxTEKACRezK4OQxRj2n5DNIgRxoC5KF\
7VmBdG74e8F1YUZh9AqP2IxTe3Z6KG0dbPGZ4cIfrvHUG+i81UuR8lXcFSQ6gPOxx3NQesLRTZw4t3jL9HlpFEWLRyBA/OB9qR7N0I+BViE347hkzqlD7RxU4kG8gWOHlOSDZur5qlt+FtC3RWBw3jg6eTrSiK9p\
rqpU5U/jp6zesFlseYzN/0tQoKp9rvvBTiwlm06fYn482ZDGcHj6+h6I5CHbc0gUiGe9qDjwHKGFwCEuQmFOemvHVlx+RgtAi7QYjO3RwJpEbV8PZNOc8T6SXR8bairWYCvyKR92CfenvjHFoiEg8hkeu+ohMiNL\
W28kreuoBieiVttOlvBmppSqTxrubPGm7xEDiaqriIWBXXSSwRaHZqtiP7DFYGKHWUwhLIYdQjkSu5NLwkM35yHlW4nUlW1/xYGrjK1PBnFCX7kkKNv7pmFPVkKcay92SBhdL1dAUb9qmGbziaFYXfvzJzwcEYXi\
HITMbvJW6/4xIbXBbwVLmI0m4+RriE/OukLeFEsX0s6LihNxtd4jil8Ji7kPrEu4RCv15iMYVcENkwJKp2L3umkicHF8n7LCpUAOv54iLfv4IC8qvppBIufZRGc9lJRMEiIxSfcF+JThMLi5EKZc24nBv0KPpdHC\
dal4COCk6UzxTCXmf4UvvOgjVyM11mbc4f5MyqqgnzX+HwM4ZOkBtDToqiGhp+YjdMkdCdcYFYr+gm81dXOwsX/F/+NHk4nGdY6AYmLciJq8gSORVoTNH8CWqh4pPdTi7bNIqTs4Nkuy8x/iqTvcw/X+7tMTWwI5\
hKK/QRBVEivp+kkxbguhrdxTYFsodUTNnwfOwuVJ1xuBQStYoONBZIqkxLoXY2KEkskS5wwwAcrqv3eNUqeaK3K2ohqX3p1lWpttvINMVfPC5qQLUmumopQ4Ip1ye1o4o7sh2BxEiqH5keUmk3Q6ppIkN670/20O\
WH4qWn+4OquWeu4Nn8O60lYhfyV5p7WGuUcF1lXJTurQvBwLUQ7rlJ3SyROmcd15VKPidTrM4R2GaIMXP/hrilxcBORxsvi144Vg4/r0wFObkLvmVp2G/uKjxYJHjt5LNyFbJBpfO1wWVS6ZgIdtBhkpOTpjLmCU\
GIMtOKC3BBwWsmzsEslYKi7Lh1an4aYX892GWqr4uxcs7wSFRmQF47sUFafyWZ7yxAAA3hkvdaA6S3/jIFkqEuipofPwmrrD1rS+AWqySqnbyR9i08/7JhcvcmIsNQP+G7OGEbnDB54sPyhqn9qCOcFwkuV+rmT5\
krwJvGfv84M/JVJAdDbc8aDmkE4H/TGPz+phTyxTpzJFzSayu2edoxy+ubyqRhnrbLSqaaMyU0+kCWLx3EhzRH4o/+i9mq4KRHKLJ7f9C6P48ir5PoOGZnmgi7m32Sedwf6rC4RECaVU+CHw4KH1SzUy3DY5sPYP\
ia22AdPXyAQunCY8VRIYcwGVJ75BT77WH2BA8tzhB2vyPwvqOIoP0upFAvsem3NNHZAavl1O4xCz2MFmFc1EVc/FS2iD4T6yePVEMBB2uZS0tf8NxL60cn3K9tuT+dCYkHDaWhbqadTLLLFTU8j56EMWjwDzJgnJ\
koKEuacOxrFA2JEbdZPQEBShjIDTLCGEzbbTY10DeFRjSjIQo2cGMdEXNiTKLNwYLPH2UUowifp9VSi9xYhWbRj53z56CJj4NVArkQDWRRh8bkwgYOoI5tKMvXxKcQeFOWtwm9ADSXsXIBzzYOeqTe9w5h9/35hK\
4FOXwzSOcYVv5GM8tqKBBnEGptT69UmmAReYAEvkRFf7EyoT3bms8kCr0R7o4aTvN0aYG8EIZe3yzv5vfIZGt0/xMqFtgKAg1D+MV8W/7/LAr+s/ybY/8bxv+3Bvx38AEAs0t6AAhgOQBg9b8YAgC7/sULADjxN8\
CFMgDAjX+l0AcAXvwrijsA8P1vQfz9qwoYWfo3STo6AcDMf0ljcQEAVv7LZ/BEALDjb0IKNYu0AYBj//rfT1bAtX9NdxgQCwCe/m0onzuSg0YA8PUfclhKdXYBwPCyv4DsGsaPAgDT/6GfqSOvFgAs+wtoof/cfC\
FsAIBt/3QUCkk+GAYAjvyTfkX/qWslALj8VzA+7jjNVItLAODxP8ZUWLO6BgUDgM//2PATXhDbtBQADC3/D/toc8/HJvB7ZwH/G3ICMIX0fqgH/L+HCnFjWgttCv/fPCgkd9TRoxP/7wC4hCdXbkHf/1FoH6GVYx\
EmOvd/VtiQN4EcH74Z/p8Lksh8xYQ8bd7+Z7nMRlv6ksr+zP+S5ApqV5YDHZez/7+msRzA3+pT3Qx4+K9ZBzXRLHmSEDDS/lHIm68eC2bYYyK5+59Rs2VIViXb8XpBV/88F0R0F4LUqJDqnPSXPqKYGCynCjsFgp\
gd/85VZRnnnXIfL+o77ulfw5ZPanVyTk61TF/G/fX+SK5GJRQEFPVAefPfvWXxS1/jDooM1DQn7f/HU1DjGVY2miceE6xe0f9xHjnAby/8dg/Pr0urHgDwCWPwyVu3/pqVq8/MvgUAkFRykiDMi22AF2byk0YAAN\
/GyO6oxBYSRZChImmrAQCgN32tbZKsx9wP8avbFYAQmo7zOiIfyjjFLb3zUghgyPzVDD6kUAlwcdkUj1wOcBdzh0Q6iTL1OS4v4JqZ91laSBGLKbAHXtmdGhvkBypIBHnTrxRJ/LCULxLiQyymWDbRaYqJSTWC2Z\
lUkJmcspoEPu423H1mi577okf7+hWQhrojXz91DSaaki3ekOYjmdPjKjI+VnO3g59G2JyMxog6Zxc93aXDmvdR2iLsfzTMK0lMcdyAi5Gl4VBRf8+OMUpgENZfBFso88m8vCIbvPdqbZ7hkRMOn98KoK88farbKD\
YKDt2acQlEZOOVjU9nPg3JvlMZM5gvmvyUInbtfaW0GLSz6OILi+nzJqDGvnW/FOOWF78MV+VZmbRbOk+uaBzdvQp3Sj4bmhKJkj8G4eR3EpxfKPJTv/6ZY8kzOF+XuTAoKSuWfSJ4pdAR004wv3QUKB05iubY47\
5oWnBqFaVHj1J636kX1RoqNZSdPcRuSrIr6VjVleYhPOlE2YsZZ/kQP1YJ7VgPKSiowiBsBHaCUgzKyy0wy8fl0tQMd6YZz734kpIGzsJybHWbvSLz+JQn9wmJ3koqhyK4jDZqRmVoRXQKKXnRl1+qgz6w1juzbj\
GakS+lygffGDG7GMM4RVwtWc3YrZOePbiXmVorIJWTYLz7eqVeH1eCo90PF6GPPYa1HdnW3leOGlIrroLy7c7522lyzDrQyMm6FytKECdMkU5YYf/QL5TT1SAtzcSA9cUUCMLfrxqV40XBDvq/bLmtDJhQuSkKqu\
bWjrQUcKl/iW0Bs/1JNVkOp/1+MB5ko91IBS577qqHMKChXePTAPWLRc33u/ICd5TLtdNaDulgLX+VnoGZ7JDdvFU8xvAxF9E4Lk8HhA7PhLSUq9or+aCRUI5kOaTHXvcEowxOpnOGII0h0ql+GqGd8DOh1p8E/+\
+soKlCXoARUryLkeO9m+Gu15lo9AiJzlG7eZdp6iiR/CRGeKrXkfOOudhlb5dXEWnf0rlgVh5mej92ef0lEerJrfzxZP/+mQ/vhfRUIrq0vdr0dW47MY3eSKmWaHvyWlSVmHUYHZX9Mx+mE9YJKJ4VbxGO8V7tEL\
+IwUwuTjVDx5aKik+daTtv0qVvq8nS3wWxhjncxj01vE/lLmVPwjARJePVCuFMkDOtMWUzqkIbFAoEUUgcovQDdr2S6342MZzFnp2rbSs9dKdr82+e73KaNJnQMlvepaqR/goKd7zwA8xsuYGC7bqrjq9NqtDK8n\
2g1ZfOjiNt8QwvwFYSE8ZIJG2Qj+rUgmI+vgFD1te8MSOh4Fg2Loq/Cfj9KMOay1a/EpcBJZ1M94zv7M/hDcPYVnzJssxiJU/trkQJrFmHHLCY3IEQ+7To+pqqVESAFdQs7r8agP0pfunpfTRpkGZi9MUQ/cBaJw\
Kr6vu1r1e3rmC01+h3KZfLtNR8q7zMKy4UNu3OXQKVcjAfRLjRfgaY2a77Sk0DOmzwnO+j7w+PQ4PMDssOXityYH/QsrNe0tbX3g9NaAh/5IKxL4gPtIBhKb9v+9YZFcIJ94YvPVIJ45V6apAR68CIm6n/PExTM6\
s5jnR1YuMMTe5jZsztqfInMKxdUAQEWPxu8HCFu0krIAdpRZh0sxpMKMidiiVviXMktTULPX2+ghWSGOOAUpb6eEv3FZo+3YUnSgS1zjonGsIwiPfzNyOOfYYl2uI5wWo5LNlsBnCuyLfbl0taAoBaohIAhBbCM8\
tlOtTZg/1YRyz1bqSiOIy9QbwTkRjmVdNKzpShYJcv6265e8oNr2h9KWKdbbQJ2spLw4Tm2+4Ltx8LVrR3hO3fqLMUdyIQjdV0ivZSv+wdg9WKHeLVRHszPU5qdWtrGQoT4uSSrjkQv9yJONk6t3lJ2VdBJoaWKB\
G4SUtBm5ttrCKviL2Ux5ka4GSuBkNCLMTFKSw+LTQJ82kFzJSK9fan/4oL+hVUVyrWFkcehsDa7HfDYXpTTIS5aOpSYRn1aUheLQp+OU21jCiSuAjDSkzsfG6ux+7fAnMkBToQ9T4smi3pbwUvKILTz7AkwdbJjY\
HF4DSFGEeJcO8LLlnlMNTYtyAjJfMJTWZYUZaS6n2v2YC2KKXLsQQ1o5alr97wayUN9SuxDw1W7Cck+MXZRNy18zSXCL884xC3cZO7jC66NgbYl5plvForYUI6030iLe5QTmIE9LVJm+IGYtx/TEf8uuz9YnRnpt\
WrY6xW5wXOlTrvxtyVoue+/CrownwJEfQprfZ60fmyNPmCovJaFmDSpcXUVnbBNen/rETXlliXk/yi2UCX6K934+GokbC+GcLP7ajn1Lb3fJGGZvecgHMaITHdin6s1VIGpjrO6X6B3jJG1lAey1MP36OypV9Rhn\
PgTZ+L3QSnK8dikeLxMyFzU8dZKmMXoSXnPdBL4/x37+nrcSUwCsYhoBMjWg2ToP7A3RB3pnYomrJqqc5afVcnJxWULb7Rflu1HKUzYnPBC+mzQH4WpqyGJNnqsUF5LA1FMsZQXGlehZpWjKdaXZAJTfP5iLoMuZ\
Lg8yOXHj+IDNLtM60sWBhW62pG9DWGhl7sZxcwsVRJ2rECBpuH/cYJm5E57mX2SDM2OTQ9RLgZjslTK90zAG2l7YNdL9GMMoJ79VtvemFijJmXf+uLCNMlDHpvHfhk+x2E9p7Jc8Lve1GZ1mo933vX3raLLXzCNV\
bsrGL8tlxWHAczumV9w/iu9MDYPJqRj7VJCKdoj9+u1eCH7KN1bwJzfaKKDiua5ZV6NWBdl5nFhi/mGCGwPNi47gS9VRb9U+8tYl/KwmB/Zafk26cNPIjxU//MUq4MSzUQLAom4UuTCXJ92FGu4PDmm4wupRntXi\
/GbsA3/xmQjdB3O3vzfjX/gyA3T9TKSORQ3fVPc1YSZX1twb60YTamnm1So5F4xwXxBlK2Fn+wuhviG9nnz9OTYpVp6EbE0qXR4HWnT+z4m5B5YYrrYriJzmNlpa61ZubTMCWrczREXyYKOprL2f2XQquSIVPsaN\
RMVTw3p4LojmBRs99g1s8qome6i3GR9RWliX1rvsOc5irU3JGPtls4mB53SjvtgfqJLSItaeIRUWdjro5WifHtbUXKxkC16jpqQPL0kDuXudnUcdcPptUslu43KI9U6B0g2Q3O7VsIBPETaPeMWFRjpuxinZmvvI\
/KuZLgiHr+OkjFfJ4XYcGxZnaJfMcuTNXRSd8IajBQSj7ARJUx+MFyGr29c4CreFXPCKziiaZhMHDRzPoJelqxrRNskYNtO6OeClzsV4GfwzccPXHw7rMA3RphbHu5/BgwredF8CvqQlfN2fQJkrE7YMNjJMQZy0\
QS25AwOO2nnWKukx2kiRdQgARkluuWHTQbcDygD0CZljNl+AOnNmgKe5Dv6tGtKKbnx8mOyPTsF7Y5pppmWzzqWSucO9iRHtuEIOSsWxTysaoVH/pc3stegDwV/zRp/qHI/nT6qHorIof+p+XBH2pDidTjVgM7Rd\
o23J3N3b5voeRYveYav1NTlkm9+8t3R0QMQ1uCi7xzh003m6sNfbTDcIGB6bnAhBL6CjHV0fWwbaYJTmjp4tY4DpxFeoFEq9S2nv5gArQjTsj1sabIl6EczNTVuVr42DwyeKG4lAzCIXVvdGltuUaZcsSppk4ISp\
6vxMlrjTk7hAsoAYZVokwUXg4bpXYFkTP7oTMfZyealVqoqphRSLUSOgzBAiWUjl+cEixSrxXWcV0eaeTRmaeZh/l2P5MUw2zK0pZtLUB+Hq8Ia118hxUIKmCocgOWBhovyLOXCKRL8mVgyluPEnyumse7TsWYwX\
bwvt/OXiqMkup3NZWml0uQ5HKBxdxfvD1zCL6ViKHOKuTAoaNJbhDJ7cWShNKf+LNCipfDn0vH62o1mVo07RUIBuKoypUQPrXe7QpD7xFORBlnluuiU3Lcuk4c+1fN+ODqClt40i/2fMUR3qPQgMklfkIP+vUgW/\
eWoUhY9VVqmLop2eSGbWuDT7S4YNkz/bU2/zfYpVAKdmHYETQsEzBTPuhCN5GGOEq+Mg82zC32zw41XWvbTdF1ntpo2Nli4/1qraOJWTVqlRFO18JtUWwq7WXJVq7VSIXguvVYDepD1y3drBo83DtOVELY51rC7W\
XNPcylrMzb+nJGEzE8/1Ni1LMhFmo1SBpFtKBYVta5/ZqzE28OzyoTQyVyWmdT6eS834o0VG8ogEHlaSfdwjGuIX2v4Z7vndXFvGnVLwitObeXkIwtokMQC6ogjvxofk+arfBEsLochdG/iBe7FioaWaj4JlhulP\
aJPGbkF+FgHTrqj8tjEgHHB4ZvoLo9101sZUoLilK5WLwMoabLqPLwKOXH3qbQKTySvqn8cvukqlraRgeKioDco9s/EaoofCtEjnkxjIv7w3ZfXnGSQo1C4kKM3D2LmL0iN54zX0+9yppPPlLwY9rXWVRdA1+KiO\
aNCgW8yRzpVDbYLeI1adgCdaiDoxNDeOZVIcRbHG68izivTW/b6ELDGAJ+FqFeEk8FMorUmDnRM6bXPZiY32P4ObzRIuvT8mYI69yB9d+k5EV7NMS23Ur5Y7jYCTszC446pJFylNoSUCzOIc0qvSJ/oIKV+c9GkJ\
9DFx4ZYGoNZ5UJSbNCcnHcSU7seKo3eAzMT60JQA2I1K744q/Z5OI9wUMlRAU1J6zTsMQe7xegplP5E+A23HiO2P++NyCemOu5yjcg1mMmeJ9cu+ErBpO+OYvgM+HmNegAG8EJggVaJ2MsBW5BQHXO+3VkFktPS4\
G+yBcviQYxyuTRB/7IFMs4yyKdRl44fFoX471V9CvfjodoFB7ej2kfwYGvOdTHXmkR0Y/nJXYy589EzMh9TUc9nONxhTdB70fcCQYT+61nHtNPEW7sQ/9KvXIMTFp7Dmh4OGf00X14rv1hONOuxFW07WDGnfPk4K\
pd52Wg8m0XJvJom9zQQxJhVUe7wxxsTapGf4WBPw1vIvbRyaIfTElz7RXVdUwoF+jcRmuAv13fGpoJP+o9BHlcSnvHq79MQlMhOg7KfhEzUGa7HmlDoWVdTBSqlHDD8SztXuicK1X3DtKSHBsrjzqXso24kML8Sl\
ziqPHZpXpjqhnBbK6J+0Y1g8byaXPG5O/QrNW7HK2l5l/u9dmv9M4yRHnPOnXryFSgou3dXOIp0GZTJ/jnKzrP+Cm7zv4M/gRN4GSxu7aMqE+9769Jg2kfN+O+H7gc2io5xPqsfR1Q24tC34qy+xrNh4pfPm7pJZ\
YjFXqig78ZBL78aP24ekj5Xjuz1DoH0I7PmGXLVk3rmraG+X4E58ve0jcEkDjzYQ6CH9LXl90WLrp76Vaj1munHgf9Bk2OHR+mZLgmtxDMc/kwrFdACO2RdvWpgg4M4CW2XDFTIBW0Ti4cKyy33sbUvowiboIrui\
smDp2KIBL5cKK8Tyb5H3wpbms7UI6m1IWafff3pCDZVDg2I6G7ZWoZkPCaGcd2DJ+JBSq//CRkW5MllPAl+MEk0aR4/FS5J4ixtZ+Sa7D/vLRbRO6yvI7yRS36U1SbOcMkStL5pPgEDuUnAAIA8IckAcRC6QK0MH\
IA6DgkxIgkusSXDLr0dF+36G2KchjAS0gYiV5JmAAfuhxZnzkc72CknGDwepwUSKRc5ci53MxfSHluiUhlhL7lKhHpbStfmeupfLf5P7btAQhwNQYCcNq+d7Zt27Zt27Zt27Zt27Zt2yxuupc9j78x+ye76e3y07\
fVriAna1esf3p2RbkSu5Lcml15xZ3YVZ/du13t1KPa1WPJixqvjJ41RUR4u7b76zHXN2/Jrn09B/O268PXazBvrULb9+BsevuUzH4G8xapgP0O5m1QbduGeavT1f7P883bmQl2MJi3LKvtcHBGvS05akeDeevxwI\
4H8/ZCnGTwO72FiOqkg+/rbUJ6Jxs8Qm8FSjn5YHb3TZ1iMLv0/k45eIJ227OcanA/7Zq3OPXgD9r9nneawexiXzrtYHajQdxuMLvK+G4/uKx2hzndYTC7vCruOJjdWjt3GjxSu66R7jyY3dNidxl8Urugfe46mN\
3MTXcbzK7ks7sPXqbdRTjvGBxAu4QU3jn4rGb7hb1rcAjN2ut69+Cnmn338J7BxzSLnuy9g5NpNrzWsz3JfeGcn5fmmnbC+09y3/Ox6H8/fH3kBdOg8XtEakm431LLGBINZoqYSeLBrTTVKyvJYKZszSUdzNRrkG\
SDmULNkXwwU6HtUgxmSnNJysFMTd5INZgpRnCjHvxEU4WERjO4iG75eYx2cH/duqsZ3WBuwR2NfjC30jHGMJhb4jJjHLxWt7aDxjSYW9RtYx7MrcY2lsHVdMuIYK6DOfWnNrfBnMKLmftgTsUNzGPwTZ1Se5vnYE\
6NU81rMKe4DeY9mFPVKfMZHEqnnKfmO5hTRwDLhjkFxLL+M3wn1lc5qxUM5itZ3goH89VqZUWD+YoMteLByfWrPt9KBvMru8tKB+feNGza9Ihpz12xssGLo95dN+Zq5BnvrXzw5Y43t7TYOeFpyP+Kwf/4+ThF89\
ot2vk/L0vua1d2S9Do3wi7CrC2sjT6kHF3n7kzuCQZq2OprbtvyqKBWkKXQF2yLU72K05anLqnnv3q7u7ulvdSdz//fTckXZvIPedd1/+9Fv7Df8vD5bXUTLYjyPTpf8s0oL8nj5PyaP5nY1GezDEs/BsWE8Pafx\
Mh6e1HV3Hv6v9eSJvW25jWz5ieZMlNDRcdiiCnXUuWyUg+uyepePsfLJ6Snh7OW3+29N3jKF3m7ydc3dOFi/ubYdy1nbu144cv3J2dXNlXZV0vCCIH7Ssz8w16k+ZyoCT5fdF3Rbq7o9ldO+XwzXvxlwJ+9aHkF1\
etfWnciYBHHd97Q3c2J0i5tWPPi0cD1x52bFv60ajvJgeEfnHpl/6S5DdcazcU7lme3XToYKHuvbfX//p4vwHmn+5442D1PvPf54U6MtbPCm7/3md/3dM15vXfP0lbafnD1g+u3DNeD1/6hzsbjlqPus03t185mn\
Tnd89JuZgBLvJF6lPcJSslm5x221RPvBJ1aaSlRFovXtkMlsK4NhTEUuAAJuk3nsLErPTTahleknhdjVcxOEHFv6iYMFbFojUq9r3L0Zqn1RPufDuNY96BWo7GbdsIWVKzf1dVEaADYWvVxyZgwrn6r1uBZZ+vXb\
of+H3orX6vdpOsJzsMWaPvJjUfzP/T9wO7SRt/mWlaNaObFFuefPbPp7ol2BYO/mzOe91/feX0/rMf/6x7xb5fPL/jqrU7xKLPYCCffD3Yqyig79qte4+eGSn9oa+SnWvE1j6LLL/8rTGD+0Gn9CfVsyFQ5smBgN\
GQNim+Z9O98VxJC5OXxbDhhrC0/rQXob+iUK0R/8XrnOS8jLQJuRglQmjQ0F68dA4F4HjC/wgGnGf0eecR8Yq/9wWRFIp6EYxeuD5D134gxReIwCF8ooesvSjIxUsgr3rHbxiGql2ICzQkahgOIPH8gJgvNZqY1O\
w4fHUUMF1cL/PwXtkx8AWPi9HxkHRtwAXEaDSauNjYOARxOp0uMlLXubMhEe/oxKDOsR/mvsnFDEgY4lPB36Z1B39O8BDw5wWPAvcXXAPuJ7hWxNOd82tRlng7UZZ4Fx+uB39B8B+LstSHn/rwn4MHAF+jJy8f/l\
vKI/jvffgffcr+2Yf/1advvXz432i8gqdS/YIbaVyibIbgr+Ob2cb1K91YjY80mi7aL8MjYuK+CkuOTDptbV29+HTNotPWJZL+IWV4IdwQHcEMiVjJK/TokcQ0tIVm0kXAy8MMeAq5CkqyQ7ZrIM+PHDkyOTlZ0l\
ddp80QFBQREREd0UXLtNhneynueZpXdEK/9QYVRHTZTdprQb8K+pWOvRQt6f91C9fvvkAT7RXfyMM3X9JfpTR/6oL9NhjzKFkU4Fsovqhk+EtdotnwzpooGBjK58++wkEh9rbBwLxbFFm7IKXsDlJmPc9FuRgPLQ\
AGDTWESmO+3DyJKQ1Od0WpqljJVLAQehV9OSFZTXOb5VOVdJlcupApzdUELqdDtlW6HBUqszLFXqSM+Qdgpuyokic5IfJGvVDBQkj9ICBf2P4esAjpIQEWVUmLCfk5psaZjSm4zmHKonoagmuewzV/KYcFY6kLSn\
WeUjcGw2Lu8U1KkZ3L8iKgCqhcThqEuchyY2weVBsyZosY3v/meg6lHJjssMstVubOtyklE90lTqYstSoNC3DBlDF2d5XNBKNH8qdDoMJJASaSiwZizj3zBoWsXNwkMrMweaMXMLQAtCsNdlArB/tEmk53qVWe7M\
Aa2eXpS+QydKB0IjIjdNcUQ4y6Tzo+g4WuK8yoquSLuxfJ0sG09mWpKcZ+fbOyzBSZmZ1iMtG6yvOK3HZ0vKgejMkznbwDjrnKRIyrKk9uqXctdspodKoTwyLpW1UPm0toWbK8yrFCz0uev1AZPZPxOW+wMrmkCr\
gA11ZGg5ErJzK5yiE3LFXy6plaNTFlYb1SYGNcsjHXRMjIJDJlWZVciQ5hrA02WlIsJBUZZ0WV45SShXJpERLppJcNe1MKAvrDNMwHTyUO8/He8De55hWipXLwTHGQ7oJTHjqlfx2hWjv6JoP3BpLF2whuxx3vEU\
7NLb9nt/q/L6S67cVyYX7+bfjxeE7AgniEtpXaAoyIydOnypPzMPXKFCcDIGc9tqiNSihTMGdO1NhYJk+eSYeTj5Uq5NCYR1SpLVPGV9F2JKCICc0Ap/xPhwAR75rfTIBa5Sk29cnEgqlOgTwgtAKZu3qaaz5qXN\
BAQF/32GLX4mYItllXw3y9DDvJSdTT3s4CPm4kWeMTQ0ChZd796ZgvamlwOfiW0Tmm2di++OI44GSZmZk3dMzMzMzMzMxM+/+6S5Ysz+P3TvrVVHWru7qquzXu6pH1sUK8BKFvIVmvuxTpO3t3YhencaPe1mecNe\
qXhL8Yh8HnwV3sT33UY9f0qUbHs6xl1xLqZnG7pmPI6mtcn2yyxu8MkzV+YyZr/Daa3AedhTwX3uGgtXZcT1ouqifNJqlWnHXSdtRqYiUJeDRVLs0a7TzViZudNInaaUY5h9VZk0stX861G1GjjSZcbbTyGq6OR6\
4ZZS35QZILSDSZRa3QLx0uohjZddDdaiahnmukadSoZ6mjkMtkcLsTNbMs1gmPnGtmvmLHeRNpWD3e7GRRmsqVTgyPmjgrvyJ90nbkMqc2MChzEWJDDUbUE88wI6pnHd9KiieNZrshO3Wl4XyNJM5UNJG5GEBTyi\
S7QUqem5e45BB1cEFJHWThZaNOlmvFjaTpWnK00ZJbdH/beU2JfFFDjUQHXZyEdCgUd4IdLqawq7u0HicOj60SCqxY29dOJeo+vmw3//qncbhWB+fB94PfBp8P3wHXnHk+fG/4Wywfe1ziJ6jswlb6LZnZWLOnBe\
12nJnNjUYDrppFkU6WkK2q5E/3MSwCLvcrmzDfkcU1lyNkzXPdS4uR5UcEPQxZtsvuw5HF5fO/Ie9jK62nIh8AbzHIajZK4s5Mh6Imfkd+AHpd70TKSRh8U9Lp+FRqyboGGgExa1leI5PvkUu5q3OFUidvqdDp+J\
IpbbsWTSThuoxRc/DyLNBEo8Phrt0q67OrWTPtJMpwqqDCVloLIAbQ51hWcNKMDIneYxxpbovL0STKskw7FVeGMXIORSnkGOokP9QP/lZ2WoU+/MpiZftIq7c79BhkfYftJj3Kt5V5HTmC7wkdaXKKVgxodoILiJ\
pDaeSiNqk63vnrpSNq8fXkXCdNU5WxwyrqiLKO69TrkSsdkV4C1mlHnaJCp9DYcG36t5W0WilFNHh1zigttakXhrXqspM+yMJRtivKuyahRNFGIwsvLsui1tRRmNqM6ikNNVtpp0murWZp2NFWO2vWmTyFZolMnS\
xLlmRpmi1JaIyPLHv3Vbv5Pk2yJRlXlsjuJbrNKelS5CwhN0EKUcXXrgr3m+6hb5us++wHJuuFez81nRlKEycVmutuSZo5paNMTusSR9KbhSJ4QI0kVW7ksFv2ZVxG8gZnaHWZc1mUKRmlKp/RkkujLOUyV1OVoY\
JkJ10wSqZyy5xNvCry1DDlVNs5X5vSaNMnJjlyUs6I/lBPibCRyqhSa9gj61JSvvdSdfkSeZFJJ9ly25xX21POZl6PzBdLvKaUpqXEW0Taj5CmjjXjuCTNzruc+tHVp7o5pWQijzg15OoZ1VIqkSvyNFN1/9q8iB\
xq8Slrg/GRt5RcNZ6QL90aRLJlEW2oNpoj73Dmx9ocyv0JPUNV8ygNLiXOfNJ4+RI0qcNF3n6M8j2u9jL1XKaRs/6T1nLPqVyqlm2UQr7kMKpqK1FtK6m6pmG6HkmZ90HjFrpY/ZY4jYEZhv2ReSSX1I+ScUdtaJ\
w1HhKDz6pOX3JRnxwIPT9Dj6En7zIX+gzZOi2xmVB0m1rW4d2iLtzPs9IdRuZ/T8irRwpnnqXXBD9sMvawBAEDZLS7OQc4UtzGVuzdLHX7v3PxC4gH7kN0eUR+NXQNdC10HaRjN7t2PXQDdCN0EztIO7WC1g7R8x\
G23mybGCp5C3QrdBu0n/3Zvx26A7oTeoLl3WV5d0NHW9490L3QfVCtP7S+DdoO7Sjp2wmxoH/Xi2j8l2xkTT/7Kmd/5RyonIOVc3blnFM551bOeZUzqpzzK+eCyrmwci6qnIsr59KbX4bfScB7IELmlVwTI0JhsF\
dmj4yOEsflYBHERgH6i+FWvVns13xPwsEe78LvDbAV3t3I9oFywkbJLIKjl1PoIYpc/nNauu0VFJ6XZ/TRljL25S3KI+FN/xvBgxgZZnv0MeArsLuuy3PCVvQIpV9J8nv9E3HAfBBUkUJpQr118VmgVay1V6KGGP\
KdbHxYNIm0MfbvoNcmxs92XX52bAgW8c/vvvxnO8KPRJ+6iz9xZtt3kR9oIdbg3bvRvyEk2xN5t1Ko92DSA/D8/wUm4gBhQKj74p/fsm29bd8Q52JDABQIwDt8xBj+sx3PN/bTS7cFKCy2W3624xa7T8bRv9hC9f\
PMjjnQNcixhYMvRl5QCgHeZDY9x2zawr7xZEXf3OJ96rbEI4+0/H2u1Zt68ftEAEv6+SUvY2/Lv4vew0XE4dO/Cz9+5uaxYVua5+9nFy1FXmjL9JOQD4Tny5Nx0mr3edbnxfbdox5TW/r51zLY80uIzszo15FVf6\
THSzg04C34rzDbDhMazGS46N9jH0SPq0FYT92wmy1hWZ/5+LZdc8JPEEdqs0cgG0CunMEG/brRMSakXtBrOC3sZwRlpp3N0jdoN2C+lmM+hs6tV0zpYtawrVq+M/Do+0I3dOAawnKxdqs2o9wzrNyUblTnZa7m2o\
JclziqFGA2250Z7bwMPr/SXqdVtPOpSrlcV6uHrj9ZGR3HIPfbsG00uQ+63WTRm0wegL5l8qDS24KsmD4pRabD5A+WpnFHcbMFxIrwE0XeCqd7haIKJreFCOJG+PySnnu2hQiSGqGes0iXj89tC1P16/DZuu3NBt\
9M7yiJlUqviNKlvXJr28OUPxC+r2yA7yPOHkYP1XxUMkPwXCmHb6bnTLhupWvgWrG7qVDPYjmNA9eiUn+8h/QclVVJiHiuPjN0J7c1M/d728Nu08+s/b4dgdcV3bS9vvZU6FnahUh2hLYPh8+zr7PxbUX0/zrkAf\
ta+pHlq9wx24Ms+3eZPB/6mMnSud+O4veXYyRbFOlEri7T2m0ee3jXjtDG+4x/yMp+1NKftLQP4uB/Iz1Yil7z6LaFh6zhiNlCuYN2husxfLCk/yGWn2WtFq+S5sZz1qZdK7V9gqVPgev66ZYuIs50SiwFmbWrd4\
axvdX4Nrj6pwgRizC0qBfsfpfV+Yjxz8HVh4skm++LoYGdRST/6J1FJP+EncVvby+yMpqL3zNZoY6CHyy3qLL46l+xK9jpI7xSBLp2V+A/rZSjfs/8HqvyqTZetKtU1paepyD3W6S7EXnAIt2bLX9f6G0mHzX7yS\
ePrr9gzkUbWOW8n6/6F88yZLFJw/rc2B3brFVFAJgR/oy+Jg3J5u9wqf+l8Rzh5lvwuT3yq/W2CP0mNCRgHkEpjW8dHqmd+txQ/4lwmfkU+Bz4mXeGeufCAX7d/kEsHvR/PvlN90MkDhROVXw8P5nksJdjwzgzNj\
qm3+t/pSKLWIgJE0zXJoQ9cvOHyX3EmrXs44c1gMHNaHffY4vVnm8LbjVNrPA1VejxPnsB6Dx27Yj/KeGII0AmGR+1pJBj+Fv6Eeo9fGa9yc1r7MX71Bqe3BISePRRyjdKb6J9FoCJGI0Ezg+4StISXkNLDZ4u2S\
rzDz30xKVP4BfNj1H5ZYv1mvrTeY7jhaUI5kUVbIAXQyuF/2E/LelnJg9ANPl4LTg9Ps3ysJQc8gu/07WGO97A0OBDWnwJ88sQwU7JF1UrACALwGDl9l4CHTvhR3p45dmBr54QWitCxbaXVtIvq6RfDlUQPZU08E\
7iv7BmPl6ZmsYhHoxPUdqWx1bvCWTZwjboCCtVg6uaDhdUXuSe2C0lpxfzi1IJ3bBon35VEcn0nDWh+/4daKKAhauLITBZqTfyl/viFdDqKTg6ISdN76tXQicGkDr/VMUJhlR3eoFUt9qQ6qbVq1f6vAGd5qHscC\
H/BdnDsT0+h7aTb+bN6TnK3WkFyt1yj3JXKwVOr4JOMtS7IUO94yfDVWXgOz+US8vod9RYqvlXoN+dVqDf1V5dQot4TcWH10IrpsHjDRk8HsgXQ2WEvKECIQ+WI+SdlCPkrZhCyDuphJC3ehpC3uoyQt7pUwh5J+\
cIeVqBjwT00jj/HT/O0a/APJq0Ec9RivUrt0eVxTyfyJ+3MewlK66JyWKf+YwGTEBBGN0CpVi3eoFtm0PGBugqxvCwWMYoW6GPrDKNk8ob787Q0NWvx9w11JWSYrIelr//OkfEzeFyH3NkXMLKVYUAgSiw2wB121\
XDJWhc/eYKwtlh8aQhccYlELDwdehRCCd73OPqCR/fxD2+NAIume9D4UrGLHd1h1Ms9tFSPiJSMs50oD9lECvCE8eW5bi3k7kzGjdvq1AvYzCqVELbCtzU5AeMp8MwFQS50mCPWKyJFcXzUjmOobL0W7/ZPzpyFl\
7a8xL0Ua616I/CGPUrRvcCMu4aPO1hxZjkQ1JMJj9mD3SPfWA8WqoivULky2GEhTNsWKtmwNhkSB/mLZMh6wEtgBdPMuiRO6k37GQDbwvNPpCCWBkSYRuPZtAQOgaed7wNbO6EsPXszev5XZJDHhd9QIeFmS0wbd\
0gXUbE4HT9UAC1uE5T3AzEuqC4ejt0403cyAFWS0CRse5oAwynmLVs2HOHhdtwJjQ0j3nyR/uU15W+p14PvQFaNXHyxJocF6x8M5DbY0VBVK+H51jBhCc4pfegY7qTa2MtuaSHO2QMBHd9/4/6SP95X6fMxBtLbb\
8JejMka7fSINtqG9bR+hTe7jj1DfcZzwQWxl8EQSGOTZDFE3sBVoyVkdK6CyamMA/9wyBsn36DVhe+U0t16N3Qe8Ao9JnvVZwBvR/6ACW/SabrDcvz9C1r6d6e4Dy8tONbWt8BgFSgNk2MPLO7BQdCEZtWttpjT1\
AV2iq3PEAf81jtFgaaRWFABOzi7Zou9zUZzG+hx+bfBd3Hss77NvUfMHNUuk9fOzYNSue3KjjrYham39UG4xrQCosRiYe3eij39TwwNcaXxBo/ux5QW/rS71H4gItln6jHUL7o+1I304CH+lXI03msWBiFTz+De4\
Jl/39cOJ1W+E0/oPD+pSWp0A+G6Ydz4tB3n/uhjJupjQUqWNdaBV/8I0o8cj33z5HKrfxd/hA0cjbu4hII6+D+8c4W1Xj1LMZUX52PpjHub4/suJUFfBjDMB+CPDFylnAHhVy3FZDMkU1kreHv+kYFB6FKCA7ygp\
YESHB8KhEq56nHGvpUDm39Yegj0EchafxYaanxcegTAV7w6p9g+apZCryhpWWYa8UerD/015bJq91g9hy74wXC9djk9HuKkZK25fkdcJp/lK73HQA2Ogv6/A4Ixz/tuPv1uwG39VNUHTWxdXw8oLALNJFBC6YJBH\
to81hITK5lFq6T1M0nej7jGMufoeab/bOtZ8QHoIPY3XgG0fXfiJI/R6T5afI+A30W+hy0gl2+D7FrEl/JdSLZPtshmWX0Ia5/iWccbuZ6cvVutYtJn036GNI10tX6Q6RrXNfuhaLsav27UboMctC7iCc/TxtfgL\
4IfQmq6j9GO0mQeGJ+DRrNKaXxudjxs2vzTFaZFS/YrXYcdDI0BD0Z6kKj0AS0CToTOhe6BLoWuhH6V7cnHQvyzX/b+GcnTZvm2mlgP/mXtrH8Owmv7c+R76odV50IfSYvNOVziyjUHDBnSrfPuffu5ulC6AroWu\
hG6F7oR/2Gpse/Ggx7hL2Aqtdn9Q+3CWRbZciFDR+CqG9U/PtCvj232MoOQvPzf3UwmmXpnIZNl/QeAj2BinmfIP6HvN/4YtuW2c06fYFtPx0o2fTuYWX2lQ/W9q8YsH9Ce71wt9qDoRa0HBqCNkDnQfdAL4XeBX\
0R+jq09GW/Zewes95MeYvxtxp/m/G3m3nvgD7I30JVmqcLn4IG7geAs5psWOYHAA=="});var so=R((Fl,oo)=>{oo.exports=ro;ro.sync=zi;var to=X("fs");function Vi(e,t){var n=t.pathExt!==void 0?t.pathExt:process.env.PATHEXT;if(!n||(n=n.split(";"),n.indexOf(
"")!==-1))return!0;for(var r=0;r<n.length;r++){var o=n[r].toLowerCase();if(o&&e.substr(-o.length).toLowerCase()===o)return!0}return!1}function no(e,t,n){return!e.
isSymbolicLink()&&!e.isFile()?!1:Vi(t,n)}function ro(e,t,n){to.stat(e,function(r,o){n(r,r?!1:no(o,e,t))})}function zi(e,t){return no(to.statSync(e),e,t)}});var uo=R((Hl,co)=>{co.exports=io;io.sync=qi;var xo=X("fs");function io(e,t,n){xo.stat(e,function(r,o){n(r,r?!1:ao(o,t))})}function qi(e,t){return ao(xo.statSync(
e),t)}function ao(e,t){return e.isFile()&&Ji(e,t)}function Ji(e,t){var n=e.mode,r=e.uid,o=e.gid,i=t.uid!==void 0?t.uid:process.getuid&&process.getuid(),a=t.gid!==
void 0?t.gid:process.getgid&&process.getgid(),f=parseInt("100",8),l=parseInt("010",8),h=parseInt("001",8),b=f|l,d=n&h||n&l&&o===a||n&f&&r===i||n&b&&i===0;return d}});var fo=R((Il,lo)=>{var Ll=X("fs"),C0;process.platform==="win32"||global.TESTING_WINDOWS?C0=so():C0=uo();lo.exports=pt;pt.sync=Wi;function pt(e,t,n){if(typeof t==
"function"&&(n=t,t={}),!n){if(typeof Promise!="function")throw new TypeError("callback not provided");return new Promise(function(r,o){pt(e,t||{},function(i,a){
i?o(i):r(a)})})}C0(e,t||{},function(r,o){r&&(r.code==="EACCES"||t&&t.ignoreErrors)&&(r=null,o=!1),n(r,o)})}function Wi(e,t){try{return C0.sync(e,t||{})}catch(n){
if(t&&t.ignoreErrors||n.code==="EACCES")return!1;throw n}}});var wo=R((Dl,_o)=>{var Ce=process.platform==="win32"||process.env.OSTYPE==="cygwin"||process.env.OSTYPE==="msys",po=X("path"),Xi=Ce?";":":",mo=fo(),ho=e=>Object.
assign(new Error(`not found: ${e}`),{code:"ENOENT"}),go=(e,t)=>{let n=t.colon||Xi,r=e.match(/\//)||Ce&&e.match(/\\/)?[""]:[...Ce?[process.cwd()]:[],...(t.path||
process.env.PATH||"").split(n)],o=Ce?t.pathExt||process.env.PATHEXT||".EXE;.CMD;.BAT;.COM":"",i=Ce?o.split(n):[""];return Ce&&e.indexOf(".")!==-1&&i[0]!==""&&i.
unshift(""),{pathEnv:r,pathExt:i,pathExtExe:o}},bo=(e,t,n)=>{typeof t=="function"&&(n=t,t={}),t||(t={});let{pathEnv:r,pathExt:o,pathExtExe:i}=go(e,t),a=[],f=h=>new Promise(
(b,d)=>{if(h===r.length)return t.all&&a.length?b(a):d(ho(e));let g=r[h],A=/^".*"$/.test(g)?g.slice(1,-1):g,C=po.join(A,e),k=!A&&/^\.[\\\/]/.test(e)?e.slice(0,2)+
C:C;b(l(k,h,0))}),l=(h,b,d)=>new Promise((g,A)=>{if(d===o.length)return g(f(b+1));let C=o[d];mo(h+C,{pathExt:i},(k,H)=>{if(!k&&H)if(t.all)a.push(h+C);else return g(
h+C);return g(l(h,b,d+1))})});return n?f(0).then(h=>n(null,h),n):f(0)},$i=(e,t)=>{t=t||{};let{pathEnv:n,pathExt:r,pathExtExe:o}=go(e,t),i=[];for(let a=0;a<n.length;a++){
let f=n[a],l=/^".*"$/.test(f)?f.slice(1,-1):f,h=po.join(l,e),b=!l&&/^\.[\\\/]/.test(e)?e.slice(0,2)+h:h;for(let d=0;d<r.length;d++){let g=b+r[d];try{if(mo.sync(
g,{pathExt:o}))if(t.all)i.push(g);else return g}catch{}}}if(t.all&&i.length)return i;if(t.nothrow)return null;throw ho(e)};_o.exports=bo;bo.sync=$i});var Ao=R((Gl,mt)=>{"use strict";var yo=(e={})=>{let t=e.env||process.env;return(e.platform||process.platform)!=="win32"?"PATH":Object.keys(t).reverse().find(r=>r.
toUpperCase()==="PATH")||"Path"};mt.exports=yo;mt.exports.default=yo});var Co=R((Ql,So)=>{"use strict";var vo=X("path"),ea=wo(),ta=Ao();function na(e){let t=Object.keys(e).find(n=>n.toUpperCase()==="PATHEXT");return t?e[t]:void 0}function ko(e,t){
let n=e.options.env||process.env,r=process.cwd(),o=e.options.cwd!=null,i=o&&process.chdir!==void 0&&!process.chdir.disabled;if(i)try{process.chdir(e.options.cwd)}catch{}
let a;try{a=ea.sync(e.command,{path:n[ta({env:n})],pathExt:t?vo.delimiter:na(n)})}catch{}finally{i&&process.chdir(r)}return a&&(a=vo.resolve(o?e.options.cwd:"",
a)),a}function ra(e){return ko(e)||ko(e,!0)}So.exports=ra});var To=R((Kl,Ye)=>{"use strict";var oa=/([()\][!^"`<>&|;, *?])/g,sa=/[\r\n]/;function N0(e){if(sa.test(e))throw new TypeError("The command and its arguments can\
not contain line breaks when executed through cmd.exe")}function T0(e){return e.replace(/%/g,"%%cd:~,%")}function No(e,t){let n='"',r=0;for(let o of e){if(o==="\
\\"){r+=1;continue}o==='"'?n+="\\".repeat(r*2)+t:n+="\\".repeat(r)+o,r=0}return`${n}${"\\".repeat(r*2)}"`}function xa(e){return N0(e),`"${T0(e)}"`}function ia(e){
return e=`${e}`,N0(e),e=No(e,'\\"'),e=T0(e.replace(oa,"^$1")),e}function aa(e){return N0(e),`"${T0(e)}"`}function ca(e){return e=`${e}`,N0(e),T0(No(e,'""'))}Ye.
exports.command=xa;Ye.exports.argument=ia;Ye.exports.batchCommand=aa;Ye.exports.batchArgument=ca});var Oo=R((Yl,Bo)=>{"use strict";Bo.exports=/^#!(.*)/});var jo=R((Zl,Mo)=>{"use strict";var ua=Oo();Mo.exports=(e="")=>{let t=e.match(ua);if(!t)return null;let[n,r]=t[0].replace(/#! ?/,"").split(" "),o=n.split("/").pop();
return o==="env"?r:r?`${o} ${r}`:o}});var Ro=R((Vl,Eo)=>{"use strict";var ht=X("fs"),la=jo();function fa(e){let n=Buffer.alloc(150),r;try{r=ht.openSync(e,"r"),ht.readSync(r,n,0,150,0)}catch{}finally{
if(r!==void 0)try{ht.closeSync(r)}catch{}}return la(n.toString())}Eo.exports=fa});var Lo=R((zl,Ho)=>{"use strict";var Uo=X("path"),gt=Co(),B0=To(),da=Ro(),pa=process.platform==="win32",ma=/\.(?:com|exe)$/i,Po=/\.(?:bat|cmd)$/i,Fo=/[.\s]+$/;function ha(e){
e.file=gt(e);let t=e.file&&da(e.file);return t?(e.args.unshift(e.file),e.command=t,gt(e)):e.file}function ga(e,t){if(t)return Po.test(t.replace(Fo,""));let n=e.
command.replace(Fo,""),r=n!==e.command?gt(Object.assign({},e,{command:n})):null;return Po.test(r||n)}function ba(e){if(!pa)return e;e.command=e.command.replace(
/"/g,"");let t=ha(e),n=!ma.test(t);if(e.options.forceShell||n){e.command=Uo.normalize(e.command),ga(e,t)?(e.command=B0.batchCommand(t?Uo.normalize(t):e.command),
e.args=e.args.map(o=>B0.batchArgument(o))):(e.command=B0.command(e.command),e.args=e.args.map(o=>B0.argument(o)));let r=[e.command].concat(e.args).join(" ");e.args=
["/d","/e:on","/v:off","/s","/c",`"${r}"`],e.command=process.env.comspec||"cmd.exe",e.options.windowsVerbatimArguments=!0}return e}function _a(e,t,n){t&&!Array.
isArray(t)&&(n=t,t=null),t=t?t.slice(0):[],n=Object.assign({},n);let r={command:e,args:t,options:n,file:void 0,original:{command:e,args:t}};return n.shell?r:ba(
r)}Ho.exports=_a});var Go=R((ql,Do)=>{"use strict";var bt=process.platform==="win32";function _t(e,t){return Object.assign(new Error(`${t} ${e.command} ENOENT`),{code:"ENOENT",errno:"\
ENOENT",syscall:`${t} ${e.command}`,path:e.command,spawnargs:e.args})}function wa(e,t){if(!bt)return;let n=e.emit;e.emit=function(r,o){if(r==="exit"){let i=Io(o,
t);if(i)return n.call(e,"error",i)}return n.apply(e,arguments)}}function Io(e,t){return bt&&e===1&&!t.file?_t(t.original,"spawn"):null}function ya(e,t){return bt&&
e===1&&!t.file?_t(t.original,"spawnSync"):null}Do.exports={hookChildProcess:wa,verifyENOENT:Io,verifyENOENTSync:ya,notFoundError:_t}});var At=R((Jl,Ne)=>{"use strict";var Qo=X("child_process"),wt=Lo(),yt=Go();function Ko(e,t,n){let r=wt(e,t,n),o=Qo.spawn(r.command,r.args,r.options);return yt.hookChildProcess(
o,r),o}function Aa(e,t,n){let r=wt(e,t,n),o=Qo.spawnSync(r.command,r.args,r.options);return o.error=o.error||yt.verifyENOENTSync(o.status,r),o}Ne.exports=Ko;Ne.
exports.spawn=Ko;Ne.exports.sync=Aa;Ne.exports._parse=wt;Ne.exports._enoent=yt});var Wo=R((Mt,Ot)=>{"use strict";Object.defineProperty(Mt,"__esModule",{value:!0});var j0;Mt.default=()=>{if(typeof Ot=="object"&&typeof Ot.exports=="object")return j0=
j0||X("fs"),j0;throw new Error("File system is not available")}});var de=R(jt=>{"use strict";Object.defineProperty(jt,"__esModule",{value:!0});jt.default=(e,t,n)=>({confidence:n,name:t.name(e),lang:t.language?t.language():void 0})});var $o=R(Ze=>{"use strict";var Ea=Ze&&Ze.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(Ze,"__esModule",{value:!0});var Xo=Ea(
de()),Et=class{name(){return"ASCII"}match(t){let n=t.rawInput;for(let r=0;r<t.rawLen;r++){let o=n[r];if(o<32||o>126)return(0,Xo.default)(t,this,0)}return(0,Xo.default)(
t,this,100)}};Ze.default=Et});var es=R(Ve=>{"use strict";var Ra=Ve&&Ve.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(Ve,"__esModule",{value:!0});var Ua=Ra(
de()),Rt=class{name(){return"UTF-8"}match(t){let n=!1,r=0,o=0,i=0,a,f=t.rawInput;t.rawLen>=3&&(f[0]&255)==239&&(f[1]&255)==187&&(f[2]&255)==191&&(n=!0);for(let l=0;l<
t.rawLen;l++){let h=f[l];if((h&128)!=0){if((h&224)==192)i=1;else if((h&240)==224)i=2;else if((h&248)==240)i=3;else{if(o++,o>5)break;i=0}for(;l++,!(l>=t.rawLen);){
if((f[l]&192)!=128){o++;break}if(--i==0){r++;break}}}}if(a=0,n&&o==0)a=100;else if(n&&r>o*10)a=80;else if(r>3&&o==0)a=100;else if(r>0&&o==0)a=80;else if(r==0&&o==
0)a=10;else if(r>o*10)a=25;else return null;return(0,Ua.default)(t,this,a)}};Ve.default=Rt});var ts=R(z=>{"use strict";var Pa=z&&z.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(z,"__esModule",{value:!0});z.UTF_32LE=
z.UTF_32BE=z.UTF_16LE=z.UTF_16BE=void 0;var Lt=Pa(de()),Ut=class{name(){return"UTF-16BE"}match(t){let n=t.rawInput;return n.length>=2&&(n[0]&255)==254&&(n[1]&255)==
255?(0,Lt.default)(t,this,100):null}};z.UTF_16BE=Ut;var Pt=class{name(){return"UTF-16LE"}match(t){let n=t.rawInput;return n.length>=2&&(n[0]&255)==255&&(n[1]&255)==
254?n.length>=4&&n[2]==0&&n[3]==0?null:(0,Lt.default)(t,this,100):null}};z.UTF_16LE=Pt;var E0=class{name(){return"UTF-32"}getChar(t,n){return-1}match(t){let n=0,
r=0,o=!1,i=0,a=t.rawLen/4*4,f=t.rawInput;if(a==0)return null;this.getChar(f,0)==65279&&(o=!0);for(let l=0;l<a;l+=4){let h=this.getChar(f,l);h<0||h>=1114111||h>=
55296&&h<=57343?r+=1:n+=1}return o&&r==0?i=100:o&&n>r*10?i=80:n>3&&r==0?i=100:n>0&&r==0?i=80:n>r*10&&(i=25),i==0?null:(0,Lt.default)(t,this,i)}},Ft=class extends E0{name(){
return"UTF-32BE"}getChar(t,n){return(t[n+0]&255)<<24|(t[n+1]&255)<<16|(t[n+2]&255)<<8|t[n+3]&255}};z.UTF_32BE=Ft;var Ht=class extends E0{name(){return"UTF-32LE"}getChar(t,n){
return(t[n+3]&255)<<24|(t[n+2]&255)<<16|(t[n+1]&255)<<8|t[n+0]&255}};z.UTF_32LE=Ht});var rs=R(G=>{"use strict";var Fa=G&&G.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(G,"__esModule",{value:!0});G.gb_18030=
G.euc_kr=G.euc_jp=G.big5=G.sjis=void 0;var Ha=Fa(de());function La(e,t){let n=(r,o,i,a)=>{if(a<i)return-1;let f=Math.floor(i+a>>>1);return o>r[f]?n(r,o,f+1,a):o<
r[f]?n(r,o,i,f-1):f};return n(e,t,0,e.length-1)}var It=class{constructor(){this.charValue=0,this.index=0,this.nextIndex=0,this.error=!1,this.done=!1}reset(){this.
charValue=0,this.index=-1,this.nextIndex=0,this.error=!1,this.done=!1}nextByte(t){return this.nextIndex>=t.rawLen?(this.done=!0,-1):t.rawInput[this.nextIndex++]&
255}},pe=class{constructor(){this.commonChars=[]}name(){return"mbcs"}match(t){let n=0,r=0,o=0,i=0,a=0,f=new It;e:{for(f.reset();this.nextChar(f,t);){if(i++,f.error)
o++;else{let l=f.charValue&4294967295;l>255&&(n++,this.commonChars!=null&&La(this.commonChars,l)>=0&&r++)}if(o>=2&&o*5>=n)break e}if(n<=10&&o==0){n==0&&i<10?a=0:
a=10;break e}if(n<20*o){a=0;break e}if(this.commonChars==null)a=30+n-20*o,a>100&&(a=100);else{let h=90/Math.log(n/4);a=Math.floor(Math.log(r+1)*h+10),a=Math.min(
a,100)}}return a==0?null:(0,Ha.default)(t,this,a)}nextChar(t,n){return!0}},Dt=class extends pe{constructor(){super(...arguments),this.commonChars=[33088,33089,33090,
33093,33115,33129,33130,33141,33142,33440,33442,33444,33449,33450,33451,33453,33455,33457,33459,33461,33463,33469,33470,33473,33476,33477,33478,33480,33481,33484,
33485,33500,33504,33511,33512,33513,33514,33520,33521,33601,33603,33614,33615,33624,33630,33634,33639,33653,33654,33673,33674,33675,33677,33683,36502,37882,38314]}name(){
return"Shift_JIS"}language(){return"ja"}nextChar(t,n){t.index=t.nextIndex,t.error=!1;let r=t.charValue=t.nextByte(n);if(r<0)return!1;if(r<=127||r>160&&r<=223)return!0;
let o=t.nextByte(n);return o<0?!1:(t.charValue=r<<8|o,o>=64&&o<=127||o>=128&&o<=255||(t.error=!0),!0)}};G.sjis=Dt;var Gt=class extends pe{constructor(){super(...arguments),
this.commonChars=[41280,41281,41282,41283,41287,41289,41333,41334,42048,42054,42055,42056,42065,42068,42071,42084,42090,42092,42103,42147,42148,42151,42177,42190,
42193,42207,42216,42237,42304,42312,42328,42345,42445,42471,42583,42593,42594,42600,42608,42664,42675,42681,42707,42715,42726,42738,42816,42833,42841,42970,43171,
43173,43181,43217,43219,43236,43260,43456,43474,43507,43627,43706,43710,43724,43772,44103,44111,44208,44242,44377,44745,45024,45290,45423,45747,45764,45935,46156,
46158,46412,46501,46525,46544,46552,46705,47085,47207,47428,47832,47940,48033,48593,49860,50105,50240,50271]}name(){return"Big5"}language(){return"zh"}nextChar(t,n){
t.index=t.nextIndex,t.error=!1;let r=t.charValue=t.nextByte(n);if(r<0)return!1;if(r<=127||r==255)return!0;let o=t.nextByte(n);return o<0?!1:(t.charValue=t.charValue<<
8|o,(o<64||o==127||o==255)&&(t.error=!0),!0)}};G.big5=Gt;function ns(e,t){e.index=e.nextIndex,e.error=!1;let n=0,r=0,o=0;e:{if(n=e.charValue=e.nextByte(t),n<0){
e.done=!0;break e}if(n<=141)break e;if(r=e.nextByte(t),e.charValue=e.charValue<<8|r,n>=161&&n<=254){r<161&&(e.error=!0);break e}if(n==142){r<161&&(e.error=!0);break e}
n==143&&(o=e.nextByte(t),e.charValue=e.charValue<<8|o,o<161&&(e.error=!0))}return e.done==!1}var Qt=class extends pe{constructor(){super(...arguments),this.commonChars=
[41377,41378,41379,41382,41404,41418,41419,41430,41431,42146,42148,42150,42152,42154,42155,42156,42157,42159,42161,42163,42165,42167,42169,42171,42173,42175,42176,
42177,42179,42180,42182,42183,42184,42185,42186,42187,42190,42191,42192,42206,42207,42209,42210,42212,42216,42217,42218,42219,42220,42223,42226,42227,42402,42403,
42404,42406,42407,42410,42413,42415,42416,42419,42421,42423,42424,42425,42431,42435,42438,42439,42440,42441,42443,42448,42453,42454,42455,42462,42464,42465,42469,
42473,42474,42475,42476,42477,42483,47273,47572,47854,48072,48880,49079,50410,50940,51133,51896,51955,52188,52689],this.nextChar=ns}name(){return"EUC-JP"}language(){
return"ja"}};G.euc_jp=Qt;var Kt=class extends pe{constructor(){super(...arguments),this.commonChars=[45217,45235,45253,45261,45268,45286,45293,45304,45306,45308,
45496,45497,45511,45527,45538,45994,46011,46274,46287,46297,46315,46501,46517,46527,46535,46569,46835,47023,47042,47054,47270,47278,47286,47288,47291,47337,47531,
47534,47564,47566,47613,47800,47822,47824,47857,48103,48115,48125,48301,48314,48338,48374,48570,48576,48579,48581,48838,48840,48863,48878,48888,48890,49057,49065,
49088,49124,49131,49132,49144,49319,49327,49336,49338,49339,49341,49351,49356,49358,49359,49366,49370,49381,49403,49404,49572,49574,49590,49622,49631,49654,49656,
50337,50637,50862,51151,51153,51154,51160,51173,51373],this.nextChar=ns}name(){return"EUC-KR"}language(){return"ko"}};G.euc_kr=Kt;var Yt=class extends pe{constructor(){
super(...arguments),this.commonChars=[41377,41378,41379,41380,41392,41393,41457,41459,41889,41900,41914,45480,45496,45502,45755,46025,46070,46323,46525,46532,46563,
46767,46804,46816,47010,47016,47037,47062,47069,47284,47327,47350,47531,47561,47576,47610,47613,47821,48039,48086,48097,48122,48316,48347,48382,48588,48845,48861,
49076,49094,49097,49332,49389,49611,49883,50119,50396,50410,50636,50935,51192,51371,51403,51413,51431,51663,51706,51889,51893,51911,51920,51926,51957,51965,52460,
52728,52906,52932,52946,52965,53173,53186,53206,53442,53445,53456,53460,53671,53930,53938,53941,53947,53972,54211,54224,54269,54466,54490,54754,54992]}name(){return"\
GB18030"}language(){return"zh"}nextChar(t,n){t.index=t.nextIndex,t.error=!1;let r=0,o=0,i=0,a=0;e:{if(r=t.charValue=t.nextByte(n),r<0){t.done=!0;break e}if(r<=128)
break e;if(o=t.nextByte(n),t.charValue=t.charValue<<8|o,r>=129&&r<=254){if(o>=64&&o<=126||o>=80&&o<=254)break e;if(o>=48&&o<=57&&(i=t.nextByte(n),i>=129&&i<=254&&
(a=t.nextByte(n),a>=48&&a<=57))){t.charValue=t.charValue<<16|i<<8|a;break e}t.error=!0;break e}}return t.done==!1}};G.gb_18030=Yt});var ss=R(B=>{"use strict";var Ia=B&&B.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(B,"__esModule",{value:!0});B.KOI8_R=
B.windows_874=B.windows_1258=B.windows_1257=B.windows_1256=B.windows_1251=B.ISO_8859_9=B.ISO_8859_8=B.ISO_8859_7=B.ISO_8859_6=B.ISO_8859_5=B.ISO_8859_2=B.ISO_8859_1=
void 0;var os=Ia(de()),Da=16777215,R0=class{constructor(t,n){this.byteIndex=0,this.ngram=0,this.ngramCount=0,this.hitCount=0,this.spaceChar=32,this.ngramList=t,
this.byteMap=n}search(t,n){let r=0;return t[r+32]<=n&&(r+=32),t[r+16]<=n&&(r+=16),t[r+8]<=n&&(r+=8),t[r+4]<=n&&(r+=4),t[r+2]<=n&&(r+=2),t[r+1]<=n&&(r+=1),t[r]>n&&
(r-=1),r<0||t[r]!=n?-1:r}lookup(t){this.ngramCount+=1,this.search(this.ngramList,t)>=0&&(this.hitCount+=1)}addByte(t){this.ngram=(this.ngram<<8)+(t&255)&Da,this.
lookup(this.ngram)}nextByte(t){return this.byteIndex>=t.inputLen?-1:t.inputBytes[this.byteIndex++]&255}parse(t,n){let r,o=!1;for(this.spaceChar=n;(r=this.nextByte(
t))>=0;){let a=this.byteMap[r];a!=0&&(a==this.spaceChar&&o||this.addByte(a),o=a==this.spaceChar)}this.addByte(this.spaceChar);let i=this.hitCount/this.ngramCount;
return i>.33?98:Math.floor(i*300)}},U=class{constructor(t,n){this.fLang=t,this.fNGrams=n}},Ga=e=>Array.isArray(e)&&isFinite(e[0]),I=class{constructor(){this.spaceChar=
32,this.nGramLang=void 0}ngrams(){return[]}byteMap(){return[]}name(t){return"sbcs"}language(){return this.nGramLang}match(t){this.nGramLang=void 0;let n=this.ngrams();
if(Ga(n)){let i=new R0(n,this.byteMap()).parse(t,this.spaceChar);return i<=0?null:(0,os.default)(t,this,i)}let r=-1;for(let o=n.length-1;o>=0;o--){let i=n[o],f=new R0(
i.fNGrams,this.byteMap()).parse(t,this.spaceChar);f>r&&(r=f,this.nGramLang=i.fLang)}return r<=0?null:(0,os.default)(t,this,r)}},Zt=class extends I{byteMap(){return[
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,0,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,97,98,99,
100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,170,32,32,32,32,32,32,32,32,32,32,181,32,32,32,32,186,32,32,32,32,32,224,225,226,227,228,
229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,32,248,249,250,251,252,253,254,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,
238,239,240,241,242,243,244,245,246,32,248,249,250,251,252,253,254,255]}ngrams(){return[new U("da",[2122086,2122100,2122853,2123118,2123122,2123375,2123873,2124064,
2125157,2125671,2126053,2126697,2126708,2126953,2127465,6383136,6385184,6385252,6386208,6386720,6579488,6579566,6579570,6579572,6627443,6644768,6644837,6647328,
6647396,6648352,6648421,6648608,6648864,6713202,6776096,6776174,6776178,6907749,6908960,6909543,7038240,7039845,7103858,7104871,7105637,7169380,7234661,7234848,
7235360,7235429,7300896,7302432,7303712,7398688,7479396,7479397,7479411,7496992,7566437,7610483,7628064,7628146,7629164,7759218]),new U("de",[2122094,2122101,2122341,
2122849,2122853,2122857,2123113,2123621,2123873,2124142,2125161,2126691,2126693,2127214,2127461,2127471,2127717,2128501,6448498,6514720,6514789,6514804,6578547,
6579566,6579570,6580581,6627428,6627443,6646126,6646132,6647328,6648352,6648608,6776174,6841710,6845472,6906728,6907168,6909472,6909541,6911008,7104867,7105637,
7217249,7217252,7217267,7234592,7234661,7234848,7235360,7235429,7238757,7479396,7496805,7497065,7562088,7566437,7610468,7628064,7628142,7628146,7695972,7695975,
7759218]),new U("en",[2122016,2122094,2122341,2122607,2123375,2123873,2123877,2124142,2125153,2125670,2125938,2126437,2126689,2126708,2126952,2126959,2127720,6383972,
6384672,6385184,6385252,6386464,6386720,6386789,6386793,6561889,6561908,6627425,6627443,6627444,6644768,6647412,6648352,6648608,6713202,6840692,6841632,6841714,
6906912,6909472,6909543,6909806,6910752,7217249,7217268,7234592,7235360,7238688,7300640,7302688,7303712,7496992,7500576,7544929,7544948,7561577,7566368,7610484,
7628146,7628897,7628901,7629167,7630624,7631648]),new U("es",[2122016,2122593,2122607,2122853,2123116,2123118,2123123,2124142,2124897,2124911,2125921,2125935,2125938,
2126197,2126437,2126693,2127214,2128160,6365283,6365284,6365285,6365292,6365296,6382441,6382703,6384672,6386208,6386464,6515187,6516590,6579488,6579564,6582048,
6627428,6627429,6627436,6646816,6647328,6647412,6648608,6648692,6907246,6943598,7102752,7106419,7217253,7238757,7282788,7282789,7302688,7303712,7303968,7364978,
7435621,7495968,7497075,7544932,7544933,7544944,7562528,7628064,7630624,7693600,15953440]),new U("fr",[2122101,2122607,2122849,2122853,2122869,2123118,2123124,2124897,
2124901,2125921,2125935,2125938,2126197,2126693,2126703,2127214,2154528,6385268,6386793,6513952,6516590,6579488,6579571,6583584,6627425,6627427,6627428,6627429,
6627436,6627440,6627443,6647328,6647412,6648352,6648608,6648864,6649202,6909806,6910752,6911008,7102752,7103776,7103859,7169390,7217252,7234848,7238432,7238688,
7302688,7302772,7304562,7435621,7479404,7496992,7544929,7544932,7544933,7544940,7544944,7610468,7628064,7629167,7693600,7696928]),new U("it",[2122092,2122600,2122607,
2122853,2122857,2123040,2124140,2124142,2124897,2125925,2125938,2127214,6365283,6365284,6365296,6365299,6386799,6514789,6516590,6579564,6580512,6627425,6627427,
6627428,6627433,6627436,6627440,6627443,6646816,6646892,6647412,6648352,6841632,6889569,6889571,6889572,6889587,6906144,6908960,6909472,6909806,7102752,7103776,
7104800,7105633,7234848,7235872,7237408,7238757,7282785,7282788,7282793,7282803,7302688,7302757,7366002,7495968,7496992,7563552,7627040,7628064,7629088,7630624,
8022383]),new U("nl",[2122092,2122341,2122849,2122853,2122857,2123109,2123118,2123621,2123877,2124142,2125153,2125157,2125680,2126949,2127457,2127461,2127471,2127717,
2128489,6381934,6381938,6385184,6385252,6386208,6386720,6514804,6579488,6579566,6579570,6627426,6627446,6645102,6645106,6647328,6648352,6648435,6648864,6776174,
6841716,6907168,6909472,6909543,6910752,7217250,7217252,7217253,7217256,7217263,7217270,7234661,7235360,7302756,7303026,7303200,7303712,7562088,7566437,7610468,
7628064,7628142,7628146,7758190,7759218,7761775]),new U("no",[2122100,2122102,2122853,2123118,2123122,2123375,2123873,2124064,2125157,2125671,2126053,2126693,2126699,
2126703,2126708,2126953,2127465,2155808,6385252,6386208,6386720,6579488,6579566,6579572,6627443,6644768,6647328,6647397,6648352,6648421,6648864,6648948,6713202,
6776174,6908779,6908960,6909543,7038240,7039845,7103776,7105637,7169380,7169390,7217267,7234848,7235360,7235429,7237221,7300896,7302432,7303712,7398688,7479411,
7496992,7565165,7566437,7610483,7628064,7628142,7628146,7629164,7631904,7631973,7759218]),new U("pt",[2122016,2122607,2122849,2122853,2122863,2123040,2123123,2125153,
2125423,2125600,2125921,2125935,2125938,2126197,2126437,2126693,2127213,6365281,6365283,6365284,6365296,6382693,6382703,6384672,6386208,6386273,6386464,6516589,
6516590,6578464,6579488,6582048,6582131,6627425,6627428,6647072,6647412,6648608,6648692,6906144,6906721,7169390,7238757,7238767,7282785,7282787,7282788,7282789,
7282800,7303968,7364978,7435621,7495968,7497075,7544929,7544932,7544933,7544944,7566433,7628064,7630624,7693600,14905120,15197039]),new U("sv",[2122100,2122102,
2122853,2123118,2123510,2123873,2124064,2124142,2124655,2125157,2125667,2126053,2126699,2126703,2126708,2126953,2127457,2127465,2155634,6382693,6385184,6385252,
6386208,6386804,6514720,6579488,6579566,6579570,6579572,6644768,6647328,6648352,6648864,6747762,6776174,6909036,6909543,7037216,7105568,7169380,7217267,7233824,
7234661,7235360,7235429,7235950,7299944,7302432,7302688,7398688,7479393,7479411,7495968,7564129,7565165,7610483,7627040,7628064,7628146,7629164,7631904,7758194,
14971424,16151072])]}name(t){return t&&t.c1Bytes?"windows-1252":"ISO-8859-1"}};B.ISO_8859_1=Zt;var Vt=class extends I{byteMap(){return[32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,0,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,
107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,177,32,179,32,181,182,32,32,185,186,187,188,32,190,191,32,177,32,179,32,181,182,183,32,185,186,187,188,32,190,191,224,225,226,227,228,229,230,
231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,32,248,249,250,251,252,253,254,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,
240,241,242,243,244,245,246,32,248,249,250,251,252,253,254,32]}ngrams(){return[new U("cs",[2122016,2122361,2122863,2124389,2125409,2125413,2125600,2125668,2125935,
2125938,2126072,2126447,2126693,2126703,2126708,2126959,2127392,2127481,2128481,6365296,6513952,6514720,6627440,6627443,6627446,6647072,6647533,6844192,6844260,
6910836,6972704,7042149,7103776,7104800,7233824,7268640,7269408,7269664,7282800,7300206,7301737,7304052,7304480,7304801,7368548,7368554,7369327,7403621,7562528,
7565173,7566433,7566441,7566446,7628146,7630573,7630624,7676016,12477728,14773997,15296623,15540336,15540339,15559968,16278884]),new U("hu",[2122016,2122106,2122341,
2123111,2123116,2123365,2123873,2123887,2124147,2124645,2124649,2124790,2124901,2125153,2125157,2125161,2125413,2126714,2126949,2156915,6365281,6365291,6365293,
6365299,6384416,6385184,6388256,6447470,6448494,6645625,6646560,6646816,6646885,6647072,6647328,6648421,6648864,6648933,6648948,6781216,6844263,6909556,6910752,
7020641,7075450,7169383,7170414,7217249,7233899,7234923,7234925,7238688,7300985,7544929,7567973,7567988,7568097,7596391,7610465,7631904,7659891,8021362,14773792,
15299360]),new U("pl",[2122618,2122863,2124064,2124389,2124655,2125153,2125161,2125409,2125417,2125668,2125935,2125938,2126697,2127648,2127721,2127737,2128416,2128481,
6365296,6365303,6385257,6514720,6519397,6519417,6582048,6584937,6627440,6627443,6627447,6627450,6645615,6646304,6647072,6647401,6778656,6906144,6907168,6907242,
7037216,7039264,7039333,7170405,7233824,7235937,7235941,7282800,7305057,7305065,7368556,7369313,7369327,7369338,7502437,7502457,7563754,7564137,7566433,7825765,
7955304,7957792,8021280,8022373,8026400,15955744]),new U("ro",[2122016,2122083,2122593,2122597,2122607,2122613,2122853,2122857,2124897,2125153,2125925,2125938,2126693,
2126819,2127214,2144873,2158190,6365283,6365284,6386277,6386720,6386789,6386976,6513010,6516590,6518048,6546208,6579488,6627425,6627427,6627428,6627440,6627443,
6644e3,6646048,6646885,6647412,6648692,6889569,6889571,6889572,6889584,6907168,6908192,6909472,7102752,7103776,7106418,7107945,7234848,7238770,7303712,7365998,7496992,
7497057,7501088,7594784,7628064,7631477,7660320,7694624,7695392,12216608,15625760])]}name(t){return t&&t.c1Bytes?"windows-1250":"ISO-8859-2"}};B.ISO_8859_2=Vt;var zt=class extends I{byteMap(){
return[32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,0,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,97,
98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,241,242,243,244,245,246,247,248,249,250,251,252,32,254,255,208,209,210,211,212,213,214,215,216,217,218,219,220,
221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,
229,230,231,232,233,234,235,236,237,238,239,32,241,242,243,244,245,246,247,248,249,250,251,252,32,254,255]}ngrams(){return[2150944,2151134,2151646,2152400,2152480,
2153168,2153182,2153936,2153941,2154193,2154462,2154464,2154704,2154974,2154978,2155230,2156514,2158050,13688280,13689580,13884960,14015468,14015960,14016994,14017056,
14164191,14210336,14211104,14216992,14407133,14407712,14413021,14536736,14538016,14538965,14538991,14540320,14540498,14557394,14557407,14557409,14602784,14602960,
14603230,14604576,14605292,14605344,14606818,14671579,14672085,14672088,14672094,14733522,14734804,14803664,14803666,14803672,14806816,14865883,14868e3,14868192,
14871584,15196894,15459616]}name(){return"ISO-8859-5"}language(){return"ru"}};B.ISO_8859_5=zt;var qt=class extends I{byteMap(){return[32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,0,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,
107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,193,194,195,196,197,198,199,200,201,202,203,204,
205,206,207,208,209,210,211,212,213,214,215,216,217,218,32,32,32,32,32,224,225,226,227,228,229,230,231,232,233,234,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32]}ngrams(){return[2148324,2148326,2148551,2152932,2154986,2155748,2156006,2156743,13050055,13091104,13093408,13095200,13100064,13100227,13100231,
13100232,13100234,13100236,13100237,13100239,13100243,13100249,13100258,13100261,13100264,13100266,13100320,13100576,13100746,13115591,13181127,13181153,13181156,
13181157,13181160,13246663,13574343,13617440,13705415,13748512,13836487,14229703,14279913,14805536,14950599,14993696,15001888,15002144,15016135,15058720,15059232,
15066656,15081671,15147207,15189792,15255524,15263264,15278279,15343815,15343845,15343848,15386912,15388960,15394336]}name(){return"ISO-8859-6"}language(){return"\
ar"}};B.ISO_8859_6=qt;var Jt=class extends I{byteMap(){return[32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,0,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,
114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,161,162,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,220,32,221,222,223,32,252,32,253,254,192,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,32,243,244,245,246,247,248,249,250,251,
220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,32]}ngrams(){return[
2154989,2154992,2155497,2155753,2156016,2156320,2157281,2157797,2158049,2158368,2158817,2158831,2158833,2159604,2159605,2159847,2159855,14672160,14754017,14754036,
14805280,14806304,14807292,14807584,14936545,15067424,15069728,15147252,15199520,15200800,15278324,15327520,15330014,15331872,15393257,15393268,15525152,15540449,
15540453,15540464,15589664,15725088,15725856,15790069,15790575,15793184,15868129,15868133,15868138,15868144,15868148,15983904,15984416,15987951,16048416,16048617,
16050157,16050162,16050666,16052e3,16052213,16054765,16379168,16706848]}name(t){return t&&t.c1Bytes?"windows-1253":"ISO-8859-7"}language(){return"el"}};B.ISO_8859_7=
Jt;var Wt=class extends I{byteMap(){return[32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
0,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,
119,120,121,122,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,181,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,224,225,226,227,228,229,230,231,232,233,234,
235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,32,32,32,32,32]}ngrams(){return[new U("he",[2154725,2154727,2154729,2154746,2154985,2154990,2155744,
2155749,2155753,2155758,2155762,2155769,2155770,2157792,2157796,2158304,2159340,2161132,14744096,14950624,14950625,14950628,14950636,14950638,14950649,15001056,
15065120,15068448,15068960,15071264,15071776,15278308,15328288,15328762,15329773,15330592,15331104,15333408,15333920,15474912,15474916,15523872,15524896,15540448,
15540449,15540452,15540460,15540462,15540473,15655968,15671524,15787040,15788320,15788525,15920160,16261348,16312813,16378912,16392416,16392417,16392420,16392428,
16392430,16392441]),new U("he",[2154725,2154732,2155753,2155756,2155758,2155760,2157040,2157810,2157817,2158053,2158057,2158565,2158569,2160869,2160873,2161376,
2161381,2161385,14688484,14688492,14688493,14688506,14738464,14738916,14740512,14741024,14754020,14754029,14754042,14950628,14950633,14950636,14950637,14950639,
14950648,14950650,15002656,15065120,15066144,15196192,15327264,15327520,15328288,15474916,15474925,15474938,15528480,15530272,15591913,15591920,15591928,15605988,
15605997,15606010,15655200,15655968,15918112,16326884,16326893,16326906,16376864,16441376,16442400,16442857])]}name(t){return t&&t.c1Bytes?"windows-1255":"ISO-8\
859-8"}language(){return"he"}};B.ISO_8859_8=Wt;var Xt=class extends I{byteMap(){return[32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,0,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,
108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,
119,120,121,122,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,170,
32,32,32,32,32,32,32,32,32,32,181,32,32,32,32,186,32,32,32,32,32,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,32,
248,249,250,251,252,105,254,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,32,248,249,250,251,252,253,254,255]}ngrams(){
return[2122337,2122345,2122357,2122849,2122853,2123621,2123873,2124140,2124641,2124655,2125153,2125676,2126689,2126945,2127461,2128225,6365282,6384416,6384737,6384993,
6385184,6385405,6386208,6386273,6386429,6386685,6388065,6449522,6578464,6579488,6580512,6627426,6627435,6644841,6647328,6648352,6648425,6648681,6909029,6909472,
6909545,6910496,7102830,7102834,7103776,7103858,7217249,7217250,7217259,7234657,7234661,7234848,7235872,7235950,7273760,7498094,7535982,7759136,7954720,7958386,
16608800,16608868,16609021,16642301]}name(t){return t&&t.c1Bytes?"windows-1254":"ISO-8859-9"}language(){return"tr"}};B.ISO_8859_9=Xt;var $t=class extends I{byteMap(){
return[32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,0,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,97,
98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,144,131,32,131,32,32,32,32,32,32,154,32,156,157,
158,159,144,32,32,32,32,32,32,32,32,32,154,32,156,157,158,159,32,162,162,188,32,180,32,32,184,32,186,32,32,32,32,191,32,32,179,179,180,181,32,32,184,32,186,32,188,
190,190,191,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255,224,225,226,227,228,
229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255]}ngrams(){return[2155040,2155246,2155758,2156512,2156576,
2157280,2157294,2158048,2158053,2158305,2158574,2158576,2158816,2159086,2159090,2159342,2160626,2162162,14740968,14742268,14937632,15068156,15068648,15069682,15069728,
15212783,15263008,15263776,15269664,15459821,15460384,15465709,15589408,15590688,15591653,15591679,15592992,15593186,15605986,15605999,15606001,15655456,15655648,
15655918,15657248,15657980,15658016,15659506,15724267,15724773,15724776,15724782,15786210,15787492,15856352,15856354,15856360,15859488,15918571,15920672,15920880,
15924256,16249582,16512288]}name(){return"windows-1251"}language(){return"ru"}};B.windows_1251=$t;var en=class extends I{byteMap(){return[32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,0,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,
106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,129,32,131,32,32,32,32,136,32,138,32,156,141,142,143,144,32,32,32,32,32,32,
32,152,32,154,32,156,32,32,159,32,32,32,32,32,32,32,32,32,32,170,32,32,32,32,32,32,32,32,32,32,181,32,32,32,32,32,32,32,32,32,32,192,193,194,195,196,197,198,199,
200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,32,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,32,
32,32,32,244,32,32,32,32,249,32,251,252,32,32,255]}ngrams(){return[2148321,2148324,2148551,2153185,2153965,2154977,2155492,2156231,13050055,13091104,13093408,13095200,
13099296,13099459,13099463,13099464,13099466,13099468,13099469,13099471,13099475,13099482,13099486,13099491,13099494,13099501,13099808,13100064,13100234,13115591,
13181127,13181149,13181153,13181155,13181158,13246663,13574343,13617440,13705415,13748512,13836487,14295239,14344684,14544160,14753991,14797088,14806048,14806304,
14885063,14927648,14928160,14935072,14950599,15016135,15058720,15124449,15131680,15474887,15540423,15540451,15540454,15583520,15585568,15590432]}name(){return"w\
indows-1256"}language(){return"ar"}};B.windows_1256=en;var tn=class extends I{match(t){return t.inputBytes.some(n=>n>=128)?super.match(t):null}byteMap(){let t=new Array(
256).fill(32);t[39]=0;for(let n=65;n<=90;n++)t[n]=n+32;for(let n=97;n<=122;n++)t[n]=n;t[142]=142,t[168]=t[184]=184,t[170]=t[186]=186,t[175]=t[191]=191,t[181]=181;
for(let n=192;n<=214;n++)t[n]=n+32;for(let n=216;n<=222;n++)t[n]=n+32;t[223]=223;for(let n=224;n<=246;n++)t[n]=n;for(let n=248;n<=254;n++)t[n]=n;return t}ngrams(){
return[new U("et",[2122090,2122098,2123109,2124135,2124385,2124641,2124645,2124649,2124655,2124661,2124897,2125417,2125678,2126441,2126693,2126949,6365281,6365290,
6365291,6365292,6382112,6382624,6384499,6386549,6386785,6387297,6561908,6578464,6583667,6627435,6627443,6645100,6645107,6646816,6646885,6646900,6648608,6648692,
6889579,6906912,6910570,6910752,6971680,7037299,7038309,7039346,7040879,7041893,7041908,7104875,7107616,7544929,7544939,7562528,7562604,7566437,7566441,7566708,
7627115,7627124,7629088,7697184,7697253,7697505]),new U("lv",[2122098,2122601,2122849,2124146,2124154,2124897,2125282,2125921,2125938,2126433,2126689,2126699,2126949,
2127214,2127457,6365289,6365301,6365302,6382185,6383904,6384499,6384751,6385778,6386293,6386464,6386806,6449509,6452512,6515052,6515060,6578464,6578546,6583584,
6584864,6644850,6646123,6646643,6647393,6648608,6680693,6889577,6907236,6907376,6908642,6909046,7041908,7102836,7106404,7233824,7300193,7496043,7501166,7544947,
7544949,7544950,7566453,7566574,7632160,7632489,7676022,7695904,7697184,7758188,14840608]),new U("lt",[2122089,2122341,2124146,2124641,2124905,2125167,2126433,2126689,
2126699,2126709,2126945,2126949,2126965,2127457,2127465,6365300,6365424,6383904,6383988,6384112,6384738,6384993,6385268,6386274,6386292,6386976,6387050,6418553,
6447392,6448489,6448494,6647401,6648949,6889569,6889577,6889579,6889581,6906217,6907246,6907252,6909543,6910496,6910752,6942827,6971757,6972704,7037289,7037292,
7103073,7104869,7170419,7171947,7269152,7301733,7302009,7303968,7496176,7544937,7544939,7544950,7564129,7629088,7632246,7957356])]}name(){return"windows-1257"}};
B.windows_1257=tn;var nn=class extends I{match(t){return t.inputBytes.some(n=>n>=128)?super.match(t):null}byteMap(){let t=new Array(256).fill(32);t[39]=0;for(let n=65;n<=
90;n++)t[n]=n+32;for(let n=97;n<=122;n++)t[n]=n;t[131]=131,t[136]=136,t[140]=t[156]=156,t[159]=255,t[170]=170,t[181]=181,t[186]=186;for(let n=192;n<=203;n++)t[n]=
n+32;t[204]=204;for(let n=205;n<=209;n++)t[n]=n+32;t[210]=210;for(let n=211;n<=214;n++)t[n]=n+32;for(let n=216;n<=221;n++)t[n]=n+32;t[222]=222,t[223]=223;for(let n=224;n<=
246;n++)t[n]=n;for(let n=248;n<=253;n++)t[n]=n;return t[255]=255,t}ngrams(){return[2122600,2122721,2123625,2123887,2125415,2125928,2126952,2126953,2126962,2127465,
2127584,6419060,6496355,6496374,6514720,6514925,6545763,6758504,6758510,6758516,6758518,6812782,6815198,6815221,6824052,6844402,6876526,6889582,6889588,6941394,
6941420,6941426,7217251,7217262,7217268,7235360,7235572,7235581,7235616,7302759,7336547,7610483,7629053,7629290,7631471,7676020,7760362,7790624,13396256,13397607,
14557288,14771048,15395950,15397492,15494759,15496224,15560296,15885088,15886624,15887904,15889440,16018976,16108649,16643532]}name(){return"windows-1258"}language(){
return"vi"}};B.windows_1258=nn;var rn=class extends I{byteMap(){let t=new Array(256).fill(32);t[39]=0;for(let n=65;n<=90;n++)t[n]=n+32;for(let n=97;n<=122;n++)t[n]=
n;for(let n=161;n<=218;n++)t[n]=n;for(let n=223;n<=251;n++)t[n]=n;return t}ngrams(){return[2138578,2138856,2146514,2148291,2154949,10604985,10605251,10669479,10671554,
10799058,11064263,11195847,11200960,11200995,11910083,12042976,12042979,12047848,12132544,12165586,12173522,12305360,12314553,12636873,12828960,12829619,12829633,
12832936,12832994,12837026,13091779,13095353,13095617,13096117,13226679,13226724,13293544,13477063,13674707,13689538,13744416,13805473,13812171,13812452,13812512,
13812704,13814226,13821111,13879249,13940155,14009017,14010324,14149837,14721749,14728167,14796240,14860964,14920425,14924193,14989250,15258279,15262634,15319250,
15328185]}name(){return"windows-874"}language(){return"th"}};B.windows_874=rn;var on=class extends I{byteMap(){return[32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,0,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,97,98,99,
100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,97,98,99,100,101,102,103,104,105,106,107,108,109,110,
111,112,113,114,115,116,117,118,119,120,121,122,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,163,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,163,32,32,32,32,32,32,32,32,32,32,32,32,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,
209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,
217,218,219,220,221,222,223]}ngrams(){return[2147535,2148640,2149313,2149327,2150081,2150085,2150338,2150607,2150610,2151105,2151375,2151380,2151631,2152224,2152399,
2153153,2153684,2154196,12701385,12702936,12963032,12963529,12964820,12964896,13094688,13181136,13223200,13224224,13226272,13419982,13420832,13424846,13549856,13550880,
13552069,13552081,13553440,13553623,13574352,13574355,13574359,13617103,13617696,13618392,13618464,13620180,13621024,13621185,13684684,13685445,13685449,13685455,
13812183,13813188,13881632,13882561,13882569,13882583,13944268,13946656,13946834,13948960,14272544,14603471]}name(){return"KOI8-R"}language(){return"ru"}};B.KOI8_R=
on});var xs=R(q=>{"use strict";var Qa=q&&q.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(q,"__esModule",{value:!0});q.ISO_2022_CN=
q.ISO_2022_KR=q.ISO_2022_JP=void 0;var Ka=Qa(de()),ze=class{constructor(){this.escapeSequences=[]}name(){return"ISO_2022"}match(t){let n,r,o,i=0,a=0,f=0,l,h=t.inputBytes,
b=t.inputLen;e:for(n=0;n<b;n++){if(h[n]==27){t:for(o=0;o<this.escapeSequences.length;o++){let d=this.escapeSequences[o];if(b-n<d.length)continue t;for(r=1;r<d.length;r++)
if(d[r]!=h[n+r])continue t;i++,n+=d.length-1;continue e}a++}(h[n]==14||h[n]==15)&&f++}return i==0?null:(l=(100*i-100*a)/(i+a),i+f<5&&(l-=(5-(i+f))*10),l<=0?null:
(0,Ka.default)(t,this,l))}},sn=class extends ze{constructor(){super(...arguments),this.escapeSequences=[[27,36,40,67],[27,36,40,68],[27,36,64],[27,36,65],[27,36,
66],[27,38,64],[27,40,66],[27,40,72],[27,40,73],[27,40,74],[27,46,65],[27,46,70]]}name(){return"ISO-2022-JP"}language(){return"ja"}};q.ISO_2022_JP=sn;var xn=class extends ze{constructor(){
super(...arguments),this.escapeSequences=[[27,36,41,67]]}name(){return"ISO-2022-KR"}language(){return"kr"}};q.ISO_2022_KR=xn;var an=class extends ze{constructor(){
super(...arguments),this.escapeSequences=[[27,36,41,65],[27,36,41,71],[27,36,42,72],[27,36,41,69],[27,36,43,73],[27,36,43,74],[27,36,43,75],[27,36,43,76],[27,36,
43,77],[27,78],[27,79]]}name(){return"ISO-2022-CN"}language(){return"zh"}};q.ISO_2022_CN=an});var is=R(U0=>{"use strict";Object.defineProperty(U0,"__esModule",{value:!0});U0.isByteArray=void 0;var Ya=e=>e==null||typeof e!="object"?!1:isFinite(e.length)&&
e.length>=0;U0.isByteArray=Ya});var cs=R(M=>{"use strict";var Za=M&&M.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in
o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),
e[r]=t[n]})),Va=M&&M.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),
F0=M&&M.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(
n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&Za(
n,t,r[o]);return Va(n,t),n}})(),un=M&&M.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(M,"__esModule",{value:!0});M.detectFileSync=
M.detectFile=M.analyse=M.detect=void 0;var as=un(Wo()),za=un($o()),qa=un(es()),P0=F0(ts()),qe=F0(rs()),Z=F0(ss()),cn=F0(xs()),Ja=is(),Wa=[new qa.default,new P0.
UTF_16BE,new P0.UTF_16LE,new P0.UTF_32BE,new P0.UTF_32LE,new qe.sjis,new qe.big5,new qe.euc_jp,new qe.euc_kr,new qe.gb_18030,new cn.ISO_2022_JP,new cn.ISO_2022_KR,
new cn.ISO_2022_CN,new Z.ISO_8859_1,new Z.ISO_8859_2,new Z.ISO_8859_5,new Z.ISO_8859_6,new Z.ISO_8859_7,new Z.ISO_8859_8,new Z.ISO_8859_9,new Z.windows_1251,new Z.
windows_1256,new Z.windows_1257,new Z.windows_1258,new Z.windows_874,new Z.KOI8_R,new za.default],Xa=e=>{let t=(0,M.analyse)(e);return t.length>0?t[0].name:null};
M.detect=Xa;var $a=e=>{if(!(0,Ja.isByteArray)(e))throw new Error("Input must be a byte array, e.g. Buffer or Uint8Array");let t=[];for(let i=0;i<256;i++)t[i]=0;
for(let i=e.length-1;i>=0;i--)t[e[i]&255]++;let n=!1;for(let i=128;i<=159;i+=1)if(t[i]!==0){n=!0;break}let r={byteStats:t,c1Bytes:n,rawInput:e,rawLen:e.length,inputBytes:e,
inputLen:e.length};return Wa.map(i=>i.match(r)).filter(i=>!!i).sort((i,a)=>a.confidence-i.confidence)};M.analyse=$a;var ec=(e,t={})=>new Promise((n,r)=>{let o,i=(0,as.
default)(),a=(l,h)=>{o&&i.closeSync(o),l?r(l):h?n((0,M.detect)(h)):r(new Error("No error and no buffer received"))},f=t?.sampleSize||0;if(f>0){o=i.openSync(e,"r");
let l=Buffer.allocUnsafe(f);i.read(o,l,0,f,t.offset,(h,b)=>{h?a(h,null):(b<f&&(l=l.subarray(0,b)),a(null,l))});return}i.readFile(e,a)});M.detectFile=ec;var tc=(e,t={})=>{
let n=(0,as.default)();if(t&&t.sampleSize){let r=n.openSync(e,"r"),o=Buffer.allocUnsafe(t.sampleSize),i=n.readSync(r,o,0,t.sampleSize,t.offset);return i<t.sampleSize&&
(o=o.subarray(0,i)),n.closeSync(r),(0,M.detect)(o)}return(0,M.detect)(n.readFileSync(e))};M.detectFileSync=tc;M.default={analyse:M.analyse,detect:M.detect,detectFileSync:M.
detectFileSync,detectFile:M.detectFile}});import{constants as Sc}from"os";var O=class extends Error{constructor(n,r){super(n);this.detail=r}},Hx=(e,{answer:t})=>e.trim()===t;function kn(e,{ending:t,output:n,detail:r,cause:o,ms:i},a=!1){
let f=n.trim(),l=a&&t==="finished"?f.slice(f.lastIndexOf(`
`)+1).trim():f,h=t!=="finished"?t:Hx(l,e)?"agreed":"wrong";return{testCase:e,verdict:h,got:l,detail:r,cause:o,ms:i}}var Nn,Y0,Ee;function Tn(){return Nn??=Promise.resolve().then(()=>(Cn(),Sn)).then(Gx),Nn}async function Gx(e){let t=atob(e.packedWasm),n=new Uint8Array(t.length);
for(let a=0;a<t.length;a++)n[a]=t.charCodeAt(a);let r=new Response(n).body?.pipeThrough(new DecompressionStream("gzip")),o=await WebAssembly.compile(await new Response(
r).arrayBuffer()),i=e.createGlue();await i.default({module_or_path:o}),[Y0,Ee]=[{build:e,module:o},i]}function Qx(){if(Y0)return Y0;throw Object.assign(new Error("call and await init() first"),{code:"not-ready"})}function Kx(){if(!Ee){let{build:e,module:t}=Qx(),n=e.createGlue();n.initSync({module:t}),Ee=n}return Ee}function ne(e,t=1){try{return e(Kx())}catch(n){if(!(n instanceof
WebAssembly.RuntimeError)||(Ee=void 0,t===0))throw n;return ne(e,t-1)}}var Yx=/"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/,Bn=/\/\/.*|\/\*[\s\S]*?\*\//,On=/#.*/,Zx=e=>e.replace(/[^\n]/g,
" ");function Mn(e,t,n){let r=new RegExp(`(${Yx.source})|${t.source}`,"g");return e.replace(r,(o,i)=>i&&n?o:Zx(o))}var jn=e=>Mn(e,new RegExp(`${Bn.source}|${On.
source}`),!0),Z0=(e,t=!1)=>Mn(e,t?On:Bn,!1);function En(e){let t=Z0(e),n=o=>{let i=[];for(let[a,f]of t.slice(0,o).matchAll(/(?<!\.)\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)[^{};]*\{|[{}]/gu))
a==="}"?i.pop():i.push(f);return i},r=t.matchAll(/\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu);return{packagePrefix:t.
match(/^\s*package\s+([^;]+);/)?.[1]?.replace(/\s/g,"").concat(".")??"",publicClass:[...r].find(({index:o})=>n(o).length===0)?.[1],classOf(o){let i=t.search(o);
return i<0?void 0:n(i).filter(Boolean).join("$")||void 0}}}var Vx=60,zx=120;function V0(e,t){let n=t.filter(({verdict:r},o)=>r!=="agreed"||o<Vx||o>=t.length-zx).filter(({verdict:r})=>r!=="timeout").map(({testCase:r,verdict:o,
got:i})=>({setup:r.setup,printed:o==="crash"?null:i}));return ne(r=>r.diagnose(e,n))}var qx=/\b(f(re)?open\s*\(\s*"(?!\/dev\/)[^"]+"\s*,\s*"r|ifstream\s+\w+\s*[({]\s*"(?!\/dev\/))/,
Jx=/^[ \t]*#[ \t]*if[\s\S]*?^[ \t]*#[ \t]*endif/gm;function Rn({verdict:e,got:t,detail:n="",testCase:r},o,i=""){let a=/ENOENT|FileNotFound|NoSuchFile/.test(n)||
qx.test(jn(i.replace(Jx,"")));if(o===0&&a)return"readsFile";if(e!=="wrong")return;if(!t&&o===0)return"printsNothing";let f=t.endsWith(r.answer)?t.slice(0,-r.answer.
length):"";return/[^\d.-]$/.test(f)?"printsMore":void 0}var Xe=({input:e})=>Number.parseInt(e,10),$e=class{constructor(t){this.timeouts=0;this.ceiling=1/0;this.largestAgreed=-1;this.waiting=[...t]}get isEmpty(){return this.
waiting.length===0}next(t){let{retry:n}=this;if(this.retry=void 0,n||!t||this.tooSlow&&this.timeouts>=5)return n;let r=this.waiting.findIndex(o=>Xe(o)<this.ceiling||
Xe(o)<=this.largestAgreed);return r<0?void 0:this.waiting.splice(r,1)[0]}note(t){let{testCase:n,verdict:r}=t,o=n===this.doubtful?.testCase;if(o&&(this.doubtful=
void 0),r!=="timeout"){this.largestAgreed=Math.max(this.largestAgreed,Xe(n)),o&&(this.ceiling=1/0);return}this.timeouts++,this.ceiling=Math.min(this.ceiling,Xe(
n)),o?this.tooSlow=t:this.doubtful?this.waiting.push(n):this.tooSlow||([this.doubtful,this.retry]=[t,n])}};var e0=class{constructor(t,n,r){this.program=t;this.limitMs=n;this.signal=r;this.byInput=new Map}get all(){return[...this.byInput.values()]}async attempt(t,n){let r=this.
byInput.get(t.input);if(r&&r.verdict!=="timeout")return r;let o=await this.program.run(t.input,this.limitMs,n);if(n.aborted)return;let i=kn(t,o,this.program.answersLast);
return this.byInput.set(t.input,i),i}async first(t,n,r=1/0){let o=new Map,i=g=>{for(let[A,C]of o)A>g&&C.abort()},a=this.signal.aborted||r<=0,f=()=>{a=!0,i(-1)},
l,h=0,b=async()=>{for(;!l&&!a;){let g=t();if(!g)return;let[A,C]=[h++,new AbortController];o.set(A,C);let k=await this.attempt(g,C.signal).finally(()=>o.delete(A));
!k||!n(k)||(l={index:A,trial:k},i(A))}},d=Number.isFinite(r)?setTimeout(f,r):void 0;this.signal.addEventListener("abort",f);try{return await Promise.all(Array.from(
{length:this.program.lanes},b)),l?.trial}finally{f(),clearTimeout(d),this.signal.removeEventListener("abort",f)}}firstOf(t,n,r){let o=t.filter(({input:i})=>this.
byInput.get(i)?.verdict!=="timeout");return this.first(()=>o.shift(),n,r)}};var t0={seed:1,budgetSeconds:20,timeoutSeconds:10},Wx=.4,Xx=3e4,$x=4e3,ei=({verdict:e})=>e!=="agreed"&&e!=="timeout";async function Un(e){let{puzzle:t,program:n,
budgetMs:r,limitMs:o,signal:i}=e,a=ne(N=>N.testCases(t,e.seed,e.cases)),[f,l,h]=[new e0(n,o,i),new $e(a),performance.now()],b=N=>h+N-performance.now(),d=[],g=r,
A=N=>e.onProgress?.({agreed:d.length,total:a.length,leftMs:Math.max(0,b(g)),found:N}),C=N=>{let K=l.tooSlow;return l.note(N),l.tooSlow&&!K&&(g=Math.max(r,$x-b(0))),
N.verdict==="agreed"&&d.push(N),A(),ei(N)};A();let k=await f.first(()=>l.next(b(g)>0),C,r+o+500),H=Math.min(Wx*r,Xx,b(r+o)),Q=k&&Rn(k,d.filter(({got:N})=>N!==k.
got).length,n.code),J=k&&(Q?{found:k,hint:Q}:await ti(t,k,f,H,A));return{agreed:d.length,end:i.aborted?"stopped":l.isEmpty?"cases":"budget",slowest:d.reduce((N,K)=>N&&
N.ms>=K.ms?N:K,void 0),tooSlow:l.tooSlow,doubtful:l.doubtful,...J}}async function ti(e,t,n,r,o){let i=performance.now()+r,a=(g,A)=>n.firstOf(g,A,i-performance.now()).
catch(C=>{if(!(C instanceof O))throw C}),f=async()=>{for(let g=-1;g<n.all.length;)g=n.all.length,await a(V0(e,n.all).ask,()=>!1);return V0(e,n.all).mistake??void 0},
l=({verdict:g})=>g===t.verdict;o(t);let h=await f(),d=n.all.find(g=>h&&g.testCase.trap===h&&l(g))??t;for(let g=d;g;){d=g,o(d);let{setup:A}=d.testCase;g=await a(
ne(C=>C.shrink(A)),l)}return{found:d,mistake:await f()}}var Pn=`// Put this below your solution.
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
`;var Fn=`// Put this below your solution.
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
`;var Hn=`# Put this below your solution.
n = int(input())
answer = solution([list(map(int, input().split())) for _ in range(n)])
# The answer gets a line of its own, after anything that solution prints.
print(f"\\n{answer}")
`;var Ln=`// Save this as Main.java, beside your Solution.java.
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
`;var In={tab:"Clocks",title:"The grid of clocks",rule:({positions:e})=>e==="2"?"One turn switches a lamp and its four neighbours: how few turns put them all out?":
"One turn moves a hand and its four neighbours a step clockwise: how few turns bring them all to twelve?",original:"Programmers 131702",rules:["Each clock in a \
grid has one hand, at 0 (twelve o\u2019clock), 1 (three), 2 (six) or 3 (nine). Turning a clock moves its hand a step clockwise, and the hands above, below, left and \
right of it too.","Find the fewest turns that bring every hand to twelve, or -1 if none do. With two positions, this is the game Lights Out."],format:"A grid su\
ch as [[0,3],[3,3]], or rows of digits. For programs: the side, then the rows.",judgeLimits:"A square of side 2 to 8, with 4 positions, that can be solved.",ourLimits:"\
Sides of 1 to 512, 2 to 12 positions, solvable or not.",pasteExample:"[[0,3,3,0],[3,2,2,3],[0,3,2,0],[0,3,3,3]] -> 3",lesson:"The first row decides everything",
wrongTab:"This looks like a grid of clocks. Paste it in the Clocks tab.",mistakes:{"turns-wrong-way":["Turning the wrong way","Hands only go clockwise: one at 3\
 needs one turn, not three."],"only-zero-or-one":["Only 0 or 1 turns in the first row","Each dial of the first row can be turned 0, 1, 2 or 3 times."],"skips-la\
st-row":["Not checking the last row","A first row counts only if the last row also ends at twelve."],"takes-first-solution":["Taking the first solution","4\xD74 an\
d 5\xD75 boards have several solutions, with different totals."]}},Dn={tab:"\uC2DC\uACC4",title:"\uC2DC\uACC4 \uACA9\uC790",rule:({positions:e})=>e==="2"?"\uC804\uAD6C \uD558\uB098\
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
"takes-first-solution":["\uCC98\uC74C \uCC3E\uC740 \uD574\uC5D0\uC11C \uBA48\uCDA4","4\xD74\uC640 5\xD75 \uD310\uC740 \uD574\uAC00 \uC5EC\uB7EC \uAC1C\uC774\uACE0, \uD574\uB9C8\uB2E4 \uD69F\uC218\uAC00 \uB2E4\uB985\uB2C8\uB2E4."]}};var c0=globalThis,Gn=e=>e,n0=c0.trustedTypes,Qn=n0?n0.createPolicy("lit-html",{createHTML:e=>e}):void 0,q0="$lit$",$=`lit$${Math.random().toFixed(9).slice(2)}$`,
J0="?"+$,xi=`<${J0}>`,ce=c0.document===void 0?{createTreeWalker:()=>({})}:document,r0=()=>ce.createComment(""),Ue=e=>e===null||typeof e!="object"&&typeof e!="fu\
nction",W0=Array.isArray,qn=e=>W0(e)||typeof e?.[Symbol.iterator]=="function",z0=`[ 	
\f\r]`,Re=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Kn=/-->/g,Yn=/>/g,ie=RegExp(`>|${z0}(?:([^\\s"'>=/]+)(${z0}*=${z0}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Zn=/'/g,Vn=/"/g,Jn=/^(?:script|style|textarea|title)$/i,X0=e=>(t,...n)=>({_$litType$:e,strings:t,values:n}),u0=X0(1),ye=X0(2),Wc=X0(
3),re=Symbol.for("lit-noChange"),j=Symbol.for("lit-nothing"),zn=new WeakMap,ae=ce.createTreeWalker(ce,129);function Wn(e,t){if(!W0(e)||!e.hasOwnProperty("raw"))
throw Error("invalid template strings array");return Qn!==void 0?Qn.createHTML(t):t}var Xn=(e,t)=>{let n=e.length-1,r=[],o,i=t===2?"<svg>":t===3?"<math>":"",a=Re;
for(let f=0;f<n;f++){let l=e[f],h,b,d=-1,g=0;for(;g<l.length&&(a.lastIndex=g,b=a.exec(l),b!==null);)g=a.lastIndex,a===Re?b[1]==="!--"?a=Kn:b[1]!==void 0?a=Yn:b[2]!==
void 0?(Jn.test(b[2])&&(o=RegExp("</"+b[2],"g")),a=ie):b[3]!==void 0&&(a=ie):a===ie?b[0]===">"?(a=o??Re,d=-1):b[1]===void 0?d=-2:(d=a.lastIndex-b[2].length,h=b[1],
a=b[3]===void 0?ie:b[3]==='"'?Vn:Zn):a===Vn||a===Zn?a=ie:a===Kn||a===Yn?a=Re:(a=ie,o=void 0);let A=a===ie&&e[f+1].startsWith("/>")?" ":"";i+=a===Re?l+xi:d>=0?(r.
push(h),l.slice(0,d)+q0+l.slice(d)+$+A):l+$+(d===-2?f:A)}return[Wn(e,i+(e[n]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),r]},Pe=class e{constructor({strings:t,
_$litType$:n},r){let o;this.parts=[];let i=0,a=0,f=t.length-1,l=this.parts,[h,b]=Xn(t,n);if(this.el=e.createElement(h,r),ae.currentNode=this.el.content,n===2||n===
3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(o=ae.nextNode())!==null&&l.length<f;){if(o.nodeType===1){if(o.hasAttributes())for(let d of o.
getAttributeNames())if(d.endsWith(q0)){let g=b[a++],A=o.getAttribute(d).split($),C=/([.?@])?(.*)/.exec(g);l.push({type:1,index:i,name:C[2],strings:A,ctor:C[1]===
"."?s0:C[1]==="?"?x0:C[1]==="@"?i0:le}),o.removeAttribute(d)}else d.startsWith($)&&(l.push({type:6,index:i}),o.removeAttribute(d));if(Jn.test(o.tagName)){let d=o.
textContent.split($),g=d.length-1;if(g>0){o.textContent=n0?n0.emptyScript:"";for(let A=0;A<g;A++)o.append(d[A],r0()),ae.nextNode(),l.push({type:2,index:++i});o.
append(d[g],r0())}}}else if(o.nodeType===8)if(o.data===J0)l.push({type:2,index:i});else{let d=-1;for(;(d=o.data.indexOf($,d+1))!==-1;)l.push({type:7,index:i}),d+=
$.length-1}i++}}static createElement(t,n){let r=ce.createElement("template");return r.innerHTML=t,r}};function ue(e,t,n=e,r){if(t===re)return t;let o=r!==void 0?
n._$Co?.[r]:n._$Cl,i=Ue(t)?void 0:t._$litDirective$;return o?.constructor!==i&&(o?._$AO?.(!1),i===void 0?o=void 0:(o=new i(e),o._$AT(e,n,r)),r!==void 0?(n._$Co??=
[])[r]=o:n._$Cl=o),o!==void 0&&(t=ue(e,o._$AS(e,t.values),o,r)),t}var o0=class{constructor(t,n){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=n}get parentNode(){
return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:n},parts:r}=this._$AD,o=(t?.creationScope??ce).importNode(n,!0);ae.currentNode=
o;let i=ae.nextNode(),a=0,f=0,l=r[0];for(;l!==void 0;){if(a===l.index){let h;l.type===2?h=new Fe(i,i.nextSibling,this,t):l.type===1?h=new l.ctor(i,l.name,l.strings,
this,t):l.type===6&&(h=new a0(i,this,t)),this._$AV.push(h),l=r[++f]}a!==l?.index&&(i=ae.nextNode(),a++)}return ae.currentNode=ce,o}p(t){let n=0;for(let r of this.
_$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(t,r,n),n+=r.strings.length-2):r._$AI(t[n])),n++}},Fe=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,n,r,o){
this.type=2,this._$AH=j,this._$AN=void 0,this._$AA=t,this._$AB=n,this._$AM=r,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,
n=this._$AM;return n!==void 0&&t?.nodeType===11&&(t=n.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,n=this){t=ue(this,t,n),
Ue(t)?t===j||t==null||t===""?(this._$AH!==j&&this._$AR(),this._$AH=j):t!==this._$AH&&t!==re&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.
T(t):qn(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==
j&&Ue(this._$AH)?this._$AA.nextSibling.data=t:this.T(ce.createTextNode(t)),this._$AH=t}$(t){let{values:n,_$litType$:r}=t,o=typeof r=="number"?this._$AC(t):(r.el===
void 0&&(r.el=Pe.createElement(Wn(r.h,r.h[0]),this.options)),r);if(this._$AH?._$AD===o)this._$AH.p(n);else{let i=new o0(o,this),a=i.u(this.options);i.p(n),this.
T(a),this._$AH=i}}_$AC(t){let n=zn.get(t.strings);return n===void 0&&zn.set(t.strings,n=new Pe(t)),n}k(t){W0(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,
r,o=0;for(let i of t)o===n.length?n.push(r=new e(this.O(r0()),this.O(r0()),this,this.options)):r=n[o],r._$AI(i),o++;o<n.length&&(this._$AR(r&&r._$AB.nextSibling,
o),n.length=o)}_$AR(t=this._$AA.nextSibling,n){for(this._$AP?.(!1,!0,n);t!==this._$AB;){let r=Gn(t).nextSibling;Gn(t).remove(),t=r}}setConnected(t){this._$AM===
void 0&&(this._$Cv=t,this._$AP?.(t))}},le=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,n,r,o,i){this.type=1,this.
_$AH=j,this._$AN=void 0,this.element=t,this.name=n,this._$AM=o,this.options=i,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.
strings=r):this._$AH=j}_$AI(t,n=this,r,o){let i=this.strings,a=!1;if(i===void 0)t=ue(this,t,n,0),a=!Ue(t)||t!==this._$AH&&t!==re,a&&(this._$AH=t);else{let f=t,l,
h;for(t=i[0],l=0;l<i.length-1;l++)h=ue(this,f[r+l],n,l),h===re&&(h=this._$AH[l]),a||=!Ue(h)||h!==this._$AH[l],h===j?t=j:t!==j&&(t+=(h??"")+i[l+1]),this._$AH[l]=
h}a&&!o&&this.j(t)}j(t){t===j?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},s0=class extends le{constructor(){super(...arguments),
this.type=3}j(t){this.element[this.name]=t===j?void 0:t}},x0=class extends le{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.
name,!!t&&t!==j)}},i0=class extends le{constructor(t,n,r,o,i){super(t,n,r,o,i),this.type=5}_$AI(t,n=this){if((t=ue(this,t,n,0)??j)===re)return;let r=this._$AH,o=t===
j&&r!==j||t.capture!==r.capture||t.once!==r.once||t.passive!==r.passive,i=t!==j&&(r===j||o);o&&this.element.removeEventListener(this.name,this,r),i&&this.element.
addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(
t)}},a0=class{constructor(t,n,r){this.element=t,this.type=6,this._$AN=void 0,this._$AM=n,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(t){ue(this,t)}},$n={
M:q0,P:$,A:J0,C:1,L:Xn,R:o0,D:qn,V:ue,I:Fe,H:le,N:x0,U:i0,B:s0,F:a0},ii=c0.litHtmlPolyfillSupport;ii?.(Pe,Fe),(c0.litHtmlVersions??=[]).push("3.3.3");var ai=new Uint8Array,ci=(e,t)=>`r${e+1}c${t+1}`;function $0(e){let[t=0,n]=e.slice(1).split("c").map(r=>Number(r)-1);return[t,n]}function ui({fact:e,hands:t,marks:n},r,o){
let i={hands:t,badges:n,solved:!1},a={...i,areWeights:!1,showsZeros:!0},f=l=>Math.floor(l/o);switch(e.kind){case"firstRow":case"cheapest":return{...a,band:0,focus:0};case"\
dial":{let l=h=>h===e.cell;return{...a,isOutlined:l,isFixed:l,focus:e.cell}}case"row":return{...a,band:e.row,isFixed:l=>f(l)===e.row&&n[l+o],focus:e.row*o};case"\
lastRow":case"works":case"map":case"effect":return{...a,band:r-1,isOutlined:l=>t[l],focus:Math.max((r-1)*o,t.findIndex(Boolean))};case"invariant":return{...i,cross:ci(
f(e.cell),e.cell%o),focus:e.cell};default:return i}}function et({drawn:e,known:t,explanation:n,revealed:r,state:o,own:i}){let a=t.asSet?.status==="unsolvable",f=Math.
max(e.rows,e.columns)>32,l=r&&!i.hidesSolution&&!o.figure&&(!a||f);return{...e,badges:l&&t.asPlayed?.cells||ai,areWeights:a,...n&&ui(n.step,e.rows,e.columns)}}function l0({
drawn:{rows:e,columns:t},width:n,own:r,state:o,still:i}){let a=Math.max(e,t)>32,f=a||n/t<24&&!o.figure&&!i;return{must:a,may:f,isOn:a||f&&(r.zoomed??n/t<16)}}var er=e=>l0(
e).isOn&&!["map","sum","count","work"].includes(e.explanation?.step.fact.kind??""),li=({explanation:e})=>e?.names[e.index]?.split("@")[0];function tr(e){let{drawn:t,
own:n,hinted:r,moves:o,marks:i}=e;if(!l0(e).isOn)return{top:0,left:0,rows:t.rows,columns:t.columns};let a=Math.max(5,Math.min(12,Math.floor(e.width/36))),[f,l]=[
Math.min(a,t.rows),Math.min(a,t.columns)],h=([g,A=0])=>({top:Math.max(0,Math.min(g-(f>>1),t.rows-f)),left:Math.max(0,Math.min(A-(l>>1),t.columns-l)),rows:f,columns:l}),
{focus:b}=et(e),d=h(n.pickedAt===li(e)&&n.centre||(b===void 0?$0(i[0]?.from??o.at(-1)??"r1"):[Math.floor(b/t.columns),b%t.columns]));return r&&!fi(d,r)?h($0(r)):
d}function fi({top:e,left:t,rows:n,columns:r},o){let[i,a=t]=$0(o);return i>=e&&i<e+n&&a>=t&&a<t+r}var nr={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},He=e=>(...t)=>({_$litDirective$:e,values:t}),Ae=class{constructor(t){}get _$AU(){return this.
_$AM._$AU}_$AT(t,n,r){this._$Ct=t,this._$AM=n,this._$Ci=r}_$AS(t,n){return this.update(t,n)}update(t,n){return this.render(...n)}};var di={},pi=He(class extends Ae{constructor(){super(...arguments),this.ot=di}render(e,t){return t()}update(e,[t,n]){if(Array.isArray(t)){if(Array.isArray(this.
ot)&&this.ot.length===t.length&&t.every((r,o)=>r===this.ot[o]))return re}else if(this.ot===t)return re;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(
t,n)}});var{I:u2}=$n;var rr=e=>e.strings===void 0;var Le=(e,t)=>{let n=e._$AN;if(n===void 0)return!1;for(let r of n)r._$AO?.(t,!1),Le(r,t);return!0},f0=e=>{let t,n;do{if((t=e._$AM)===void 0)break;n=t._$AN,n.delete(
e),e=t}while(n?.size===0)},or=e=>{for(let t;t=e._$AM;e=t){let n=t._$AN;if(n===void 0)t._$AN=n=new Set;else if(n.has(e))break;n.add(e),gi(t)}};function mi(e){this.
_$AN!==void 0?(f0(this),this._$AM=e,or(this)):this._$AM=e}function hi(e,t=!1,n=0){let r=this._$AH,o=this._$AN;if(o!==void 0&&o.size!==0)if(t)if(Array.isArray(r))
for(let i=n;i<r.length;i++)Le(r[i],!1),f0(r[i]);else r!=null&&(Le(r,!1),f0(r));else Le(this,e)}var gi=e=>{e.type==nr.CHILD&&(e._$AP??=hi,e._$AQ??=mi)},d0=class extends Ae{constructor(){
super(...arguments),this._$AN=void 0}_$AT(t,n,r){super._$AT(t,n,r),or(this),this.isConnected=t._$AU}_$AO(t,n=!0){t!==this.isConnected&&(this.isConnected=t,t?this.
reconnected?.():this.disconnected?.()),n&&(Le(this,t),f0(this))}setValue(t){if(rr(this._$Ct))this._$Ct._$AI(t,this);else{let n=[...this._$Ct._$AH];n[this._$Ci]=
t,this._$Ct._$AI(n,this,0)}}disconnected(){}reconnected(){}};var tt=new WeakMap,bi=He(class extends d0{render(e){return j}update(e,[t]){let n=t!==this.G;return n&&this.rt(void 0),(n||this.lt!==this.ct)&&(this.G=t,this.ht=
e.options?.host,this.rt(this.ct=e.element)),j}rt(e){if(this.G!==void 0)if(this.isConnected||(e=void 0),typeof this.G=="function"){let t=this.ht??globalThis,n=tt.
get(t);n===void 0&&(n=new WeakMap,tt.set(t,n)),n.get(this.G)!==void 0&&this.G.call(this.ht,void 0),n.set(this.G,e),e!==void 0&&this.G.call(this.ht,e)}else this.
G.value=e}get lt(){return typeof this.G=="function"?tt.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){
this.rt(this.ct)}});function _(e,t=22){let n=String(e),r=Math.floor((t-1)/2);return n.length>t?`${n.slice(0,t-1-r)}\u2026${n.slice(-r)}`:n}function P(e){let t=String(e),n=[...String(
t.length-1)].map(r=>"\u2070\xB9\xB2\xB3\u2074\u2075\u2076\u2077\u2078\u2079"[Number(r)]).join("");return t.length>15?`\u2248 ${t[0]}.${t[1]}\xD710${n}`:t.replace(
/\B(?=(\d{3})+$)/g,",")}function D(e,t,n=`${t}s`){return`${_(e)} ${String(e)==="1"?t:n}`}function sr(e,t,n){return _(e)+(/[013678]$/.test(String(e))?t:n)}var oe=e=>sr(
e,"\uC740","\uB294"),Ie=e=>sr(e,"\uC744","\uB97C"),ve=e=>["\uCCAB\uC9F8","\uB458\uC9F8","\uC14B\uC9F8","\uB137\uC9F8","\uB2E4\uC12F\uC9F8","\uC5EC\uC12F\uC9F8"][e-
1]??`${e}\uBC88\uC9F8`;var ee=e=>D(e,"turn"),_i={one:"dial",home:"at twelve",away:"off twelve",value:e=>`hand at ${e}`,prompt:"Click a dial to turn it and its neighbours. Bring every \
hand to twelve.",editPrompt:"Click a dial to move that hand alone.",already:"Every hand is already at twelve."},wi={one:"lamp",home:"off",away:"on",value:e=>["o\
ff","on"][e]??"",prompt:"Click a lamp to switch it and its neighbours. Turn every lamp off.",editPrompt:"Click a lamp to switch it alone.",already:"Every lamp i\
s already off."},xr=e=>e===2?wi:_i;function yi({positions:e,rows:t,columns:n,solutions:r,total:o,proven:i,map:a}){let{one:f,home:l,away:h}=xr(e),b=r==="0"?"none\
 works":`${P(r)} work${r==="1"?"s":""}`;return{firstRow:()=>`Order does not matter, and ${e} turns change nothing, so each ${f} only needs a count below ${e}. G\
uess the counts of the first row (the badges), and make those turns.`,dial:({cell:d,turns:g})=>`Only the ${f} below can still change the ringed one, in column ${d%
n+1}: the others that reach it are decided. ${g?`To leave it ${l},`:`It is ${l} already, so`} the one below must take ${ee(g)}${g?" next":""}.`,row:({row:d,turns:g})=>`${d>
1?"And so on down the board. ":""}To leave all of row ${d+1} ${l}, row ${d+2} has no choice: ${ee(g)} in all.`,lastRow:({wrong:d,turns:g})=>d?`No row is left to\
 fix the last one, which has ${D(d,f)} ${h}. This first row fails.`:`The whole last row is ${l}. This first row works, with ${ee(g)}.`,works:({turns:d})=>`With \
this first row, the last row ends up ${l} by itself: a solution of ${ee(d)}.${d>1?" That alone does not show that it is the cheapest.":""}`,map:({all:d})=>`So c\
hase every first row${a?", one a cell":""}: of ${P(d)}, ${b}.${a?.ties?a.least<a.most?` Totals run from ${a.least} to ${a.most}; stronger green is fewer, and th\
e cheapest ${a.ties>1?`${a.ties} are`:"is"} circled.`:` ${a.ties>1?"Each":"It"} takes ${ee(a.least)}.`:""}${a?` The framed one, ${a.row}, ${a.total<0?"fails":`t\
akes ${a.total}`}.`:""}`,effect:({cell:d})=>`On a solved board, turn ${f} ${d+1} of the first row once${t>1?" and chase":""}. What is left in the last row is th\
at ${f}\u2019s effect.`,sum:()=>`Effects add. Take the last row that an unturned first row leaves, and add an effect for each turn, modulo ${e}. That gives the \
last row with no new chase.`,count:()=>`Which counts make the sum all 0? That is ${D(n,"equation")}, one a column. Solving finds the first rows without trying t\
hem: ${b}.`,cheapest:()=>r==="1"?"This is the only first row that works.":`No first row ${i?"that works":"found so far"} has a lower total than this one.`,witness:({
sum:d})=>`Here is why. Multiply each ${f}\u2019s value by its badge and add up: modulo ${e} that is ${d}, and a solved board has 0.`,invariant:({added:d,sum:g})=>`\
Turning this cross adds its badges, ${d}, a multiple of ${e}. The sum is still ${g}.`,work:({all:d,fast:g})=>`The loop chases every first row. The equations tak\
e ${n+1} chases to set up, and once solved, one for each solution\u2019s total.${BigInt(g)<BigInt(d)?"":" Here that saves nothing."}`,answer:()=>r==="0"?"No tur\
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
already:"\uC774\uBBF8 \uBAA8\uB4E0 \uBC14\uB298\uC774 12\uC2DC\uC785\uB2C8\uB2E4."},vi={one:"\uC804\uAD6C",home:"\uB044",away:"\uCF1C\uC9C4",value:e=>e?"\uCF1C\uC9D0":
"\uAEBC\uC9D0",prompt:"\uC804\uAD6C\uB97C \uB204\uB974\uBA74 \uC0C1\uD558\uC88C\uC6B0\uB3C4 \uD568\uAED8 \uBC14\uB01D\uB2C8\uB2E4. \uBAA8\uB4E0 \uC804\uAD6C\uB97C \uAEBC \uBCF4\uC138\uC694.",
editPrompt:"\uC804\uAD6C\uB97C \uB204\uB974\uBA74 \uADF8 \uC804\uAD6C\uB9CC \uBC14\uB01D\uB2C8\uB2E4.",already:"\uC774\uBBF8 \uBAA8\uB4E0 \uC804\uAD6C\uAC00 \uAEBC\uC838 \uC788\uC2B5\uB2C8\uB2E4."},
ar=e=>e===2?vi:Ai,cr={name:"\uC2DC\uACC4 \uACA9\uC790",things:ar,answer:"\uCD5C\uC18C \uC870\uC791 \uD69F\uC218",impossible:"\uC5B4\uB5BB\uAC8C \uB3CC\uB824\uB3C4 \uD480 \uC218 \uC5C6\uB294 \uD310\uC785\uB2C8\uB2E4. \uC774\uC720\uB294 \uD480\uC774 \uBCF4\uAE30\uC5D0 \uC788\uC2B5\uB2C8\
\uB2E4.",bestFound:"\uCC3E\uC740 \uAC83 \uC911 \uCD5C\uC18C",notProven:e=>`\uCD5C\uC19F\uAC12\uC774\uB77C\uB294 \uC99D\uBA85\uC740 \uC5C6\uC2B5\uB2C8\uB2E4. \uC801\uC5B4\uB3C4 ${e}\
\uBC88\uC740 \uD544\uC694\uD569\uB2C8\uB2E4.`,solutions:e=>e==="1"?"\uC720\uC77C\uD55C \uD574":`\uD574 ${_(e)}\uAC1C \uC911 \uCD5C\uC18C`,rows:"\uD589",columns:"\
\uC5F4",positions:"\uBC29\uD5A5 \uC218",cell:(e,t)=>`${e}\uD589 ${t}\uC5F4`,dial:(e,t,n,r)=>`${e}, ${t}${n!==null?`, ${r?`\uAC00\uC911\uCE58 ${n}`:`\uB3CC\uB9B4 \uD69F\uC218 ${n}`}`:
""}`,turned:"\uB3CC\uB9B0 \uD69F\uC218",left:"\uB0A8\uC740 \uCD5C\uC18C \uD69F\uC218",searching:"\uCD5C\uC18C \uD69F\uC218\uB97C \uCC3E\uB294 \uC911",solved:(e,t)=>`${e}\
\uBC88 \uB9CC\uC5D0 \uC131\uACF5!${t===null?"":t?` \uCD5C\uC18C\uBCF4\uB2E4 ${t}\uBC88 \uB9CE\uC2B5\uB2C8\uB2E4.`:" \uCD5C\uC18C \uD69F\uC218\uC785\uB2C8\uB2E4."}`,
hint:e=>`${e}\uC744 \uB3CC\uB824 \uBCF4\uC138\uC694.`,showSolution:"\uB3CC\uB9B4 \uACF3 \uD45C\uC2DC",playBest:"\uC815\uB2F5 \uC7AC\uC0DD",zoom:"\uD655\uB300",zoomed:(e,t)=>`${e}\
\uBD80\uD130 ${t}\uAE4C\uC9C0\uC785\uB2C8\uB2E4. \uC9C0\uB3C4\uC5D0\uC11C \uB2E4\uB978 \uACF3\uC744 \uACE0\uB97C \uC218 \uC788\uC2B5\uB2C8\uB2E4.`,pan:{back:"\uC67C\uCABD\
\uC73C\uB85C",up:"\uC704\uB85C",down:"\uC544\uB798\uB85C",forward:"\uC624\uB978\uCABD\uC73C\uB85C"},stopped:"\uD0D0\uC0C9\uC744 \uBA48\uCDC4\uC2B5\uB2C8\uB2E4.",
stoppedEarly:"\uD574\uB97C \uCC3E\uAE30 \uC804\uC5D0 \uD0D0\uC0C9\uC744 \uBA48\uCDC4\uC2B5\uB2C8\uB2E4.",resume:"\uC774\uC5B4\uC11C \uD0D0\uC0C9",board:"\uC2DC\uACC4 \uD310",
turnsPicture:"\uB3CC\uB9B4 \uD69F\uC218",weightsPicture:"\uAC00\uC911\uCE58",steps({positions:e,rows:t,columns:n,solutions:r,total:o,proven:i,map:a}){let{one:f,
home:l,away:h}=ar(e),b=`\uC131\uACF5\uD558\uB294 \uAC83\uC740 ${r==="0"?"\uD558\uB098\uB3C4 \uC5C6\uC2B5\uB2C8\uB2E4":`${P(r)}\uAC00\uC9C0\uC785\uB2C8\uB2E4`}.`;
return{firstRow:()=>`\uC21C\uC11C\uB294 \uC0C1\uAD00\uC5C6\uACE0 ${e}\uBC88 \uC870\uC791\uD558\uBA74 \uC81C\uC790\uB9AC\uC774\uBBC0\uB85C, ${f}\uB9C8\uB2E4 ${e}\
\uBCF4\uB2E4 \uC791\uC740 \uD69F\uC218\uB9CC \uC815\uD558\uBA74 \uB429\uB2C8\uB2E4. \uCCAB \uD589\uC758 \uD69F\uC218\uB97C \uBC30\uC9C0\uCC98\uB7FC \uC815\uD558\uACE0 \uC870\uC791\uD588\uC2B5\uB2C8\uB2E4.`,
dial:({cell:d,turns:g})=>`\uD14C\uB450\uB9AC \uCE5C ${d%n+1}\uC5F4 ${f}\uB97C \uBC14\uAFC0 \uC218 \uC788\uB294 \uAC83 \uC911 \uB0A8\uC740 \uAC83\uC740 \uBC14\uB85C \uC544\uB798\uBFD0\uC785\uB2C8\uB2E4. ${g?
`\uC774 ${f}\uB97C ${l}\uB824\uBA74 \uC544\uB798\uB97C ${g}\uBC88 \uC870\uC791\uD574\uC57C \uD569\uB2C8\uB2E4.`:"\uC774\uBBF8 \uB9DE\uC544 \uC788\uC73C\uB2C8 \uC544\uB798\uB294 0\uBC88\uC774\uC5B4\uC57C \uD569\uB2C8\uB2E4."}`,
row:({row:d,turns:g})=>`${d>1?"\uC774\uB807\uAC8C \uACC4\uC18D \uB0B4\uB824\uAC11\uB2C8\uB2E4. ":""}${d+1}\uD589\uC744 \uBAA8\uB450 ${l}\uB824\uBA74 ${d+2}\uD589\uC758 \uD69F\uC218\
\uB294 \uC800\uC808\uB85C \uC815\uD574\uC9D1\uB2C8\uB2E4. \uBAA8\uB450 ${g}\uBC88\uC785\uB2C8\uB2E4.`,lastRow:({wrong:d,turns:g})=>d?`\uB9C8\uC9C0\uB9C9 \uD589\uC740 \uACE0\uCCD0 \uC904 \uD589\uC774 \uC5C6\uB294\uB370 ${h}\
 ${f}\uAC00 ${d}\uAC1C \uB0A8\uC558\uC2B5\uB2C8\uB2E4. \uC774 \uCCAB \uD589\uC740 \uC2E4\uD328\uC785\uB2C8\uB2E4.`:`\uB9C8\uC9C0\uB9C9 \uD589\uAE4C\uC9C0 \uBAA8\uB450 \uB9DE\uC558\uC2B5\uB2C8\uB2E4. \uC774 \uCCAB \uD589\uC740 ${g}\
\uBC88 \uB9CC\uC5D0 \uC131\uACF5\uD569\uB2C8\uB2E4.`,works:({turns:d})=>`\uC774 \uCCAB \uD589\uC774\uB77C\uBA74 \uB9C8\uC9C0\uB9C9 \uD589\uAE4C\uC9C0 \uC800\uC808\uB85C \uB9DE\uC2B5\uB2C8\uB2E4. ${d}\
\uBC88\uC9DC\uB9AC \uD574\uC785\uB2C8\uB2E4.${d>1?" \uC774\uAC83\uB9CC\uC73C\uB85C\uB294 \uCD5C\uC18C\uC778\uC9C0 \uC54C \uC218 \uC5C6\uC2B5\uB2C8\uB2E4.":""}`,
map:({all:d})=>`\uADF8\uB798\uC11C \uCCAB \uD589 ${P(d)}\uAC00\uC9C0\uB97C ${a?"\uD55C \uCE78\uC5D0 \uD558\uB098\uC529 ":""}\uBAA8\uB450 \uD574 \uBD05\uB2C8\uB2E4. ${b}${a?.
ties?a.least<a.most?` \uD69F\uC218\uB294 ${a.least}~${a.most}\uBC88\uC785\uB2C8\uB2E4. \uC801\uC744\uC218\uB85D \uCD08\uB85D\uC0C9\uC774 \uB69C\uB837\uD558\uACE0, \uB3D9\uADF8\uB780 \uCE78\uC774 \uCD5C\uC18C\uC785\uB2C8\uB2E4.`:
` ${a.ties>1?"\uBAA8\uB450 ":""}${a.least}\uBC88\uC774 \uB4ED\uB2C8\uB2E4.`:""}${a?` \uD14C\uB450\uB9AC \uCE5C ${a.row}\uC758 \uACB0\uACFC\uB294 ${a.total<0?"\uC2E4\uD328":
`${a.total}\uBC88`}\uC785\uB2C8\uB2E4.`:""}`,effect:({cell:d})=>`\uB2E4 \uB9DE\uCD98 \uD310\uC5D0\uC11C \uCCAB \uD589\uC758 ${ve(d+1)} ${f}\uB9CC \uD55C \uBC88 \uC870\uC791${t>
1?"\uD558\uACE0 \uB05D\uAE4C\uC9C0 \uB0B4\uB824\uAC11\uB2C8\uB2E4":"\uD569\uB2C8\uB2E4"}. \uB9C8\uC9C0\uB9C9 \uD589\uC5D0 \uB0A8\uB294 \uAC12\uC774 \uC774 ${f}\uC758\
 \uD6A8\uACFC\uC785\uB2C8\uB2E4.`,sum:()=>`\uD6A8\uACFC\uB294 \uB354\uD574\uC9D1\uB2C8\uB2E4. \uCCAB \uD589\uC744 \uADF8\uB300\uB85C \uB450\uC5C8\uC744 \uB54C\uC758 \uB9C8\uC9C0\uB9C9 \uD589\uC5D0 \uAC01 \uD6A8\uACFC\uB97C \uD69F\uC218\uB9CC\uD07C \uB354\uD558\uBA74(mod ${e}\
), \uB2E4\uC2DC \uB0B4\uB824\uAC00\uC9C0 \uC54A\uC544\uB3C4 \uB9C8\uC9C0\uB9C9 \uD589\uC744 \uC555\uB2C8\uB2E4.`,count:()=>`\uD569\uC744 \uBAA8\uB450 0\uC73C\uB85C \uB9CC\uB4DC\uB294 \uD69F\uC218\uB294? \uC5F4\uB9C8\uB2E4 \uD558\uB098\uC529, \uBC29\uC815\uC2DD ${n}\
\uAC1C\uB97C \uD480\uBA74 \uCCAB \uD589\uC744 \uC77C\uC77C\uC774 \uD574 \uBCF4\uC9C0 \uC54A\uC544\uB3C4 \uB429\uB2C8\uB2E4. ${b}`,cheapest:()=>r==="1"?"\uC131\uACF5\uD558\uB294 \uCCAB \uD589\
\uC740 \uC774\uAC83\uBFD0\uC785\uB2C8\uB2E4.":`${i?"\uC131\uACF5\uD558\uB294":"\uC9C0\uAE08\uAE4C\uC9C0 \uCC3E\uC740"} \uCCAB \uD589 \uC911\uC5D0 \uC774\uBCF4\uB2E4 \uD69F\uC218\uAC00 \uC801\uC740 \uAC83\uC740 \uC5C6\uC2B5\uB2C8\uB2E4.`,
witness:({sum:d})=>`\uC774\uC720\uB294 \uC774\uB807\uC2B5\uB2C8\uB2E4. ${f}\uC758 \uAC12\uC5D0 \uBC30\uC9C0\uC758 \uC218\uB97C \uACF1\uD574 \uBAA8\uB450 \uB354\uD558\uBA74 mod ${e}\
\uC5D0\uC11C ${d}\uC778\uB370, \uB2E4 \uB9DE\uCD98 \uD310\uC774\uB77C\uBA74 0\uC774\uC5B4\uC57C \uD569\uB2C8\uB2E4.`,invariant:({added:d,sum:g})=>`\uC774 \uC2ED\uC790\uB97C \uB3CC\uB9AC\uBA74 \uBC30\uC9C0\uC758\
 \uD569 ${d}\uB9CC\uD07C \uB298\uC5B4\uB098\uB294\uB370, ${e}\uC758 \uBC30\uC218\uB77C\uC11C \uD569\uC740 \uC5EC\uC804\uD788 ${g}\uC785\uB2C8\uB2E4.`,work:({all:d,
fast:g})=>`\uBC18\uBCF5\uBB38\uC740 \uCCAB \uD589\uB9C8\uB2E4 \uD55C \uBC88\uC529 \uB0B4\uB824\uAC11\uB2C8\uB2E4. \uBC29\uC815\uC2DD\uC740 \uC138\uC6B8 \uB54C ${n+
1}\uBC88, \uD47C \uB4A4\uC5D0\uB294 \uD574\uB9C8\uB2E4 \uD55C \uBC88\uC529 \uB0B4\uB824\uAC11\uB2C8\uB2E4.${BigInt(g)<BigInt(d)?"":" \uC774 \uD310\uC5D0\uC11C\uB294 \uC774\uB4DD\uC774 \uC5C6\uC2B5\uB2C8\uB2E4."}`,
answer:()=>r==="0"?"\uC5B4\uB514\uB97C \uC870\uC791\uD574\uB3C4 \uBC30\uC9C0\uB97C \uACF1\uD55C \uD569\uC774 \uBCC0\uD558\uC9C0 \uC54A\uC73C\uB2C8 0\uC774 \uB420 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4. \uC815\uB2F5\uC740 -1\uC785\uB2C8\uB2E4.":
`${i?"":"\uCC3E\uC740 \uAC83 \uC911 "}\uAC00\uC7A5 \uC801\uC740 \uD574\uB294 ${o?"\uC774 \uD310\uC744 \uBC30\uC9C0\uB9CC\uD07C \uC870\uC791\uD558\uB294 \uAC83\uC73C\uB85C, ":
""}\uBAA8\uB450 ${o}\uBC88\uC785\uB2C8\uB2E4. ${i?"\uC774\uAC83\uC774 \uC815\uB2F5\uC785\uB2C8\uB2E4.":"\uB354 \uC801\uC740 \uD574\uAC00 \uC788\uC744 \uC218\uB3C4 \uC788\uC2B5\uB2C8\uB2E4."}`}},
invitations:{row:"1\uD589\uC744 \uB20C\uB7EC \uCCAB \uD589\uC744 \uBC14\uAFD4 \uBCF4\uC138\uC694.",map:"\uCE78\uC744 \uB204\uB974\uBA74 \uADF8 \uCCAB \uD589\uC73C\uB85C \uB0B4\uB824\uAC00 \uBD05\uB2C8\uB2E4.",
effect:"1\uD589\uC744 \uB20C\uB7EC \uB2E4\uB978 \uD6A8\uACFC\uB3C4 \uBCF4\uC138\uC694.",sum:"\uC904\uC744 \uB204\uB974\uBA74 \uADF8 \uD6A8\uACFC\uB97C \uD55C \uBC88 \uB354 \uB354\uD569\uB2C8\uB2E4.",
witness:"\uC544\uBB34 \uACF3\uC774\uB098 \uB20C\uB7EC \uD569\uC744 \uBC14\uAFD4 \uBCF4\uC138\uC694."},firstRow:"\uCCAB \uD589",lastRow:"\uB9C8\uC9C0\uB9C9 \uD589",
unturned:"\uADF8\uB300\uB85C \uB458 \uB54C",effect:e=>`\uD6A8\uACFC ${e}`,outcome:e=>e<0?"\uC2E4\uD328":`\uCD1D \uD69F\uC218 ${e}`,firstRows:["\uBAA8\uB4E0 \uCCAB \uD589",
"\uC131\uACF5\uD558\uB294 \uCCAB \uD589"],chases:["\uBC18\uBCF5\uBB38\uC774 \uB0B4\uB824\uAC00\uB294 \uD69F\uC218","\uBC29\uC815\uC2DD\uC744 \uC4F8 \uB54C \uB0B4\uB824\uAC00\uB294 \uD69F\uC218"]};var nt={en:ir,ko:cr};var ki=[31,150,138];function ur(e,t,{rows:n,columns:r,positions:o}){[e.width,e.height]=[r,n];let i=new ImageData(r,n),a=Array.from({length:o},(h,b)=>[...ki,b&&60+195*b/(o-1)]),f=new Uint32Array(
Uint8Array.from(a.flat()).buffer),l=new Uint32Array(i.data.buffer);for(let h=0;h<t.length;h++)l[h]=f[t[h]??0]??0;return e.getContext("2d")?.putImageData(i,0,0),
e}var Si=64,[se,rt,ot]=[200,16,22],fr={en:{size:e=>`${e} positions`,rows:"Its rows, with 0 for twelve:",lamps:"Its rows, with 1 for on:"},ko:{size:e=>`${e}\uBC29\uD5A5`,
rows:"12\uC2DC\uB97C 0\uC73C\uB85C \uC801\uC740 \uAC01 \uD589:",lamps:"\uCF1C\uC9C4 \uACF3\uC744 1\uB85C \uC801\uC740 \uAC01 \uD589:"}},lr=({drawn:e,language:t})=>`${e.
rows}\xD7${e.columns}, ${fr[t].size(e.positions)}`;function Ci(e){if(!er(e))return;let[t,n,r]=[et(e),tr(e),nt[e.language]],o=[[t.hands,r.board]];t.badges.length>
0&&o.push([t.badges,t.areWeights?r.weightsPicture:r.turnsPicture]);let i=Math.max(24,Math.min(se,se*t.rows/t.columns)),[a,f]=[se/t.columns,i/t.rows],l=([b,d],g)=>ye`<g transform="translate(${2+
g*(se+rt)} ${ot})"> <text class="caption" x="${se/2}" y="${-ot/2}">${d}</text> <rect class="well" width="${se}" height="${i}"/> <image width="${se}" height="${i}" preserveAspectRatio="none" image-rendering="optimizeSpeed" href="${ur(
document.createElement("canvas"),b,t).toDataURL()}"/> <rect class="mark" x="${n.left*a}" y="${n.top*f}" width="${n.columns*a}" height="${n.rows*f}"/> </g>`,h=o.
length*(se+rt)-rt+4;return{width:h,height:ot+i+2,widest:h,body:ye`${o.map(l)}`}}var dr={heading:e=>l0(e).isOn?lr(e):"",overview:Ci,describe(e){let{rows:t,columns:n,
hands:r,positions:o}=e.drawn,i=`${nt[e.language].name} (${lr(e)}).`;if(e.explanation||r.length>Si)return i;let a=(f,l)=>r.subarray(l*n,(l+1)*n).join(" ");return`${i}\
 ${fr[e.language][o===2?"lamps":"rows"]} ${Array.from({length:t},a).join(" / ")}.`}};var pr=e=>({python:`def solution(clockHands):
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
`});var Ni=300,mr=(e,t)=>({puzzle:"clocks",input:e,positions:t}),xt=(e,t)=>Array(e).fill(t.repeat(e)).join("/"),st=(e,t)=>ne(n=>n.surprise(mr(xt(e,"0"),t),1)),hr={words:{
en:In,ko:Dn},picture:dr,marking:{whole:{label:{en:"Whole rows",ko:"\uD589 \uC804\uCCB4"},of:e=>e.replace(/c\d+$/,"")}},number:"131702",original:"https://school.\
programmers.co.kr/learn/courses/30/lessons/131702",starters:pr,call:{mains:{python:Hn,cpp:Fn,c:Pn,java:Ln},argument:'text.trim().split("\\n").slice(1).map((row) \
=> row.split(" ").map(Number))'},looksLike:/^[^\d]*[[{]\s*[[{]/,isQuick:({input:e="",positions:t})=>e.length<=Ni&&!t,examples:[{label:{en:"Three turns",ko:"3\uD68C\uBA74 \
\uB05D"},setup:{input:"0330/3223/0320/0333"}},{label:{en:"First found is not best",ko:"\uCC98\uC74C \uCC3E\uC740 \uD574\uB294 \uC624\uB2F5"},setup:{input:"0130/\
1200/3022/0200"}},{label:{en:"Lights Out 5\xD75",ko:"\uB77C\uC774\uCE20 \uC544\uC6C3 5\xD75"},setup:{input:xt(5,"1"),positions:"2"}},{label:{en:"12 positions",ko:"\
12\uBC29\uD5A5 \uC2DC\uACC4"},setup:()=>st(4,"12")},{label:{en:"Unsolvable",ko:"\uD480 \uC218 \uC5C6\uB294 \uD310"},setup:{input:"1000/0000/0000/0000"}},{label:{
en:"30\xD730: a billion solutions",ko:"30\xD730: \uD574\uAC00 10\uC5B5 \uAC1C"},setup:()=>st(30)},{label:{en:"39\xD739: a long search",ko:"39\xD739: \uC624\uB798 \uAC78\uB9AC\uB294 \uD0D0\uC0C9"},
setup:()=>st(39)},{label:{en:"255\xD7255: a fractal",ko:"255\xD7255: \uD504\uB799\uD138"},setup:()=>mr(xt(255,"1"),"2")}]};var gr={tab:"Digits",title:"Digit tiles",rule:({tiles:e})=>`With ${e===void 0?"one tile of each digit":"the tiles in the tray"}, which number can you make that \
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
"above-largest":["N\uC774 9876543210\uBCF4\uB2E4 \uD070 \uACBD\uC6B0","\uADF8\uBCF4\uB2E4 \uD070 \uC218\uB294 \uB9CC\uB4E4 \uC218 \uC5C6\uC73C\uB2C8 9876543210\uC774 \uC815\uB2F5\uC785\uB2C8\uB2E4."]}};var Ti={exact:({digits:e})=>`${_(e)} itself can be spelt.`,copy:({digits:e})=>e?`Copy N from the left for as long as there are digits for it: ${_(e)}. The next \
one is not available.`:"Not even N\u2019s first digit is available, so there is nothing to copy.",backUp:({digits:e,side:t},n)=>`${n}: further right, no place c\
an take a ${t==="below"?"smaller":"larger"} digit than N has there, so back up to ${e?_(e):"the very start"}.`,break:({digits:e,place:t,side:n},r)=>`${r}: break\
 away at place ${t+1} with ${e.at(-1)}, the closest ${n==="below"?"smaller":"larger"} digit available.`,fill:({digits:e,side:t},n)=>`${n}: to stay close, fill e\
ach place left with the ${t==="below"?"largest":"smallest"} digit available: ${_(e)}.`,otherLength:({digits:e,side:t},n)=>`${n}: no number of N\u2019s length can be \
spelt on this side, so take the ${t==="below"?"largest shorter":"smallest longer"} number: ${_(e)}.`,impossible:(e,t)=>`${t}: no number on this side can be spel\
t.`},p0=({step:e})=>Ti[e.action](e,e.side==="below"?"Below N":"Above N"),Bi={exact:({digits:e})=>`${oe(e)} \uADF8\uB300\uB85C \uB9CC\uB4E4 \uC218 \uC788\uC2B5\uB2C8\uB2E4.`,
copy:({digits:e})=>e?`N\uC744 \uC67C\uCABD\uBD80\uD130 \uADF8\uB300\uB85C \uB530\uB77C \uB9CC\uB4E4\uBA74 ${_(e)}\uAE4C\uC9C0 \uB429\uB2C8\uB2E4. \uADF8\uB2E4\uC74C \uC22B\uC790\uB294 \uC4F8 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4.`:
"N\uC758 \uCCAB \uC22B\uC790\uBD80\uD130 \uC4F8 \uC218 \uC5C6\uC5B4\uC11C, \uADF8\uB300\uB85C \uB530\uB77C \uB9CC\uB4E4 \uBD80\uBD84\uC774 \uC5C6\uC2B5\uB2C8\uB2E4.",
backUp:({digits:e},t)=>`\uB354 \uB4A4\uC5D0\uC11C\uB294 N\uC758 \uC22B\uC790\uBCF4\uB2E4 ${t?"\uC791\uC740":"\uD070"} \uC22B\uC790\uB97C \uB193\uC744 \uC218 \uC5C6\uC73C\uB2C8 ${e?
_(e):"\uB9E8 \uC55E"}\uAE4C\uC9C0 \uB418\uB3CC\uC544\uAC11\uB2C8\uB2E4.`,break:({digits:e,place:t},n)=>`${ve(t+1)} \uC790\uB9AC\uC5D0\uB294 N\uC758 \uC22B\uC790\uBCF4\uB2E4 ${n?
"\uC791\uC740":"\uD070"} \uAC83 \uC911 \uAC00\uC7A5 \uAC00\uAE4C\uC6B4 ${Ie(e.slice(-1))} \uB193\uC2B5\uB2C8\uB2E4. \uC5EC\uAE30\uC11C\uBD80\uD130 N\uACFC \uB2EC\uB77C\uC9D1\uB2C8\uB2E4.`,
fill:({digits:e},t)=>`N\uC5D0 \uCD5C\uB300\uD55C \uBD99\uB3C4\uB85D \uB0A8\uC740 \uC790\uB9AC\uB9C8\uB2E4 \uC4F8 \uC218 \uC788\uB294 \uAC00\uC7A5 ${t?"\uD070":"\
\uC791\uC740"} \uC22B\uC790\uB97C \uB193\uC73C\uBA74 ${_(e)}\uC785\uB2C8\uB2E4.`,otherLength:({digits:e},t)=>`\uAC19\uC740 \uC790\uB9BF\uC218\uB85C\uB294 \uC548 \uB418\uB2C8, ${t?
"\uB354 \uC9E7\uC740 \uC218 \uC911 \uAC00\uC7A5 \uD070":"\uB354 \uAE34 \uC218 \uC911 \uAC00\uC7A5 \uC791\uC740"} ${Ie(e)} \uACE0\uB985\uB2C8\uB2E4.`,impossible:()=>"\
\uC774\uCABD\uC5D0\uB294 \uB9CC\uB4E4 \uC218 \uC788\uB294 \uC218\uAC00 \uC5C6\uC2B5\uB2C8\uB2E4."};function m0({step:e}){let t=e.side==="below";return(e.side?`N\
\uBCF4\uB2E4 ${t?"\uC791\uC740":"\uD070"} \uCABD: `:"")+Bi[e.action](e,t)}var Oi={root:()=>"Each branch adds one unused tile, so each node is a number. Walk the tree depth first, and keep the number nearest to N.",follows:e=>`${_(e)} \
starts like N, so try every tile that is left.`,strays:e=>`${_(e)} does not start like N, so under it all numbers of one length are on one side of N. Try only t\
he smallest and the largest tile left.`,reached:e=>`${_(e)} is N or more. Another tile would only take it further: a dead end.`,zero:()=>"0 is a number, but no \
longer one starts with it: a dead end.",spent:e=>`${_(e)} uses every tile: a dead end.`},Mi={tree:Oi,plan:"Only two numbers can win: the largest that is at most\
 N, and the smallest that is at least N. Build them without a search.",spell:p0,compare:(e,t)=>e===t?`Both are ${_(e)} away. On a tie, the smaller number wins.`:
`The one below is ${_(e)} away and the one above ${_(t)}. The closer wins.`,work:(e,t,n)=>`Tiles placed for this N: ${t?"at least ":""}${P(e)} to walk the tree,\
 and ${P(n)} to build directly.`,answer:e=>e?`The answer is ${_(e)}.`:"Without tiles there is no number, so the answer is -1."},_r={name:"Digit tiles",prompt:"C\
lick tiles to build the number nearest to N.",answer:"Nearest number",impossible:"There are no tiles, so no number can be made.",target:"Target N",changeTiles:"\
Change the tiles",tileCount:e=>`Tiles of ${e}`,tile:(e,t)=>`Place ${e}, ${t} left`,placed:(e,t)=>`Take back ${e} from place ${t}`,empty:"No tiles are placed yet\
.",leadingZero:"A number cannot start with 0.",gap:(e,t)=>`${_(e)} is ${_(t)} away from N.`,best:"Nothing beats that!",behind:e=>e==="0"?"That ties, but the sma\
ller number wins.":`The best is ${_(e)} closer.`,hint:e=>`Place ${e} next.`,neighbours:"Nearest on each side",none:"none",away:e=>`${_(e,12)} away`,branches:{o:"\
goes on",e:"dead end",s:"skipped",g:"no tile"},invitation:"Choose a tile to follow its branch.",searched:e=>`Walking the tree: tiles placed${e?", at least":""}`,
built:"Building directly: tiles placed",steps:Mi};var wr={name:"\uC22B\uC790 \uC870\uAC01",prompt:"\uC870\uAC01\uC744 \uB20C\uB7EC N\uC5D0 \uAC00\uC7A5 \uAC00\uAE4C\uC6B4 \uC218\uB97C \uB9CC\uB4E4\uC5B4 \uBCF4\uC138\uC694.",
answer:"\uAC00\uC7A5 \uAC00\uAE4C\uC6B4 \uC218",impossible:"\uC870\uAC01\uC774 \uC5C6\uC5B4\uC11C \uC5B4\uB5A4 \uC218\uB3C4 \uB9CC\uB4E4 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4.",
target:"\uBAA9\uD45C N",changeTiles:"\uC870\uAC01 \uAC1C\uC218 \uBC14\uAFB8\uAE30",tileCount:e=>`${e} \uC870\uAC01`,tile:(e,t)=>`${e} \uB193\uAE30, ${t}\uAC1C \uB0A8\uC74C`,
placed:(e,t)=>`${ve(t)} \uC790\uB9AC\uC758 ${e} \uBE7C\uAE30`,empty:"\uC544\uC9C1 \uB193\uC740 \uC870\uAC01\uC774 \uC5C6\uC2B5\uB2C8\uB2E4.",leadingZero:"\uC218\uB294 0\uC73C\uB85C\
 \uC2DC\uC791\uD560 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4.",gap:(e,t)=>`${oe(e)} N\uACFC ${_(t)}\uB9CC\uD07C \uCC28\uC774 \uB0A9\uB2C8\uB2E4.`,best:"\uC815\uB2F5\uC785\uB2C8\uB2E4!",
behind:e=>e==="0"?"\uCC28\uC774\uB294 \uAC19\uC9C0\uB9CC \uB354 \uC791\uC740 \uC218\uAC00 \uC815\uB2F5\uC785\uB2C8\uB2E4.":`\uC815\uB2F5\uC740 ${_(e)}\uB9CC\uD07C \uB354 \uAC00\uAE5D\uC2B5\uB2C8\uB2E4\
.`,hint:e=>`\uB2E4\uC74C\uC5D0\uB294 ${Ie(e)} \uB193\uC544 \uBCF4\uC138\uC694.`,neighbours:"\uC591\uCABD\uC5D0\uC11C \uAC00\uC7A5 \uAC00\uAE4C\uC6B4 \uC218",none:"\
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
work:(e,t,n)=>`\uD2B8\uB9AC\uB97C \uB3CC\uBA74 \uC870\uAC01\uC744 ${P(e)}\uD68C${t?" \uC774\uC0C1":""} \uB193\uACE0, \uBC14\uB85C \uB9CC\uB4E4\uBA74 ${P(n)}\uD68C \uB193\uC2B5\
\uB2C8\uB2E4.`,answer:e=>e?`\uC815\uB2F5\uC740 ${_(e)}\uC785\uB2C8\uB2E4.`:"\uC870\uAC01\uC774 \uC5C6\uC5B4 \uC218\uB97C \uB9CC\uB4E4 \uC218 \uC5C6\uC73C\uB2C8 \uC815\uB2F5\uC740 -1\uC785\uB2C8\uB2E4."}};var De={en:_r,ko:wr};var yr=({input:e,answer:t},n,r)=>{if(!/^-?\d{1,15}$/.test(n))return j;let[o,i,a]=[Number(e),Number(t),Number(n)],[f,l]=[Math.min(o,i,a),Math.max(o,i,a)],h=k=>l>
f?(k-f)/(l-f):.5,b=k=>`${2+96*h(k)}%`,d=(k,H,Q)=>ye`<text x="${b(k)}" y="${H}" text-anchor="${h(k)<.35?"start":h(k)>.65?"end":"middle"}">${Q}</text>`,g=k=>De[r].
away(String(Math.abs(k-o))),[A,C]=[`\u2713 ${t} \xB7 ${g(i)}`,`\u2715 ${n} \xB7 ${g(a)}`];return u0`<svg class="number-line" width="100%" height="80" role="img" aria-label="N = ${o}; ${A}; ${C}"> <line x2="100%" y1="40" y2="40"/> <g class="right"><line x1="${b(
o)}" x2="${b(i)}" y1="25" y2="25"/><circle cx="${b(i)}" cy="25" r="5"/>${d(i,13,A)}</g> <g class="wrong"><line x1="${b(o)}" x2="${b(a)}" y1="55" y2="55"/><circle cx="${b(
a)}" cy="55" r="5"/>${d(a,76,C)}</g> <svg x="${b(o)}" y="40" overflow="visible"><rect x="-7" y="-8" width="14" height="16" rx="4"/><text class="target" y="4.5">N</text></svg> </svg>`};var it="slot";var ji={en:e=>`The tiles placed are ${_(e)}.`,ko:e=>`\uB193\uC740 \uC870\uAC01\uC740 ${_(e)}\uC785\uB2C8\uB2E4.`},Ar={describe({drawn:{placed:e,settings:t},language:n,
explanation:r}){let o=e?ji[n](e):De[n].empty;return`${De[n].name} (N = ${_(t.target)}).${r?"":` ${o}`}`}};var at=(e,t)=>e.replace(/^/gm," ".repeat(t)),ke=e=>t=>({python:`${e.python}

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
`});var vr=ke({python:"N = int(input())",cpp:`long long N;
cin >> N;`,c:`long long N;
scanf("%lld", &N);`,java:"long N = in.nextLong();",javascript:"const N = Number(input);"});var kr={words:{en:gr,ko:br},picture:Ar,marking:{placeOf:(e,{moves:t})=>e.startsWith(it)?t[Number(e.slice(it.length))]:e},number:"14629",original:"https://www.ac\
micpc.net/problem/14629",examples:[{label:{en:"A repeated digit",ko:"\uACB9\uCE58\uB294 \uC22B\uC790"},setup:{input:"333"}},{label:{en:"A tie",ko:"\uCC28\uC774\uAC00 \uAC19\uC744 \uB54C"},
setup:{input:"11"}},{label:{en:"A shorter answer",ko:"\uB354 \uC9E7\uC740 \uC815\uB2F5"},setup:{input:"1000"}},{label:{en:"Backing up",ko:"\uC55E\uC790\uB9AC\uB85C \uB418\uB3CC\uC544\uAC00\uAE30"},
setup:{input:"2100"}},{label:{en:"Past the largest",ko:"\uCD5C\uB313\uAC12\uC744 \uB118\uB294 N"},setup:{input:"1000000000000"}},{label:{en:"Other tiles",ko:"\uB2E4\uB978\
 \uC870\uAC01\uC73C\uB85C"},setup:{input:"2025",tiles:"011559"}}],starters:vr,compare:yr};var Sr={tab:"Elevator",title:"The seven-segment elevator",rule:()=>"Flip at least one and at most P segments: how many of the floors 1 to N can the display show\
 instead of X?",original:"BOJ 22251",rules:["A building has floors 1 to N. Its elevator shows the floor on K seven-segment digits, padded with zeros on the left\
, and it stands on floor X.","You may flip at least 1 and at most P segments: a lit one goes dark, and a dark one lights up. Count the floors from 1 to N that t\
he display can then show. The 6 and the 9 have six segments each, and the 7 has three."],format:"One line: N K P X, with 1 \u2264 X \u2264 N < 10^K.",judgeLimits:"\
K \u2264 6 and 1 \u2264 P \u2264 42.",ourLimits:"K \u2264 200 and any P \u2265 0.",pasteExample:`9 1 2 5
-> 4`,lesson:"Count the floors, digit by digit",mistakes:{"counts-current-floor":["Counting X itself","At least one segment must flip, so the real floor never c\
ounts."],"counts-floor-zero":["Counting floor 0","The floors start at 1."],"no-zero-padding":["No zero padding","The display always has K digits, and its leadin\
g zeros can flip too."],"six-without-tail":["A 6 without its top","The 6 lights its top segment, so it is one flip from 5."],"nine-without-tail":["A 9 without i\
ts bottom","The 9 lights its bottom segment, so it is one flip from 3."],"four-segment-seven":["A 7 of four segments","The 7 has three segments, so it is one fl\
ip from 1."]}},Cr={tab:"\uC5D8\uB9AC\uBCA0\uC774\uD130",title:"7\uC138\uADF8\uBA3C\uD2B8 \uC5D8\uB9AC\uBCA0\uC774\uD130",rule:()=>"LED\uB97C 1\uAC1C \uC774\uC0C1 P\uAC1C \uC774\uD558\uB85C \uBC18\uC804\uC2DC\uCF1C\uC11C, X\uCE35 \uB300\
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
"four-segment-seven":["7\uC744 LED \uB124 \uAC1C\uB85C \uADF8\uB9BC","7\uC740 LED\uAC00 \uC138 \uAC1C\uB77C\uC11C 1\uACFC \uD55C \uCE78 \uCC28\uC774\uC785\uB2C8\uB2E4."]}};var Ei={en:{subject:"A seven-segment elevator display",shows:(e,t)=>` It shows ${e===null?"no number":_(e)}, with ${t} of its segments flipped.`},ko:{subject:"7\
\uC138\uADF8\uBA3C\uD2B8 \uC5D8\uB9AC\uBCA0\uC774\uD130 \uB514\uC2A4\uD50C\uB808\uC774",shows:(e,t)=>` LED ${t}\uAC1C\uB97C \uBC18\uC804\uC2DC\uCF30\uACE0, ${e===
null?"\uC22B\uC790 \uBAA8\uC591\uC774 \uC544\uB2D9\uB2C8\uB2E4":`\uBCF4\uC774\uB294 \uC218\uB294 ${_(e)}\uC785\uB2C8\uB2E4`}.`}};function ct({drawn:{settings:e},
explanation:t}){let{floors:n,width:r,flips:o,current:i}=e;return t?.step.kind==="digits"?"":`N = ${_(n)} \xB7 K = ${r} \xB7 P = ${_(o)} \xB7 X = ${_(i)}`}var Nr={
heading:ct,describe(e){let{subject:t,shows:n}=Ei[e.language],r=ct(e)&&` (${ct(e)})`;return`${t}${r}.${e.explanation?"":n(e.drawn.number,e.drawn.flipped)}`}};var Tr=ke({python:"N, K, P, X = map(int, input().split())",cpp:`int N, K, P, X;
cin >> N >> K >> P >> X;`,c:`int N, K, P, X;
scanf("%d %d %d %d", &N, &K, &P, &X);`,java:"int N = in.nextInt(), K = in.nextInt(), P = in.nextInt(), X = in.nextInt();",javascript:"const [N, K, P, X] = input\
.trim().split(/\\s+/).map(Number);"});var Br={words:{en:Sr,ko:Cr},picture:Nr,marking:{whole:{label:{en:"Whole digits",ko:"\uC22B\uC790 \uC804\uCCB4"},of:e=>e.slice(0,-1)}},number:"22251",original:"h\
ttps://www.acmicpc.net/problem/22251",examples:[{label:{en:"One digit",ko:"\uD55C \uC790\uB9AC"},setup:{input:"9 1 2 5"}},{label:{en:"Two digits",ko:"\uB450 \uC790\uB9AC"},
setup:{input:"48 2 5 35"}},{label:{en:"Leading zeros flip too",ko:"\uC55E\uC758 0\uB3C4 \uBC18\uC804"},setup:{input:"100 3 3 8"}},{label:{en:"1001 becomes 7007",
ko:"1001\uC774 7007\uB85C"},setup:{input:"9999 4 2 1001"}},{label:{en:"No other floor",ko:"\uB2E4\uB978 \uCE35\uC774 \uC5C6\uC74C"},setup:{input:"1 1 1 1"}},{label:{
en:"A million floors",ko:"100\uB9CC \uCE35"},setup:{input:"999999 6 12 123456"}},{label:{en:"Too many to loop over",ko:"\uBC18\uBCF5\uBB38\uC73C\uB85C\uB294 \uBD88\uAC00\uB2A5"},
setup:{input:`${"9".repeat(18)} 18 30 ${"123456".repeat(3)}`}}],starters:Tr};var Or={tab:"Remote",title:"The broken remote",rule:({start:e="100"})=>`The TV is on channel ${_(e)} and some keys are broken: how few presses reach channel N?`,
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
n be shorter."]}},Mr={tab:"\uB9AC\uBAA8\uCEE8",title:"\uACE0\uC7A5 \uB09C \uB9AC\uBAA8\uCEE8",rule:({start:e="100"})=>`\uC9C0\uAE08 \uCC44\uB110\uC740 ${_(e)}\uBC88\uC774\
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
"stops-at-limit":["500,000\uAE4C\uC9C0\uB9CC \uD0D0\uC0C9","500,000\uC740 N\uC758 \uC81C\uD55C\uC77C \uBFD0\uC785\uB2C8\uB2E4. \uB354 \uD070 \uCC44\uB110\uC5D0\uC11C \uB0B4\uB824\uC624\uB294 \uCABD\uC774 \uBE60\uB97C \uC218 \uC788\uC2B5\uB2C8\uB2E4."]}};var h0=e=>`1${"0".repeat(e)}`,g0=e=>(e>15?_:P)("9".repeat(e)),b0=({within:e,beyond:t})=>t!==null&&Number(t.presses)<Number(e.presses);var Ge=e=>D(e,"press","presses");function jr({kind:e,from:t,typing:n,key:r,steps:o,presses:i}){let a=r?`press ${r} ${D(o,"time")}`:"you are there",f=e==="direct"?
`Type nothing: from ${_(t)}, ${a}`:`Type ${_(t)}, then ${a}`;return i===null?`${f}. But ${r} is broken, so this route fails.`:`${f}: ${n&&r?`${n} + ${_(o)} = `:
""}${Ge(i)}.`}var Ri={plan:()=>"Typing a channel wipes out all earlier presses. So a shortest route types one channel at most, and then only steps with + or -. \
Which channel?",route:({route:e})=>jr(e),line:({shows:e,channels:t,places:n})=>({typeable:t.length?"A channel can be typed if all its digits work. These are the\
 nearest to N, with the keys that lead from each to N.":"No digit works, so a loop over the channels finds none that can be typed.",cost:`Loop over the channels\
 from 0 to ${g0(n)}. One that can be typed costs its digits plus its distance from N. Keep the cheapest route.`,nearest:t.some(({key:r})=>!r)?"No loop is needed\
: moving away from N never makes a channel cheaper, and here N itself can be typed.":"No loop is needed: moving away from N never makes a channel cheaper. Only \
the nearest on each side matters, and it can be built."})[e],limit:e=>b0(e)?`A loop that stops at 500,000 finds ${Ge(e.within.presses??"")}, and misses channel ${e.
beyond?.from} with ${e.beyond?.presses}. That limit is on N, not on the channels.`:"Here no channel past 500,000 does better, so a loop that stops there is luck\
y. On some other inputs, the best channel lies past it.",spell:({lineup:e})=>p0(e),nines:({nines:e,instead:t})=>`${_(e.from)} and one + take as long as typing ${_(
t.from)}. Either will do; we take the smaller channel.`,work:({places:e,built:t})=>`The loop tries ${P(h0(e))} channels. Building only the nearest, digit by dig\
it, leaves ${t} to try.`,answer:({best:e})=>e?`No route has a smaller sum. ${jr(e)}`:"No route works, so the answer is -1."},Er={name:"Broken remote",prompt:"Pr\
ess the working keys to reach the target channel.",editPrompt:"Click a key to break it or mend it.",answer:"Fewest presses",impossible:"No presses can reach the\
 target: the keys that it takes are broken.",target:"Target N",start:"Start channel",channel:"Channel",brokenKeys:e=>`Broken: ${e||"none"}`,goal:e=>`Target ${e}`,
key:(e,t)=>`Key ${e}${t?", broken":""}`,brokenKey:e=>`Key ${e} is broken. Switch to Edit to mend it.`,progress:(e,t)=>`On channel ${_(e)} after ${Ge(t)}.`,arrived:(e,t)=>`\
There in ${Ge(e)}: ${t==="0"?"the fewest possible!":`${_(t)} more than the best.`}`,hint:e=>`Press ${e}.`,hold:(e,t)=>`Press ${e} \xD7${_(t,12)}`,playBest:"Play\
 the best route",routes:"The routes, on a log scale",route:{direct:"Only + or -",below:"From below",above:"From above",exact:"Type N"},presses:Ge,type:"type",digits:e=>D(
e,"digit"),nothingTyped:"start",broken:e=>`\u2715 ${e} broken`,none:"none",needless:"not needed",untypeable:"cannot be typed",keys:"Keys",cost:"Digits + distanc\
e",halves:["Best up to 500,000","Best past it"],axes:"\u2191 presses   \u2192 channel   \u25CF typeable (a sample)",loopWork:"Loop: channels tried",buildWork:"B\
uilding: channels tried",steps:Ri};function Rr({kind:e,from:t,typing:n,key:r,steps:o,presses:i}){let a=e==="direct"?`\uC22B\uC790 \uC5C6\uC774 ${_(t)}\uBC88\uC5D0\uC11C`:`${_(t)}\uBC88\uC744 \uC785\uB825\uD558\uACE0`;
return i===null?`${a} ${r} \uBC84\uD2BC\uC744 \uB20C\uB7EC\uC57C \uD558\uB294\uB370, \uACE0\uC7A5\uC774\uB77C \uAC08 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4.`:r?`${a} ${r}\
 \uBC84\uD2BC\uC744 ${_(o)}\uD68C \uB204\uB974\uBA74 ${n?`${n} + ${_(o)} = `:"\uBAA8\uB450 "}${_(i)}\uD68C\uC785\uB2C8\uB2E4.`:`${n?`${_(t)}\uBC88\uC744 \uADF8\uB300\uB85C \uC785\uB825\uD558\uBA74`:
`\uC774\uBBF8 ${_(t)}\uBC88\uC5D0 \uC788\uC73C\uB2C8`} ${i}\uD68C\uC785\uB2C8\uB2E4.`}var Ur={name:"\uACE0\uC7A5 \uB09C \uB9AC\uBAA8\uCEE8",prompt:"\uBA40\uCA61\uD55C \uBC84\uD2BC\uB9CC \uB20C\uB7EC\uC11C \
\uBAA9\uD45C \uCC44\uB110\uB85C \uC774\uB3D9\uD574 \uBCF4\uC138\uC694.",editPrompt:"\uBC84\uD2BC\uC744 \uB204\uB974\uBA74 \uACE0\uC7A5 \uB0B4\uAC70\uB098 \uACE0\uCE60 \uC218 \uC788\uC2B5\uB2C8\uB2E4.",
answer:"\uBC84\uD2BC\uC744 \uB204\uB974\uB294 \uCD5C\uC18C \uD69F\uC218",impossible:"\uD544\uC694\uD55C \uBC84\uD2BC\uC774 \uACE0\uC7A5\uC774\uB77C, \uC5B4\uB5BB\uAC8C \uB20C\uB7EC\uB3C4 \uBAA9\uD45C \uCC44\uB110\uC5D0 \uAC08 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4.",
target:"\uBAA9\uD45C \uCC44\uB110 N",start:"\uC2DC\uC791 \uCC44\uB110",channel:"\uCC44\uB110",brokenKeys:e=>`\uACE0\uC7A5: ${e||"\uC5C6\uC74C"}`,goal:e=>`\uBAA9\uD45C ${e}`,
key:(e,t)=>`${e} \uBC84\uD2BC${t?", \uACE0\uC7A5":""}`,brokenKey:e=>`${e} \uBC84\uD2BC\uC740 \uACE0\uC7A5\uC785\uB2C8\uB2E4. \uD3B8\uC9D1\uC5D0\uC11C \uACE0\uCE60 \uC218 \uC788\uC2B5\uB2C8\uB2E4.`,
progress:(e,t)=>`${_(t)}\uD68C \uB20C\uB800\uACE0, \uC9C0\uAE08 \uCC44\uB110\uC740 ${_(e)}\uBC88\uC785\uB2C8\uB2E4.`,arrived:(e,t)=>`${_(e)}\uD68C \uB9CC\uC5D0 \uB3C4\uCC29! ${t===
"0"?"\uCD5C\uC18C \uD69F\uC218\uC785\uB2C8\uB2E4.":`\uCD5C\uC18C\uBCF4\uB2E4 ${_(t)}\uD68C \uB9CE\uC2B5\uB2C8\uB2E4.`}`,hint:e=>`${e} \uBC84\uD2BC\uC744 \uB20C\uB7EC \uBCF4\uC138\uC694.`,
hold:(e,t)=>`${e} \uBC84\uD2BC ${_(t,12)}\uD68C \uB204\uB974\uAE30`,playBest:"\uCD5C\uB2E8 \uACBD\uB85C \uC7AC\uC0DD",routes:"\uACBD\uB85C \uBE44\uAD50 (\uB85C\uADF8 \uB208\uAE08)",
route:{direct:"+, -\uB9CC \uC4F0\uAE30",below:"\uC544\uB798\uC5D0\uC11C",above:"\uC704\uC5D0\uC11C",exact:"N \uBC14\uB85C \uC785\uB825"},presses:e=>`${_(e)}\uD68C`,
type:"\uC785\uB825",digits:e=>`${e}\uC790\uB9AC`,nothingTyped:"\uC2DC\uC791 \uCC44\uB110",broken:e=>`\u2715 ${e} \uACE0\uC7A5`,none:"\uC5C6\uC74C",needless:"\uD544\uC694 \
\uC5C6\uC74C",untypeable:"\uC785\uB825\uD560 \uC218 \uC5C6\uC74C",keys:"\uB204\uB97C \uBC84\uD2BC",cost:"\uC790\uB9BF\uC218 + \uAC70\uB9AC",halves:["500,000 \uC774\uD558 \
\uC911 \uCD5C\uC18C","500,000 \uCD08\uACFC \uC911 \uCD5C\uC18C"],axes:"\u2191 \uD69F\uC218   \u2192 \uCC44\uB110   \u25CF \uC785\uB825 \uAC00\uB2A5\uD55C \uCC44\uB110 (\uC77C\uBD80)",
loopWork:"\uBC18\uBCF5\uBB38: \uD655\uC778\uD55C \uCC44\uB110",buildWork:"\uC9C1\uC811 \uB9CC\uB4E4\uAE30: \uD655\uC778\uD55C \uCC44\uB110",steps:{plan:()=>"\uCC44\uB110\uC744\
 \uC785\uB825\uD558\uBA74 \uADF8 \uC804\uC5D0 \uB204\uB978 \uAC83\uC740 \uC758\uBBF8\uAC00 \uC5C6\uC2B5\uB2C8\uB2E4. \uADF8\uB798\uC11C \uCD5C\uB2E8 \uACBD\uB85C\uB294 \uCC44\uB110 \uBC88\uD638\uB97C \uCD5C\uB300 \uD55C \uBC88\uB9CC \uC785\uB825\uD558\uACE0, \uADF8 \uB4A4\uB85C\uB294 +\uB098 -\uB9CC \uB204\uB985\uB2C8\uB2E4. \uC5B4\uB290 \uCC44\uB110\uC774 \uC88B\uC744\uAE4C\uC694?",
route:({route:e})=>Rr(e),line:({shows:e,channels:t,places:n})=>({typeable:t.length?"\uBAA8\uB4E0 \uC790\uB9AC\uC758 \uBC84\uD2BC\uC774 \uBA40\uCA61\uD55C \uCC44\uB110\uB9CC \uC785\uB825\uD560 \uC218 \uC788\uC2B5\uB2C8\uB2E4. \uADF8\uC911 N\uC5D0 \uAC00\uAE4C\uC6B4 \uCC44\uB110\uACFC, \uAC70\uAE30\uC11C N\uAE4C\uC9C0 \uAC00\uB294 \uBC84\uD2BC\uC785\uB2C8\uB2E4.":
"\uBA40\uCA61\uD55C \uC22B\uC790 \uBC84\uD2BC\uC774 \uC5C6\uC5B4\uC11C, \uBC18\uBCF5\uBB38\uC73C\uB85C \uBAA8\uB450 \uD655\uC778\uD574\uB3C4 \uC785\uB825\uD560 \uC218 \uC788\uB294 \uCC44\uB110\uC774 \uC5C6\uC2B5\uB2C8\uB2E4.",
cost:`0\uBC88\uBD80\uD130 ${g0(n)}\uBC88\uAE4C\uC9C0 \uBAA8\uB450 \uD655\uC778\uD569\uB2C8\uB2E4. \uC785\uB825\uD560 \uC218 \uC788\uB294 \uCC44\uB110\uC758 \uBE44\uC6A9\uC740 \uC790\uB9BF\uC218 + N\uAE4C\uC9C0\uC758 \uAC70\uB9AC\uC774\uACE0, \uAC00\uC7A5 \uC2FC \uACBD\uB85C\uB97C \uAE30\uC5B5\uD569\uB2C8\uB2E4.`,
nearest:`N\uC5D0\uC11C \uBA40\uC5B4\uC9C8\uC218\uB85D \uBE44\uC6A9\uC740 \uC904\uC9C0 \uC54A\uC73C\uB2C8 \uBC18\uBCF5\uBB38\uC774 \uD544\uC694 \uC5C6\uC2B5\uB2C8\uB2E4. ${t.
some(({key:r})=>!r)?"\uC5EC\uAE30\uC11C\uB294 N\uC744 \uBC14\uB85C \uC785\uB825\uD560 \uC218 \uC788\uC2B5\uB2C8\uB2E4.":"\uC591\uCABD\uC5D0\uC11C \uAC00\uC7A5 \uAC00\uAE4C\uC6B4 \uCC44\uB110\uB9CC \uB9CC\uB4E4\uC5B4 \uBCF4\uBA74 \uB429\uB2C8\uB2E4."}`})[e],
limit:e=>b0(e)?`500,000\uBC88\uC5D0\uC11C \uBA48\uCD94\uBA74 ${e.within.presses}\uD68C\uAC00 \uB098\uC624\uACE0, ${e.beyond?.presses}\uD68C\uBA74 \uB418\uB294 ${e.
beyond?.from}\uBC88\uC744 \uB193\uCE69\uB2C8\uB2E4. 500,000\uC740 N\uC758 \uC81C\uD55C\uC77C \uBFD0\uC785\uB2C8\uB2E4.`:"\uC774 \uC785\uB825\uC740 500,000\uBC88 \uB108\uBA38\uC5D0 \uB354 \uB098\uC740 \uCC44\uB110\uC774 \uC5C6\uC5B4\uC11C, \uAC70\uAE30\uC11C \uBA48\uCDB0\
\uB3C4 \uC6B0\uC5F0\uD788 \uB9DE\uC2B5\uB2C8\uB2E4. \uB2E4\uB978 \uC785\uB825\uC5D0\uC11C\uB294 \uCD5C\uC120\uC758 \uCC44\uB110\uC774 \uADF8 \uB108\uBA38\uC5D0 \uC788\uAE30\uB3C4 \uD569\uB2C8\uB2E4.",
spell:({lineup:e})=>m0(e),nines:({nines:e,instead:t})=>`${_(e.from)}\uBC88\uC744 \uC785\uB825\uD558\uACE0 +\uB97C 1\uD68C \uB20C\uB7EC\uB3C4 ${_(t.from)}\uBC88 \uC785\uB825\uACFC \uD69F\
\uC218\uAC00 \uAC19\uC2B5\uB2C8\uB2E4. \uC5EC\uAE30\uC11C\uB294 \uC791\uC740 \uCC44\uB110\uC744 \uACE0\uB985\uB2C8\uB2E4.`,work:({places:e,built:t})=>`\uBC18\uBCF5\uBB38\uC740 \uCC44\uB110 ${P(
h0(e))}\uAC1C\uB97C \uD655\uC778\uD569\uB2C8\uB2E4. \uD55C \uC790\uB9AC\uC529 \uC9C1\uC811 \uB9CC\uB4E4\uBA74 \uD655\uC778\uD560 \uCC44\uB110\uC740 ${t}\uAC1C\uC785\uB2C8\uB2E4.`,
answer:({best:e})=>e?`\uC774\uBCF4\uB2E4 \uD569\uC774 \uC791\uC740 \uACBD\uB85C\uB294 \uC5C6\uC2B5\uB2C8\uB2E4. ${Rr(e)}`:"\uAC08 \uC218 \uC788\uB294 \uACBD\uB85C\uAC00 \uC5C6\uC5B4\uC11C \uC815\uB2F5\uC740 -1\uC785\uB2C8\uB2E4."}};var ut={en:Er,ko:Ur};function Pr({drawn:{tv:e,keys:t},language:n}){let r=[...t].filter((o,i)=>e.settings.broken[i]).join(" ");return`N = ${_(e.settings.target)} \xB7 ${ut[n].brokenKeys(
r)}`}var Fr={heading:e=>e.explanation?Pr(e):"",describe(e){let t=ut[e.language],{channel:n,presses:r}=e.drawn.tv;return`${t.name} (${Pr(e)}).${e.explanation?"":
` ${t.progress(n,r)}`}`}};var Hr=ke({python:`N = int(input())
M = int(input())
broken = set(map(int, input().split())) if M else set()`,cpp:`int N, M;
cin >> N >> M;
vector<int> broken(M);
for (int& key : broken) cin >> key;`,c:`int N, M, broken[10];
scanf("%d %d", &N, &M);
for (int i = 0; i < M; i++) scanf("%d", &broken[i]);`,java:`int N = in.nextInt(), M = in.nextInt();
boolean[] broken = new boolean[10];
for (int i = 0; i < M; i++) broken[in.nextInt()] = true;`,javascript:"const [N, M, ...broken] = input.trim().split(/\\s+/).map(Number);"});var Lr={words:{en:Or,ko:Mr},picture:Fr,number:"1107",original:"https://www.acmicpc.net/problem/1107",examples:[{label:{en:"Type, then step",ko:"\uC785\uB825\uD558\uACE0 \uC774\uB3D9"},
setup:{input:"5457 3 6 7 8"}},{label:{en:"Only + is best",ko:"+\uB9CC \uB204\uB974\uBA74 \uCD5C\uC120"},setup:{input:"101 0"}},{label:{en:"No broken key",ko:"\uACE0\uC7A5\
 \uC5C6\uC74C"},setup:{input:"14124 0"}},{label:{en:"A longer channel wins",ko:"\uB354 \uAE34 \uCC44\uB110\uC774 \uC720\uB9AC"},setup:{input:"888 3 7 8 9"}},{label:{
en:"From above 500,000",ko:"500,000 \uC704\uC5D0\uC11C \uB0B4\uB824\uC624\uAE30"},setup:{input:"500000 8 0 2 3 4 6 7 8 9"}},{label:{en:"Only 0 works",ko:"0\uB9CC \uBA40\uCA61\uD568"},
setup:{input:"6 9 1 2 3 4 5 6 7 8 9"}},{label:{en:"Unreachable",ko:"\uAC08 \uC218 \uC5C6\uB294 \uCC44\uB110"},setup:{input:"7 3 7 + -"}}],starters:Hr};var fe={elevator:Br,remote:Lr,digits:kr,clocks:hr},Ir=(e,t,n)=>fe[e].words[n].mistakes[t]??[t,""];var Ui={verdicts:{wrong:"Wrong answer",crash:"The program crashed",flood:"The program printed far too much"},tooSlow:"Too slow on this input",timedOutTwice:e=>`\
It had no answer after ${e} s, twice.`,noWrongAnswer:e=>`No wrong answer was found: ${D(e,"other case")} agreed.`,doubtful:e=>`Not sure about this input: it had\
 no answer after ${e} s, and no time was left to try it again.`,agreed:e=>`Agreed on ${D(e,"case")}. That is good evidence, but no proof.`,agreedOnFew:e=>`Agree\
d on ${D(e,"case")}. That is too few to say much.`,outOfTime:"The time was up before the other cases.",stopped:e=>`Stopped. Agreed on ${D(e,"case")} so far.`,nothingKnown:"\
No case was finished, so there is no verdict.",slowest:e=>`Slowest input, at ${e} s`,likely:e=>`Likely mistake: ${e}.`,hints:{readsFile:"The program opens a fil\
e, such as input.txt. A judge has no such file: read standard input.",printsNothing:"The program printed nothing. Print the answer to standard output, and flush\
 it.",printsMore:"The right answer is there, but something is printed before it. Remove prompts and debugging output."},nothing:"(nothing)",couldNotRun:"Could n\
ot run.",doesNotCompile:"The program does not compile.",doesNotStart:"The program does not start.",progress:(e,t)=>`${D(e,"case agrees","cases agree")}${t===void 0?
"":`, ${t} s left`}\u2026`,shrinking:"Found one. Making it smaller\u2026"},Pi={verdicts:{wrong:"\uD2C0\uB838\uC2B5\uB2C8\uB2E4",crash:"\uB7F0\uD0C0\uC784 \uC5D0\uB7EC",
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
"":`, ${t}\uCD08 \uB0A8\uC74C`}\u2026`,shrinking:"\uBC18\uB840\uB97C \uCC3E\uC558\uC2B5\uB2C8\uB2E4. \uB354 \uC791\uAC8C \uC904\uC774\uB294 \uC911\u2026"},Se={en:Ui,
ko:Pi};var Fi=20,_0=({found:e,tooSlow:t,agreed:n})=>(e??t)?.verdict??(n>0?"agreed":"error"),lt=({ms:e})=>(e/1e3).toFixed(2);function Dr({agreed:e,end:t,tooSlow:n},r){let o=Se[r];
return n?e>0?o.noWrongAnswer(e):"":e===0?o.nothingKnown:t==="stopped"?o.stopped(e):`${o[e<Fi?"agreedOnFew":"agreed"](e)}${t==="budget"?` ${o.outOfTime}`:""}`}function Gr({
hint:e,mistake:t},n,r){let o=Se[r];if(!t)return e?o.hints[e]:"";let[i,a]=Ir(n,t,r);return`${o.likely(i)} ${a}`}import{availableParallelism as Ki}from"os";import{parseArgs as $r}from"util";var Qe={python:{name:"Python",extensions:["py","py3"]},cpp:{name:"C++",extensions:["cpp","cc","cxx","c++"]},c:{name:"C",extensions:["c"]},java:{name:"Java",extensions:[
"java"]},javascript:{name:"JavaScript",extensions:["js","cjs","mjs"]}},Kr=e=>Object.keys(Qe).find(t=>Qe[t].extensions.some(n=>e.toLowerCase().endsWith(`.${n}`))),
Hi={python:/\binput\s*\(|\bstdin\b|\bopen\s*\(/,cpp:/\b(cin|scanf|scanf_s|stdin|getchar)\b/,c:/\b(scanf|scanf_s|stdin|getchar)\b/,java:/\bSystem\s*\.\s*in\b/,javascript:/\b(stdin|readFileSync|readFile|readSync|createReadStream)\b/},
Li=/^from sys import .*|^input *= *((sys\.)?stdin\.readline\s*$|lambda\b.*)|\bcin\s*\.\s*tie\b/gm,Qr=/\bvoid\s+main\s*\(/,Ii=/\b(int|long|Integer|Long)\s+solution\s*\(/,
Di=e=>`
;{
  let text = "";
  process.stdin.on("data", (part) => { text += part; }).on("end", async () => {
    const answer = await solution(${e});
    if (answer !== undefined) console.log("\\n" + String(answer));
  });
}`;function Yr(e,t){let{language:n,code:r}=t,{mains:o,argument:i="text"}=fe[e].call??{},a=Z0(r,n==="python"),f=Hi[n].test(a.replace(Li,""))&&(n!=="java"||Qr.test(
a)),h=/\bsolution\s*[(=]/.test(a)&&!f?n==="javascript"?Di(i):o?.[n]:void 0,b=(k,H,Q={})=>({...t,files:{[k]:r,...Q},own:k,entry:H,answersLast:h!==void 0});if(n===
"javascript"){let k=/^\s*(import[\s{*]|export\s)/m.test(a)?"main.mjs":"main.cjs";return b(k,k,{[k]:r+(h??"")})}if(n==="java"){let{packagePrefix:k,publicClass:H="\
Solution",classOf:Q}=En(r),J=`${H}.java`;if(!h)return b(J,k+(Q(Qr)??"Main"));let N=Q(Ii)?.replaceAll("$",".")??"Solution",K=k&&`package ${k.slice(0,-1)};`,he=h.
replace("class Main","class JudgeCaller").replace("new Solution",()=>`new ${N}`);return b(J,`${k}JudgeCaller`,{"JudgeCaller.java":K+he})}let[d]=Qe[n].extensions,
[g,A]=[`solution.${d}`,`judge_main.${d}`];if(!h)return b(`main.${d}`,`main.${d}`);let C=n==="python"?`from solution import solution
`:`#define main unused_main
#include "${g}"
#undef main
`;return b(g,A,{[A]:C+h})}var Zr={parameters:{positions:{property:e=>/^\d{1,9}$/.test(e)?Number(e):e,variant:Number}}};var Vr={parameters:{tiles:{variant:e=>Array.from("0123456789",t=>e.split(t).length-1)}}};var zr={parameters:{start:{variant:String}},plusIsAMove:!0};var qr={elevator:{},remote:zr,digits:Vr,clocks:Zr},w0=Object.keys(qr),ft=e=>Object.keys(qr[e].parameters??{});var y0=w0.map(e=>`${e} (${fe[e].number})`).join(", "),A0=process.platform==="win32",v0=A0?'"--"':"--",Jr=A0?".\\main.exe":"./a.out",Wr=`digits-and-dials check P\
UZZLE FILE [options]
       digits-and-dials check PUZZLE [options] ${v0} COMMAND...`,Xr=`  digits-and-dials check remote main.py
  digits-and-dials check 1107 main.cpp --budget 60
  digits-and-dials check digits --cases 500 ${v0} java -jar main.jar`,Gi={...Se.en,help:`Usage: ${Wr}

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
${Xr}`,noSuchOption:e=>`There is no option ${e}. See --help.`,needsValue:e=>`${e} needs a value. See --help.`,noSuchCommand:e=>`There is no command "${e}". See \
--help.`,noSuchPuzzle:e=>`The puzzle must be one of ${y0}${e?`, not "${e}"`:""}.`,needsProgram:(e,t)=>`Name one source file (.py, .cpp, .c, .java or .js), or pu\
t the command that starts your program after two dashes: check ${e} ${v0} ${t||Jr}`,notANumber:(e,t,n,r,o)=>`--${e} must be a ${t?"whole number":"number of seco\
nds"} from ${n} to ${r}, not "${o}".`,notAUrl:e=>`--playground must be a URL, not "${e}".`,noSuchFile:e=>`There is no file "${e}".`,unreadable:e=>`"${e}" cannot\
 be read as a source file.`,isEmpty:e=>`"${e}" is empty. Has it been saved?`,install:(e,t)=>`Nothing on the PATH can run ${e}. Install it, for example with: ${t}`,
notExecutable:e=>`"${e}" is not executable. Compile it, or name its interpreter first.`,notFound:e=>`"${e}" was not found.`,inThisFolder:e=>`For a file in this \
folder, write .${A0?"\\":"/"}${e}.`,input:"Input",expected:"Expected",got:"Got",ending:"How it ended",seed:e=>`Seed: ${e}`,explained:"See it explained"},Qi={...Se.
ko,help:`\uC0AC\uC6A9\uBC95: ${Wr}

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
${Xr}`,noSuchOption:e=>`${e} \uC635\uC158\uC740 \uC5C6\uC2B5\uB2C8\uB2E4. --help\uB97C \uCC38\uACE0\uD558\uC138\uC694.`,needsValue:e=>`${e} \uC635\uC158\uC5D0\uB294 \uAC12\uC774 \uD544\uC694\uD569\uB2C8\uB2E4. --hel\
p\uB97C \uCC38\uACE0\uD558\uC138\uC694.`,noSuchCommand:e=>`"${e}" \uBA85\uB839\uC740 \uC5C6\uC2B5\uB2C8\uB2E4. --help\uB97C \uCC38\uACE0\uD558\uC138\uC694.`,noSuchPuzzle:e=>`${e?
`"${e}" \uD37C\uC990\uC740 \uC5C6\uC2B5\uB2C8\uB2E4. `:""}${y0} \uC911 \uD558\uB098\uB97C \uC801\uC73C\uC138\uC694.`,needsProgram:(e,t)=>`\uC18C\uC2A4 \uD30C\uC77C(.py, .cpp, .c, .\
java, .js)\uC744 \uD558\uB098 \uC801\uAC70\uB098, -- \uB4A4\uC5D0 \uC2E4\uD589 \uBA85\uB839\uC744 \uC801\uC73C\uC138\uC694: check ${e} ${v0} ${t||Jr}`,notANumber:(e,t,n,r,o)=>`\
--${e} \uAC12\uC740 ${n} \uC774\uC0C1 ${r} \uC774\uD558\uC758 ${t?"\uC815\uC218":"\uCD08 \uB2E8\uC704 \uC22B\uC790"}\uC5EC\uC57C \uD569\uB2C8\uB2E4. \uBC1B\uC740 \uAC12: "${o}\
"`,notAUrl:e=>`--playground \uAC12\uC740 URL\uC774\uC5B4\uC57C \uD569\uB2C8\uB2E4. \uBC1B\uC740 \uAC12: "${e}"`,noSuchFile:e=>`"${e}" \uD30C\uC77C\uC774 \uC5C6\uC2B5\uB2C8\uB2E4.`,
unreadable:e=>`"${e}" \uD30C\uC77C\uC744 \uC18C\uC2A4 \uCF54\uB4DC\uB85C \uC77D\uC744 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4.`,isEmpty:e=>`"${e}" \uD30C\uC77C\uC774 \uBE44\uC5B4 \uC788\uC2B5\uB2C8\uB2E4. \uC800\uC7A5\uD588\uB294\uC9C0 \uD655\uC778\
\uD558\uC138\uC694.`,install:(e,t)=>`PATH\uC5D0\uC11C ${e} \uC2E4\uD589 \uB3C4\uAD6C\uB97C \uCC3E\uC9C0 \uBABB\uD588\uC2B5\uB2C8\uB2E4. \uC608\uB97C \uB4E4\uC5B4 \uC774\uB807\uAC8C \uC124\uCE58\uD560 \uC218 \uC788\uC2B5\uB2C8\uB2E4: ${t}`,
notExecutable:e=>`"${e}" \uD30C\uC77C\uC740 \uBC14\uB85C \uC2E4\uD589\uD560 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4. \uCEF4\uD30C\uC77C\uD558\uAC70\uB098 \uC55E\uC5D0 \uC778\uD130\uD504\uB9AC\uD130\uB97C \uC801\uC73C\uC138\uC694.`,
notFound:e=>`"${e}" \uD504\uB85C\uADF8\uB7A8\uC744 \uCC3E\uC9C0 \uBABB\uD588\uC2B5\uB2C8\uB2E4.`,inThisFolder:e=>`\uD604\uC7AC \uD3F4\uB354\uC758 \uD30C\uC77C\uC774\uBA74 .${A0?
"\\":"/"}${e} \uCC98\uB7FC \uC801\uC73C\uC138\uC694.`,input:"\uC785\uB825",expected:"\uC815\uB2F5",got:"\uB0B4 \uCD9C\uB825",ending:"\uC885\uB8CC \uC6D0\uC778",
seed:e=>`\uC2DC\uB4DC: ${e}`,explained:"\uD480\uC774 \uBCF4\uAE30"},k0=/^ko\b/.test(new Intl.DateTimeFormat().resolvedOptions().locale)?"ko":"en",v={en:Gi,ko:Qi}[k0];var S0={budget:{type:"string"},cases:{type:"string"},seed:{type:"string"},timeout:{type:"string"},jobs:{type:"string"},playground:{type:"string"},json:{type:"bo\
olean"},help:{type:"boolean",short:"h"}},Yi=/\.(kt|go|rs|cs|rb|swift|ts|txt)$/i;function Ke(e,t,n,r){if(t===void 0)return;let o=Number.isInteger(n);if((o?/^\d+$/:
/^\d*\.?\d+$/).test(t)&&Number(t)>=n&&Number(t)<=r)return Number(t);throw new O(v.notANumber(e,o,n,r,t))}function dt(e){let t=e.indexOf("--");return t<0?[e,[]]:
[e.slice(0,t),e.slice(t+1)]}function Zi([e,...t],[n,...r]){if(e===void 0)return n?{command:[n,...r]}:void 0;let o=Kr(e);return o&&!n&&t.length===0?{path:e,language:o}:
void 0}function eo(e){let[t,n]=dt(e);for(let b of $r({args:t,options:S0,strict:!1,tokens:!0}).tokens){if(b.kind!=="option")continue;if(!Object.hasOwn(S0,b.name))
throw new O(v.noSuchOption(b.rawName));if(S0[b.name].type==="string"&&(b.value??"--").startsWith("--"))throw new O(v.needsValue(b.rawName))}let{values:r,positionals:o}=$r(
{args:t,options:S0,allowPositionals:!0});if(r.help)return"help";let[i,a,...f]=o;if(i!=="check")throw new O(i?v.noSuchCommand(i):v.help);let l=w0.find(b=>b===a||
fe[b].number===a);if(!l)throw new O(v.noSuchPuzzle(a));let h=Zi(f,n);if(!h)throw new O(v.needsProgram(l,Yi.test(f[0]??"")?"":f.join(" ")));if(r.playground&&!URL.
canParse(r.playground))throw new O(v.notAUrl(r.playground));return{puzzle:l,subject:h,budget:Ke("budget",r.budget,.1,86400)??("path"in h?t0.budgetSeconds:1/0),cases:Ke(
"cases",r.cases,1,2e5),seed:Ke("seed",r.seed,0,2**32-1)??t0.seed,timeout:Ke("timeout",r.timeout,.001,3600)??t0.timeoutSeconds,jobs:Ke("jobs",r.jobs,1,256)??Ki(),
playground:r.playground??new URL("../index.html",import.meta.url).href,json:r.json??!1}}var qo=K0(At(),1);import{spawnSync as va}from"child_process";import{closeSync as ka,fstatSync as Vo,mkdtempSync as Sa,openSync as Yo,readSync as Ca,rmSync as zo,
writeFileSync as Na}from"fs";import{tmpdir as Ta}from"os";import{join as kt}from"path";var St=1<<20,Ba=20,vt=1500,V=process.platform==="win32",Ct=new Set,Tt={...process.env},O0,Zo=0;function M0(){return O0??=Sa(kt(Ta(),"digits-and-dials-")),O0}function Nt(e){
if(e.pid!==void 0)try{V?e.exitCode===null&&va("taskkill",["/pid",String(e.pid),"/t","/f"]):process.kill(-e.pid,"SIGKILL")}catch{}}function Jo(){Ct.forEach(Nt),O0&&
zo(O0,{recursive:!0,force:!0,maxRetries:3})}function Oa(e,{code:t,message:n}){return t==="EACCES"?new O(v.notExecutable(e)):t!=="ENOENT"?new O(v.doesNotStart,n):
new O(v.notFound(e)+(/[/\\]/.test(e)?"":` ${v.inThisFolder(e)}`))}var Ma=e=>e.length>2*vt?`${e.slice(0,vt)}
\u2026
${e.slice(-vt)}`:e;async function Bt(e,t,n,r){let[o,i]=[kt(M0(),`${++Zo}.in`),kt(M0(),`${Zo}.out`)];Na(o,t);let a=[Yo(o,"r"),Yo(i,"a+")];try{let f=await ja(e,a,
n,r),l=Buffer.alloc(Math.min(Vo(a[1]).size,St+1)),h=l.toString("utf8",0,Ca(a[1],l,0,l.length,0));return l.length>St?{ending:"flood",output:h,ms:f.ms}:{...f,output:h}}finally{
a.forEach(ka);for(let f of[o,i])zo(f,{force:!0,maxRetries:3})}}function ja({command:e,cwd:t,env:n=Tt},[r,o],i,a){let[f,...l]=e;return new Promise((h,b)=>{let d=performance.
now(),g=(0,qo.default)(f,l,{cwd:t,env:n,detached:!V,stdio:[r,o,"pipe"]});if(g.on("error",N=>b(Oa(f,N))),g.pid===void 0)return;Ct.add(g);let A="",C,k=N=>{(g.exitCode===
null||N==="flood")&&(C??=N),Nt(g),g.stderr?.destroy()},H=()=>k("timeout"),Q=setTimeout(H,i);a.addEventListener("abort",H);let J=setInterval(()=>Vo(o).size>St&&k(
"flood"),Ba);g.stderr?.setEncoding("utf8").on("data",N=>{A=Ma(A+N)}),g.on("exit",()=>Nt(g)),g.on("close",(N,K)=>{clearTimeout(Q),clearInterval(J),a.removeEventListener(
"abort",H),Ct.delete(g);let he=C??(N===0?"finished":"crash"),I0=`${K?`killed by ${K}`:`exit status ${N}`}
${A}`.trim();h({ending:he,detail:he==="crash"?I0:void 0,ms:performance.now()-d})})})}import{mkdirSync as ic,readFileSync as ac,realpathSync as cc,statSync as uc,symlinkSync as lc,writeFileSync as fc}from"fs";import{join as L0,sep as dc}from"path";var us=K0(cs(),1);function ls(e){let t=(0,us.analyse)(e).find(({name:n})=>/^UTF-(8|16)/.test(n));return new TextDecoder(t?.name??"euc-kr").decode(e)}var ms=K0(At(),1);import{existsSync as nc,writeFileSync as rc}from"fs";import{dirname as oc,join as H0}from"path";var dn=256,fs=V?"program.exe":"program",ds=["sudo apt install g++","xcode-select --install","winget install BrechtSanders.WinLibs.POSIX.UCRT"],sc={python:["sudo\
 apt install python3","brew install python","winget install Python.Python.3.13"],cpp:ds,c:ds,java:["sudo apt install default-jdk","brew install --cask temurin",
"winget install Microsoft.OpenJDK.21"]};function ln(e,t,...n){for(let a of t){let{status:f,stdout:l,stderr:h}=ms.default.sync(a,n,{encoding:"utf8",timeout:2e4});
if(f===0)return{program:a,said:l.trim(),logged:h}}let[r,o,i]=sc[e];throw new O(v.install(Qe[e].name,V?i:process.platform==="darwin"?o:r))}var fn=(...e)=>V?e:["/\
bin/sh","-c",`ulimit -s ${dn*1024} 2>/dev/null || ulimit -s "$(ulimit -H -s)"; exec "$@"`,"sh",...e];function ps(e,t,n){return({entry:r},o)=>{let{program:i}=ln(
e,t,"--version"),a=V?[`-Wl,--stack,${dn<<20}`,"-static"]:["-lm"];return{compile:n.map(f=>[i,`-std=${f}`,"-O2","-w","-DONLINE_JUDGE",r,"-o",fs,...a]),run:fn(H0(o,
fs))}}}var xc=`process.stdout, process.stderr;
Object.defineProperty(process, "platform", { value: "linux" });
const fs = require("fs"), { readFileSync } = fs;
fs.readFileSync = (path, ...rest) => readFileSync(path === "/dev/stdin" ? 0 : path, ...rest);
require("module").syncBuiltinESMExports();`,hs={cpp:ps("cpp",["g++","clang++","c++"],["gnu++17","gnu++2a"]),c:ps("c",["gcc","clang","cc"],["gnu11"]),python({entry:e,
own:t}){let n="import sys; assert sys.version_info[0] > 2; sys.stdout.buffer.write(sys.executable.encode())",{said:r}=ln("python",V?["py","python","python3"]:["\
python3","python"],"-c",n);return{compile:[[r,"-m","py_compile",t]],run:fn(r,"-X","utf8",e)}},java({entry:e,files:t}){let n=process.env.JAVA_HOME?[H0(process.env.
JAVA_HOME,"bin","javac")]:[],{program:r,logged:o}=ln("java",["javac",...n],"-J-XshowSettings:properties","-version"),i=o.match(/java\.home = (.+)/)?.[1]?.trim()??
oc(r),a=H0(i,"bin",V?"java.exe":"java"),f=[`-Xss${dn}m`,"-XX:+UseSerialGC","-XX:-UsePerfData","-DONLINE_JUDGE=1","-Dfile.encoding=UTF-8"];return{compile:[[r,"-J\
-XX:TieredStopAtLevel=1","-J-Dfile.encoding=UTF-8","-encoding","UTF-8","-nowarn","-d","classes",...Object.keys(t)]],run:[nc(a)?a:"java",...f,"-cp","classes",e]}},
javascript({entry:e},t){let n=V?[]:["--stack-size=60000"];return process.platform!=="linux"&&(rc(H0(t,"judge.cjs"),xc),n.push("--require","./judge.cjs")),{compile:[
[process.execPath,"--check",e]],run:fn(process.execPath,...n,e)}}};var pc=1<<20,mc=6e4,hc=/can't open file|^sh: .*(cannot|Can't) open|^(ModuleNotFound|Indentation|Tab)Error|^ +File ".*", line \d+\n(.*\n){0,2}SyntaxError|^SyntaxError.*\n.*(internalCompileFunction|wrapSafe|compileSourceTextModule)|Cannot find (module|package)|Could not find or load main class|Main method not found|Unable to access jarfile|UnsupportedClassVersionError|error: compilation failed|^exit status (126|127|9009)\b/m,
gs=({detail:e=""})=>e.replace(/^exit status \d+\n/,"");function bs(e,t,n=r=>r){return{lanes:t,async run(r,o,i){let a=await Bt(e,r,o,i);if(hc.test(a.detail??""))
throw new O(`${v.couldNotRun} ${v.doesNotStart}`,n(gs(a)));return{...a,detail:a.detail&&n(a.detail)}}}}function gc(e){let t=uc(e,{throwIfNoEntry:!1});if(!t)throw new O(
`${v.couldNotRun} ${v.noSuchFile(e)}`);let n;try{t.isFile()&&t.size<=pc&&(n=ls(ac(e)))}catch{}if(n===void 0||n.includes("\0"))throw new O(`${v.couldNotRun} ${v.
unreadable(e)}`);if(!n.trim())throw new O(`${v.couldNotRun} ${v.isEmpty(e)}`);return n}async function bc({puzzle:e,jobs:t},n,r,o){let i=Yr(e,r),a=L0(cc(M0()),"b\
uild");ic(L0(a,"dev"),{recursive:!0}),V||lc("/dev/stdin",L0(a,"dev/stdin"));for(let[A,C]of Object.entries(i.files))fc(L0(a,A),C);let f=process.platform==="linux"&&
{LC_ALL:"C.UTF-8"},l={...Tt,...f,ONLINE_JUDGE:"1",FORCE_COLOR:void 0},h=A=>A.replaceAll(a+dc,"").replaceAll(i.own,()=>n).replace(/^ +at .*\bnode:.*\n?/gm,""),{compile:b,
run:d}=hs[r.language](i,a),g=[];for(let A of b){let C=await Bt({command:A,cwd:a,env:l},"",mc,o);if(o.aborted)throw new O(v.nothingKnown);if(C.ending==="finished")
return{...bs({command:d,cwd:a,env:l},t,h),code:r.code,answersLast:i.answersLast};g.push(C)}throw new O(`${v.couldNotRun} ${v.doesNotCompile}`,g[0]&&h(gs(g[0])))}
function _s(e,t){let{subject:n,jobs:r}=e;return"command"in n?bs(n,r):bc(e,n.path,{language:n.language,code:gc(n.path)},t)}function ws(e){let t=new WeakMap;return n=>(t.has(n)||t.set(n,e(n)),t.get(n))}var _c=["auto","light","dark"];function ys(e,{text:t,flag:n}){let r=Object.fromEntries(ft(e).map(i=>[i,t(i)])),o=t("step")?.trim()||void 0;return{setup:{puzzle:e,
input:t("input"),...r},moves:t("moves")??"",explain:n("explain")||o!==void 0,step:o,mark:t("mark")??"",lang:t("lang"),theme:_c.find(i=>i===t("theme")),hideAnswer:n(
"hide-answer"),labels:n("labels"),figure:n("figure")}}var As=e=>({...ys(e.puzzle,{text:()=>{},flag:()=>!1}),setup:e});function wc(e){let t=["input",...ft(e.puzzle)];
return ks(t.map(n=>[n,e[n]]))}function vs(e){let t={moves:e.moves||void 0,step:e.step,mark:e.mark||void 0,lang:e.lang,theme:e.theme==="auto"?void 0:e.theme,"hid\
e-answer":e.hideAnswer,explain:e.explain&&!e.step,labels:e.labels,figure:e.figure};return[...wc(e.setup),...ks(Object.entries(t))]}var ks=e=>e.filter(t=>t[1]!==
void 0&&t[1]!==!1);var yc=1800;var Ac=e=>encodeURIComponent(e.replace(new RegExp("\\p{Cs}","gu"),"\uFFFD")).replace(/%(2F|3A|40)/g,decodeURIComponent),Ss=([e,t])=>`${e}=${t===!0?1:Ac(t)}`,vc=ws(
({input:e=""})=>Ss(["input",e]));function kc(e,...t){return[["puzzle",e.setup.puzzle],...vs(e),...t].map(r=>r[0]==="input"?vc(e.setup):Ss(r)).join("&")}function Cs(e,...t){
let n=kc(e,...t);return(n.length>yc?"#":"?")+n}var Ns=1e3,Ts=e=>e.length>Ns?`${e.slice(0,Ns)}\u2026`:e,pn=e=>e.replaceAll(`\r
`,`
`).replace(/[^\P{Cc}\n\t]/gu,"?"),me=(e,t)=>`${e}:
${pn(t).trimEnd().replace(/^/gm,"  ")}`,Bs=({testCase:e},{playground:t})=>t.replace(/[?#].*/,"")+Cs({...As(e.setup),explain:!0});function Os(){let{stderr:e}=process,
t,r=setInterval(()=>{if(!t)return;let o=Math.ceil((t.leftMs+t.at-performance.now())/1e3),i=t.found?v.shrinking:v.progress(t.agreed,o>0&&Number.isFinite(o)?o:void 0);
e.write(e.isTTY?`\r\x1B[K${i}`:`${i}
`)},e.isTTY?200:5e3);return{update(o){t={...o,at:performance.now()}},end(){clearInterval(r),e.isTTY&&e.write("\r\x1B[K")}}}function Ms(e,t){let{agreed:n,end:r,slowest:o,
found:i,tooSlow:a,doubtful:f,mistake:l,hint:h}=t,b=i??a,d=_0(t);return JSON.stringify({verdict:d,puzzle:e.puzzle,seed:e.seed,agreed:n,...b?{input:b.testCase.input,
expected:b.testCase.answer,got:Ts(b.got),detail:b.detail,trap:l??null,hint:h,link:Bs(b,e)}:{end:r,message:d==="error"?v.nothingKnown:void 0},slowest:o&&{input:o.
testCase.input,seconds:Number(lt(o))},tooSlow:a?.testCase.input,doubtful:f?.testCase.input})}function js(e,t){let{found:n,tooSlow:r,doubtful:o,slowest:i}=t;return[
n&&n.verdict!=="agreed"&&n.verdict!=="timeout"&&[`${v.verdicts[n.verdict]}.`,me(v.input,n.testCase.input),me(v.expected,n.testCase.answer),me(v.got,Ts(n.got)||v.
nothing),n.detail&&me(v.ending,n.detail),Gr(t,e.puzzle,k0),`${v.explained}: ${Bs(n,e)}`],r&&[me(v.tooSlow,r.testCase.input),v.timedOutTwice(e.timeout)],!n&&[Dr(
t,k0),i&&me(v.slowest(lt(i)),i.testCase.input),i&&v.seed(e.seed)],o&&!n&&[v.doubtful(e.timeout),me(v.input,o.testCase.input)]].map(l=>(l||[]).filter(Boolean).join(
`
`)).filter(Boolean).join(`

`)}var Je=new AbortController,mn=e=>128+Sc.signals[e];async function Cc(e){let t=eo(e);if(t==="help")return console.log(v.help),0;await Tn();let n=await _s(t,Je.signal),
r=Os(),o=await Un({...t,program:n,budgetMs:t.budget*1e3,limitMs:t.timeout*1e3,signal:Je.signal,onProgress:r.update}).finally(r.end);console.log((t.json?Ms:js)(t,
o));let i=_0(o);return i==="agreed"?0:i==="error"?2:1}function Nc(e,t){let{message:n,detail:r}=e instanceof O?e:new O(e instanceof Error?e.message:String(e)),o=r?
`${n}
${pn(r)}`:n;return console.error(o),dt(t)[0].includes("--json")&&console.log(JSON.stringify({verdict:"error",message:o})),2}process.on("exit",Jo);process.on("SI\
GINT",()=>Je.signal.aborted?process.exit(mn("SIGINT")):Je.abort());for(let e of["SIGTERM","SIGHUP","SIGQUIT"])process.on(e,()=>process.exit(mn(e)));var Es=process.
argv.slice(2),Tc=await Cc(Es).catch(e=>Nc(e,Es));process.exitCode=Je.signal.aborted?mn("SIGINT"):Tc;
