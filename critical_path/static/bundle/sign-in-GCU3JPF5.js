import{d as a,e as b}from"./chunk-CUVDM4JW.js";import"./chunk-Z2RUNRQ4.js";export{a as recoveryCode,b as showSignIn};
//# sourceMappingURL=sign-in-GCU3JPF5.js.map
