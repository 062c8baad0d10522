"use strict";(globalThis.digitsAndDials_ca207bc8||=[]).push([[849],{6735(t,e,r){r.r(e);var d=r(2009),n=r(1227),u=r(3804),i=r(3017);function c(t,e){return e||(e=t.slice(0)),Object.freeze(Object.defineProperties(t,{raw:{value:Object.freeze(e)}}))}function l(){let t=c(["<p>","</p>"]);return l=function(){return t},t}function s(){let t=c(["<tr><td><pre>","</pre></td><td>","</td></tr>"]);return s=function(){return t},t}function a(){let t=c(["",`
    <dl>
      <dt>`,"</dt><dd>",`</dd>
      <dt>`,"</dt><dd>",`</dd>
      <dt>`,"</dt><dd>",`</dd>
    </dl>
    <table>
      <tr><th>`,"</th><th>",`</th></tr>
      `,`
    </table>`]);return a=function(){return t},t}r.d(e,{},{rules:function(t,e){let{rules:r,format:c,judgeLimits:o,ourLimits:f}=n.O[t].words[e],p=i._[e],b=u.g(e=>e.samples(t));return(0,d.q)(a(),r.map(t=>(0,d.q)(l(),t)),p.format,c,p.judgeLimits,o,p.ourLimits,f,p.input,p.answer,b.map(({input:t,answer:e})=>(0,d.q)(s(),t,e)))}})}}]);