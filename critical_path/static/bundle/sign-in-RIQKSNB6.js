import{a}from"./chunk-6PJ7TCJ5.js";import"./chunk-XAK2F53T.js";import"./chunk-LEDQO7PK.js";import"./chunk-MAWRPV6W.js";import"./chunk-OU445O3X.js";export{a as showSignIn};
//# sourceMappingURL=sign-in-RIQKSNB6.js.map
