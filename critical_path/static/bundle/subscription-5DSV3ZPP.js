import{a,b,c,d,e,f,g}from"./chunk-BTZOW45F.js";import"./chunk-UNMSJMOU.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-5DSV3ZPP.js.map
