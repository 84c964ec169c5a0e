//# allFunctionsCalledOnLoad
import{e as a,f as b}from"./chunk-UUVOEZHS.js";import"./chunk-VJWF4IIJ.js";export{b as Tree,a as stylesheet};
//# sourceMappingURL=Tree-73EDN3WQ.js.map
