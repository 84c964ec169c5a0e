//# allFunctionsCalledOnLoad
import{a,b,c,d}from"./chunk-Z43MK4TL.js";import"./chunk-YP6BKE3S.js";import"./chunk-3XEGHNL2.js";import"./chunk-K36DJFVT.js";import"./chunk-JRXW7ZMG.js";import"./chunk-UXZA56GM.js";export{c as downloadExport,d as erase,b as signOutEverywhere,a as signOutHere};
//# sourceMappingURL=account-actions-7URWATFO.js.map
