//# allFunctionsCalledOnLoad
import{a,b,c,d,e}from"./chunk-3W6ADTY4.js";import"./chunk-EENJU2PZ.js";import"./chunk-CLMWRNSU.js";import"./chunk-BTHTPWHY.js";import"./chunk-KR7QBRN3.js";e();export{c as downloadExport,d as erase,b as signOutEverywhere,a as signOutHere};
//# sourceMappingURL=account-actions-CRWWZM33.js.map
