//# allFunctionsCalledOnLoad
import{e as a,f as b}from"./chunk-BUTII6JL.js";import"./chunk-G6B3PGPA.js";export{b as Tree,a as stylesheet};
//# sourceMappingURL=Tree-QSXF3I52.js.map
