//# allFunctionsCalledOnLoad
import{e as a,f as b}from"./chunk-QG4X33T6.js";import"./chunk-UXZA56GM.js";export{b as Tree,a as stylesheet};
//# sourceMappingURL=Tree-PKBLRCEY.js.map
