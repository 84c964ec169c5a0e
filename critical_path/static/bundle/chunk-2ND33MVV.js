//# allFunctionsCalledOnLoad
import{Lb as n,a as o}from"./chunk-6USLNNWZ.js";var s,e=o(()=>{"use strict";n();s=new Map});export{s as a,e as b};
//# sourceMappingURL=chunk-2ND33MVV.js.map
