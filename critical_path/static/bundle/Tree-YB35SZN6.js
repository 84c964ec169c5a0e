//# allFunctionsCalledOnLoad
import{e as a,f as b}from"./chunk-4M57VMX4.js";import"./chunk-UUICQL7T.js";export{b as Tree,a as stylesheet};
//# sourceMappingURL=Tree-YB35SZN6.js.map
