//# allFunctionsCalledOnLoad
import{A as s,C as r,D as t,E as o,K as i,M as l,R as c,Rb as p}from"./chunk-T3T3AAKI.js";p();i();c();t();function u({earned:a,label:m=l("result-stars",{stars:a})}){return r("span",{class:"star-row",role:"img","aria-label":m,children:[1,2,3].map(n=>r(o,{path:s.star,class:n<=a?"earned":""}))})}export{u as a};
//# sourceMappingURL=chunk-XAZO2TGJ.js.map
