//# allFunctionsCalledOnLoad
import{Rb as n,a as o}from"./chunk-T3T3AAKI.js";var s,e=o(()=>{"use strict";n();s=new Map});export{s as a,e as b};
//# sourceMappingURL=chunk-3Z6X4AU3.js.map
