//# allFunctionsCalledOnLoad
import{f as t,g as o}from"./chunk-3IFNACWR.js";import{h as s,m as r}from"./chunk-R6FRO5AI.js";function i({earned:a,label:l=s("result-stars",{stars:a})}){return r("span",{class:"star-row",role:"img","aria-label":l,children:[1,2,3].map(p=>r(o,{path:t.star,class:p<=a?"earned":""}))})}export{i as a};
//# sourceMappingURL=chunk-G4PKVLO6.js.map
