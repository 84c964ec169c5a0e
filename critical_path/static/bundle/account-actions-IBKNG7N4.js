//# allFunctionsCalledOnLoad
import{a,b,c,d}from"./chunk-YNOOLHEA.js";import"./chunk-ZVMMGV5H.js";import"./chunk-3XEGHNL2.js";import"./chunk-6UNO5RDR.js";import"./chunk-43EIP3W3.js";import"./chunk-BUUU22JF.js";export{c as downloadExport,d as erase,b as signOutEverywhere,a as signOutHere};
//# sourceMappingURL=account-actions-IBKNG7N4.js.map
