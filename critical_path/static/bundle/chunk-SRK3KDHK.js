//# allFunctionsCalledOnLoad
import{A as s,C as r,D as t,E as o,K as i,M as l,R as c,Rb as p}from"./chunk-A6OEPTK3.js";p();i();c();t();function u({earned:a,label:m=l("result-stars",{stars:a})}){return r("span",{class:"star-row",role:"img","aria-label":m,children:[1,2,3].map(n=>r(o,{path:s.star,class:n<=a?"earned":""}))})}export{u as a};
//# sourceMappingURL=chunk-SRK3KDHK.js.map
