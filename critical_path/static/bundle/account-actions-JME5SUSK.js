//# allFunctionsCalledOnLoad
import{a,b,c,d}from"./chunk-5UIKMRWX.js";import"./chunk-5I5TNDTH.js";import"./chunk-3XEGHNL2.js";import"./chunk-6RB57MEB.js";import"./chunk-XW2S4CJ6.js";import"./chunk-XSC53XG4.js";export{c as downloadExport,d as erase,b as signOutEverywhere,a as signOutHere};
//# sourceMappingURL=account-actions-JME5SUSK.js.map
