//# allFunctionsCalledOnLoad
import{a as r,c as n}from"./chunk-3IFNACWR.js";var o=new Set,t=0;function i(){t++;for(let e of o)e(t)}function f(){let[,e]=r(t);n(()=>(o.add(e),e(t),()=>{o.delete(e)}),[])}export{i as a,f as b};
//# sourceMappingURL=chunk-S7T7ZRAD.js.map
