//# allFunctionsCalledOnLoad
import{a,b,c,d}from"./chunk-CQ7CYZPC.js";import"./chunk-BCOKTKW7.js";import"./chunk-3XEGHNL2.js";import"./chunk-LT2LRI7V.js";import"./chunk-I6UAMRQ3.js";import"./chunk-G6B3PGPA.js";export{c as downloadExport,d as erase,b as signOutEverywhere,a as signOutHere};
//# sourceMappingURL=account-actions-HFPWT4E5.js.map
