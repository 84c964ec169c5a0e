//# allFunctionsCalledOnLoad
import{e as a,f as b}from"./chunk-6KXNE63H.js";import"./chunk-KF5YH4PB.js";export{b as Tree,a as stylesheet};
//# sourceMappingURL=Tree-TTO3WKIU.js.map
