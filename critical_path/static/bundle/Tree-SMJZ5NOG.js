//# allFunctionsCalledOnLoad
import{e as a,f as b}from"./chunk-WLJLFC2E.js";import"./chunk-G5HNDOEX.js";export{b as Tree,a as stylesheet};
//# sourceMappingURL=Tree-SMJZ5NOG.js.map
