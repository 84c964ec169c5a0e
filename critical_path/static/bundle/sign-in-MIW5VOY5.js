import{d as a,e as b}from"./chunk-XPCTZ34R.js";import"./chunk-O26AZY2O.js";export{a as recoveryCode,b as showSignIn};
//# sourceMappingURL=sign-in-MIW5VOY5.js.map
