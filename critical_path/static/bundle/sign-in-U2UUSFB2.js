import{d as a,e as b}from"./chunk-JEY5L5S5.js";import"./chunk-FVMJ2SLY.js";import"./chunk-VMSMLC2Q.js";export{a as recoveryCode,b as showSignIn};
//# sourceMappingURL=sign-in-U2UUSFB2.js.map
