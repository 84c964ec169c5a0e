//# allFunctionsCalledOnLoad
import{e as a,f as b}from"./chunk-OV5WHD2H.js";import"./chunk-XSC53XG4.js";export{b as Tree,a as stylesheet};
//# sourceMappingURL=Tree-52AALDKQ.js.map
