//# allFunctionsCalledOnLoad
import{Rb as n,a as o}from"./chunk-KR7QBRN3.js";var s,e=o(()=>{"use strict";n();s=new Map});export{s as a,e as b};
//# sourceMappingURL=chunk-CLMWRNSU.js.map
