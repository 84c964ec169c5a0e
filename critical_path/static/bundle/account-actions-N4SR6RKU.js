//# allFunctionsCalledOnLoad
import{a,b,c,d}from"./chunk-ZLTHDYEZ.js";import"./chunk-HVGD7SCW.js";import"./chunk-3XEGHNL2.js";import"./chunk-GZPM7CJ5.js";import"./chunk-INOMAN4J.js";import"./chunk-UUICQL7T.js";export{c as downloadExport,d as erase,b as signOutEverywhere,a as signOutHere};
//# sourceMappingURL=account-actions-N4SR6RKU.js.map
