//# allFunctionsCalledOnLoad
import{e as a,f as b}from"./chunk-FIKSVSPT.js";import"./chunk-G6B3PGPA.js";export{b as Tree,a as stylesheet};
//# sourceMappingURL=Tree-3CUVKMJO.js.map
