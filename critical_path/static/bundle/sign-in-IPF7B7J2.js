import{d as a,e as b}from"./chunk-SESMW6IR.js";import"./chunk-FUCCFZR4.js";export{a as recoveryCode,b as showSignIn};
//# sourceMappingURL=sign-in-IPF7B7J2.js.map
