import{a,b,c,d,e,f,g}from"./chunk-M53KYKX7.js";import"./chunk-FUCCFZR4.js";export{c as isSubscribed,a as isWantedHere,b as obstacle,g as renewSubscription,d as subscribe,f as suspendSubscription,e as unsubscribe};
//# sourceMappingURL=subscription-SMQHLCZX.js.map
