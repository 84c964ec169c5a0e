import{d as a,e as b}from"./chunk-VE5VFFAK.js";import"./chunk-CJUOFIRL.js";export{a as recoveryCode,b as showSignIn};
//# sourceMappingURL=sign-in-KJOGSIEV.js.map
