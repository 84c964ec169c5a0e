//# allFunctionsCalledOnLoad
import{a}from"./chunk-O2II5T2P.js";import"./chunk-LBGJUUF5.js";import"./chunk-6NTRQ6O5.js";import"./chunk-EA2RISSW.js";import"./chunk-OTQSEMDP.js";export{a as showSignIn};
//# sourceMappingURL=sign-in-3LFX3NC6.js.map
