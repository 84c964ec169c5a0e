//# allFunctionsCalledOnLoad
import{a as o,ac as n}from"./chunk-KF5YH4PB.js";var s,e=o(()=>{"use strict";n();s=new Map});export{s as a,e as b};
//# sourceMappingURL=chunk-65Y2CNOJ.js.map
