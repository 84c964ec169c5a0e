//# allFunctionsCalledOnLoad
import{a,b,c,d}from"./chunk-FJGLUYAK.js";import"./chunk-633XHWLU.js";import"./chunk-3XEGHNL2.js";import"./chunk-C2QU6G5K.js";import"./chunk-SINTF2PA.js";import"./chunk-G5HNDOEX.js";export{c as downloadExport,d as erase,b as signOutEverywhere,a as signOutHere};
//# sourceMappingURL=account-actions-QTZBEB4G.js.map
