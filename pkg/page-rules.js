"use strict";(globalThis.digitsAndDials_5fb82610||=[]).push([[849],{666(t,e,r){r.r(e);var d=r(6161),n=r(7990),u=r(7907),i=r(3950);function l(t,e){return e||(e=t.slice(0)),Object.freeze(Object.defineProperties(t,{raw:{value:Object.freeze(e)}}))}function s(){let t=l(["<p>","</p>"]);return s=function(){return t},t}function c(){let t=l(["<tr><td><pre>","</pre></td><td>","</td></tr>"]);return c=function(){return t},t}function f(){let t=l(["",`
    <dl>
      <dt>`,"</dt><dd>",`</dd>
      <dt>`,"</dt><dd>",`</dd>
      <dt>`,"</dt><dd>",`</dd>
    </dl>
    <table>
      <tr><th>`,"</th><th>",`</th></tr>
      `,`
    </table>`]);return f=function(){return t},t}r.d(e,{},{rules:function(t,e){let{rules:r,format:l,judgeLimits:o,ourLimits:a}=n.O[t].words[e],p=i._[e],b=u.g(e=>e.samples(t));return(0,d.q)(f(),r.map(t=>(0,d.q)(s(),t)),p.format,l,p.judgeLimits,o,p.ourLimits,a,p.input,p.answer,b.map(({input:t,answer:e})=>(0,d.q)(c(),t,e)))}})}}]);