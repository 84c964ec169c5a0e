import{d as a,e as b}from"./chunk-D6YYNZV4.js";import"./chunk-PYCJEJXO.js";import"./chunk-FD56SN6O.js";export{a as recoveryCode,b as showSignIn};
//# sourceMappingURL=sign-in-HEASKIXG.js.map
