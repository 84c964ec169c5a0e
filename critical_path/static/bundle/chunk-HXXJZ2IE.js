//# allFunctionsCalledOnLoad
import{B as c,ac as p,k as s,m as r,n as t,o,u as i,w as l}from"./chunk-KF5YH4PB.js";p();i();c();t();function u({earned:a,label:m=l("result-stars",{stars:a})}){return r("span",{class:"star-row",role:"img","aria-label":m,children:[1,2,3].map(n=>r(o,{path:s.star,class:n<=a?"earned":""}))})}export{u as a};
//# sourceMappingURL=chunk-HXXJZ2IE.js.map
