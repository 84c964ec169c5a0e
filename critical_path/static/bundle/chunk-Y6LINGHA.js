//# allFunctionsCalledOnLoad
import{Rb as n,a as o}from"./chunk-VOUPQN5Q.js";var s,e=o(()=>{"use strict";n();s=new Map});export{s as a,e as b};
//# sourceMappingURL=chunk-Y6LINGHA.js.map
