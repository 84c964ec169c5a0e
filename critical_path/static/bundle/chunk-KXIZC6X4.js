//# allFunctionsCalledOnLoad
import{Rb as n,a as o}from"./chunk-A6OEPTK3.js";var s,e=o(()=>{"use strict";n();s=new Map});export{s as a,e as b};
//# sourceMappingURL=chunk-KXIZC6X4.js.map
