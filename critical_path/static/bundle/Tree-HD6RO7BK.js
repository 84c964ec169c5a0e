//# allFunctionsCalledOnLoad
import{e as a,f as b}from"./chunk-CVFGOL7P.js";import"./chunk-BUUU22JF.js";export{b as Tree,a as stylesheet};
//# sourceMappingURL=Tree-HD6RO7BK.js.map
