//# allFunctionsCalledOnLoad
import{A as c,Vb as p,j as s,l as r,m as t,n as o,t as i,v as l}from"./chunk-D5VVR6FU.js";p();i();c();t();function u({earned:a,label:m=l("result-stars",{stars:a})}){return r("span",{class:"star-row",role:"img","aria-label":m,children:[1,2,3].map(n=>r(o,{path:s.star,class:n<=a?"earned":""}))})}export{u as a};
//# sourceMappingURL=chunk-CUJRN4Y6.js.map
