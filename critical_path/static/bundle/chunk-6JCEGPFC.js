//# allFunctionsCalledOnLoad
import{Vb as n,a as o}from"./chunk-D5VVR6FU.js";var s,e=o(()=>{"use strict";n();s=new Map});export{s as a,e as b};
//# sourceMappingURL=chunk-6JCEGPFC.js.map
