import{a,b,c,d,e,f,g}from"./chunk-FB4GFIG4.js";import"./chunk-OU445O3X.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-6L4WD4JA.js.map
