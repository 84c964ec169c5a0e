//# allFunctionsCalledOnLoad
import{e as a,f as b}from"./chunk-DSONHGOK.js";import"./chunk-A7ULKKLN.js";export{b as Tree,a as stylesheet};
//# sourceMappingURL=Tree-ZWSKRUI2.js.map
