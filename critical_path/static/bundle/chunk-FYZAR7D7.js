//# allFunctionsCalledOnLoad
import{c as n,d,e as i}from"./chunk-EMIHECUF.js";import{a as t}from"./chunk-AGHM66SK.js";import{a as c,b as w,c as f}from"./chunk-UNNH7ODS.js";var e=new Set;async function m(r){let[s,o]=[w,d(r)];if(e.has(o))return;let a=await fetch(o);if(!a.ok)throw new TypeError(`${o} answered ${a.status}`);s.add(await a.text()),e.add(o)}function g(r){return n(r),f(new c(r,t.languages[r],navigator.languages)),e.clear(),Promise.all(i().map(m))}var h=async(r,s="more")=>(await Promise.all([r,m(s)]))[0];export{g as a,h as b};
//# sourceMappingURL=chunk-FYZAR7D7.js.map
